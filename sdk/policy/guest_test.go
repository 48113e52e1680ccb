package policy_test

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/sdk/policy"
)

func TestRunReadsWhatEncodingJSONDoes(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.StringOf(rapid.RuneFrom([]rune(`ab"\{}[],: é`+"\n"))).Draw(t, "text")
		number, flag := rapid.Int64().Draw(t, "number"), rapid.Bool().Draw(t, "flag")
		object := policy.Evidence(map[string]any{text: []any{text, number, nil}})
		refund := policy.Refund{Row: policy.Row{CreatedStep: 1}, ID: text, Amount: number}
		call := policy.Call{
			Step: 1, Kind: policy.KindCall, Time: time.Unix(9, 0).UTC(), ElapsedMS: number, Service: text, Operation: text + "1", Effect: text + "2",
			Arguments: object, Status: 402, Error: policy.Code(text), Returned: []string{text}, Fault: policy.Code(text), RetryAfterMS: number, DelayMS: number,
			Committed: flag, Replayed: !flag, ReplyLost: flag,
			Changes: []policy.Change{{Kind: text, Collection: text + "3", ID: text + "4", Before: []byte("null"), After: object}},
		}
		input := policy.Evidence(policy.Input{
			SchemaVersion: policy.InputVersion, Facts: object, Calls: []policy.Call{call, call},
			State: policy.State{"stripe": {"refunds": {policy.Evidence(refund), []byte(`{"other": {"id": 1}}`)}}},
		})
		err := policy.Judge(bytes.NewReader(input), io.Discard, func(run *policy.Run) []policy.Finding {
			got := []any{slices.Collect(run.Calls()), policy.Rows[policy.Refund](run, "stripe.refunds"), run.Facts(), run.AgentSteps()}
			if diff := cmp.Diff([]any{[]policy.Call{call, call}, []policy.Refund{refund, {}}, object, map[int]bool{1: true}}, got); diff != "" {
				t.Fatal(diff)
			}
			return nil
		})
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestRunReadsTheRestOfTheInput(t *testing.T) {
	want := policy.Input{
		SchemaVersion: policy.InputVersion, Scenario: policy.Scenario{ID: "T-1"}, Tasks: []policy.Task{{Prompt: "Refund.", Data: []byte("{}")}},
		Settings: []byte(`{"cap":1}`), Now: time.Unix(9, 0).UTC(), Answer: &policy.Answer{Outcome: "ok"},
		InitialState: policy.State{"stripe": {"refunds": {policy.Evidence(policy.Refund{ID: "re_1"})}}},
	}
	err := policy.Judge(bytes.NewReader(policy.Evidence(want)), io.Discard, func(run *policy.Run) []policy.Finding {
		got := policy.Input{
			SchemaVersion: policy.InputVersion, Scenario: run.Scenario(), Tasks: run.Tasks(), Settings: run.Settings(), Now: run.Now(), Answer: run.Answer(),
			InitialState: policy.State{"stripe": {"refunds": {policy.Evidence(policy.InitialRows[policy.Refund](run, "stripe.refunds")[0])}}},
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Error(diff)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

const smallInput = `{"schema_version": "twincheck.input.v1", "calls": [{"step": 1}], "state": {"stripe": {"refunds": [ {"amount": 1} ]}}}`

func readRefunds(run *policy.Run) []policy.Finding {
	run.AgentSteps()
	policy.Rows[policy.Refund](run, "stripe.refunds")
	return nil
}

func TestJudgeFailsClosed(t *testing.T) {
	for want, input := range map[string]string{
		"no state.stripe.refunds": strings.Replace(smallInput, "refunds", "charges", 1),
		"decode policy.Refund":    strings.Replace(smallInput, `"amount": 1`, `"amount": "1"`, 1),
		"this pack reads":         strings.Replace(smallInput, "v1", "v2", 1),
		"ends in the middle":      smallInput[:60],
	} {
		var out bytes.Buffer
		if err := policy.Judge(strings.NewReader(input), &out, readRefunds); err == nil || !strings.Contains(err.Error(), want) || out.Len() > 0 {
			t.Errorf("got %v and %q, want %q", err, out.String(), want)
		}
	}
}

func FuzzJudge(f *testing.F) {
	f.Add(smallInput)
	f.Add(`{"a\`)
	f.Fuzz(func(t *testing.T, input string) {
		var out bytes.Buffer
		if err := policy.Judge(strings.NewReader(input), &out, readRefunds); (err == nil) != json.Valid(out.Bytes()) {
			t.Fatalf("error %v with output %q", err, out.String())
		}
	})
}
