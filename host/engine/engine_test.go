package engine_test

import (
	"encoding/json"
	"maps"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/sdk/policy"
)

func newEngine(t *testing.T, limits engine.Limits) *engine.Engine {
	policies := engine.New(engine.Options{Limits: limits})
	t.Cleanup(func() { _ = policies.Close() })
	return policies
}

func withRule(body string) fstest.MapFS {
	files := maps.Clone(refundRules)
	files["cap.rego"] = &fstest.MapFile{Data: []byte("package packs.refund_rules\n\n" +
		`findings contains {"policy_id": "refund_over_cap", "message": "found", "steps": []} if ` + body)}
	return files
}

func TestOneEngineServesManyGoroutines(t *testing.T) {
	policies := newEngine(t, engine.Limits{})
	var running sync.WaitGroup
	for i := range 16 {
		running.Go(func() {
			pack, err := policies.Load(t.Context(), refundRules, "pack.yaml")
			if err != nil {
				t.Error(err)
				return
			}
			result, err := policies.Evaluate(t.Context(), oneRefund(5000+i%2), pack)
			if err != nil || len(result.Findings) != i%2 {
				t.Errorf("a refund of %d gave %+v, %v", 5000+i%2, result.Findings, err)
			}
		})
	}
	running.Wait()
}

func TestErrorsNameTheLimitAndNoFlag(t *testing.T) {
	for name, c := range map[string]struct {
		limits engine.Limits
		files  fstest.MapFS
	}{
		"Limits.FileBytes":   {engine.Limits{FileBytes: 20}, refundRules},
		"Limits.Nesting":     {engine.Limits{Nesting: 1}, refundRules},
		"Limits.OutputBytes": {engine.Limits{OutputBytes: 20}, refundRules},
		"Limits.Time":        {engine.Limits{Time: 500 * time.Millisecond}, withRule("{ r := numbers.range(1, 3000); some a in r; some b in r; some c in r; a + b + c < 0 }")},
	} {
		policies := newEngine(t, c.limits)
		pack, err := policies.Load(t.Context(), c.files, "pack.yaml")
		if err == nil {
			_, err = policies.Evaluate(t.Context(), oneRefund(9000), pack)
		}
		if err == nil || !strings.Contains(err.Error(), "("+name+")") || strings.Contains(err.Error(), "--") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestABrokenPackFailsClosedAndSparesTheOthers(t *testing.T) {
	policies := newEngine(t, engine.Limits{})
	broken, err := policies.Load(t.Context(), withRule("1 / count(input.calls) > 0"), "pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	sound, err := policies.Load(t.Context(), refundRules, "pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	result, err := policies.Evaluate(t.Context(), oneRefund(9000), broken, sound)
	if err == nil || !strings.Contains(err.Error(), "divide by zero") {
		t.Errorf("got %v, want the division's error", err)
	}
	if result.Rules[0].Status != engine.Errored || result.Rules[1].Status != engine.Failed || len(result.Findings) != 1 {
		t.Errorf("got %+v", result)
	}
}

func TestAnInputThatNoRuleCouldReadIsRefused(t *testing.T) {
	for want, input := range map[string]*policy.Input{
		`did you mean "refunds"`: {State: policy.State{"stripe": {"refund": {json.RawMessage("{}")}}}},
		"step 1 is missing":      {Calls: []policy.Call{{Step: 2}}},
		"must be a JSON object":  {Facts: json.RawMessage("[]")},
	} {
		if _, err := engine.NewInput(input); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEveryBuiltinPackCompiles(t *testing.T) {
	policies := newEngine(t, engine.Limits{})
	for _, id := range engine.BuiltinIDs() {
		pack, err := policies.Builtin(id)
		if err == nil {
			err = policies.Compile(t.Context(), pack)
		}
		if err != nil {
			t.Errorf("%s: %v", id, err)
		}
	}
}

func inputOfMiB(t *testing.T, mebibytes int) *engine.Input {
	var run policy.Input
	for step := range mebibytes {
		run.Calls = append(run.Calls, policy.Call{Step: step + 1, Arguments: json.RawMessage(`{"text": "` + strings.Repeat("x", 1<<20) + `"}`)})
	}
	input, err := engine.NewInput(&run)
	if err != nil {
		t.Fatal(err)
	}
	return input
}

func TestAPackDoesNotPayForALongInput(t *testing.T) {
	policies := newEngine(t, engine.Limits{MemoryBytes: 64 << 20, OutputBytes: 20})
	pack, err := policies.Load(t.Context(), withRule(`count({[call.step, call.arguments] | some call in input.calls}) == 24`), "pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if result, err := policies.Evaluate(t.Context(), inputOfMiB(t, 24), pack); err != nil || len(result.Findings) != 1 {
		t.Errorf("got %+v, %v", result.Findings, err)
	}
}

func TestATimeoutNamesTheTimeThatThePackHad(t *testing.T) {
	policies := newEngine(t, engine.Limits{Time: 500 * time.Millisecond})
	endless := "{ input.calls[0].arguments; r := numbers.range(1, 3000); some a in r; some b in r; some c in r; a + b + c < 0 }"
	pack, err := policies.Load(t.Context(), withRule(endless), "pack.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if _, err := policies.Evaluate(t.Context(), inputOfMiB(t, 2), pack); err == nil || !strings.Contains(err.Error(), "timed out after 750ms (Limits.Time)") {
		t.Errorf("got %v", err)
	}
}

func TestAnInputThatIsNotJSONIsRefused(t *testing.T) {
	cut := json.RawMessage(`{"id": "re_1"`)
	for want, run := range map[string]policy.Input{
		"state.stripe.refunds[0] is not valid JSON": {State: policy.State{"stripe": {"refunds": {cut}}}},
		"a change of step 1 is not valid JSON":      {Calls: []policy.Call{{Step: 1, Changes: []policy.Change{{After: cut}}}}},
	} {
		if _, err := engine.NewInput(&run); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
