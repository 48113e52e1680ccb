package scenarios_test

import (
	"encoding/json"
	"fmt"
	"os"
	"runtime"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

const minimal = "id: x\ngoals: [{id: g, description: Anything., holds: 'true'}]\n"

var logLimits = userfile.Limits{Bytes: 1 << 20, Nesting: userfile.DefaultNesting}

func resolved(t testing.TB, text string) string {
	t.Helper()
	scenario, err := scenarios.Parse("s.yaml", []byte(text), userfile.Limits{})
	if err != nil {
		t.Fatal(err)
	}
	encoded, err := json.Marshal(scenario)
	if err != nil {
		t.Fatal(err)
	}
	return string(encoded)
}

func asSaved(text string) map[string]string {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	return map[string]string{"BOM": "\ufeff" + text, "CRLF": strings.ReplaceAll(text, "\n", "\r\n"), "UTF-16": utf16, "blank lines": "\n" + text + "\n\n"}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	source, _ := scenarios.BuiltinSource("SAAS-003")
	for name, text := range asSaved(string(source)) {
		if got, want := resolved(t, text), resolved(t, string(source)); got != want {
			t.Errorf("%s reads as\n%s\nwant\n%s", name, got, want)
		}
	}
	for name, text := range asSaved(`{"action": "sandbox_answer", "arguments": {"outcome": "ok", "message": "Café"}}` + "\n") {
		if actions, err := scenarios.ParseActions("a.jsonl", []byte(text), logLimits); err != nil || len(actions) != 1 || !strings.Contains(string(actions[0].Arguments), "Café") {
			t.Errorf("%s reads as %v, %v", name, actions, err)
		}
	}
}

func TestEveryBuiltinScenarioIsWrittenBackWhole(t *testing.T) {
	library, err := scenarios.Library()
	if err != nil {
		t.Fatal(err)
	}
	for _, scenario := range library {
		source, _ := scenarios.BuiltinSource(scenario.Name)
		written, err := scenario.YAML("A comment.")
		if err != nil || resolved(t, string(written)) != resolved(t, string(source)) {
			t.Errorf("%s changed: %v\n%s", scenario.ID, err, written)
		}
	}
}

func TestExtendsMergesSeedsAndReplacesLists(t *testing.T) {
	got := resolved(t, `extends: SAAS-003
faults: []
description: null
initial_state: {slack: {channels: [{id: C_BILLING_ALERTS, is_private: true}, {id: C_NEW, name: new}]}}`)
	const channels = `[{"id":"C_BILLING_ALERTS","name":"billing-alerts","is_private":true,"is_member":true},{"id":"C_NEW","name":"new"}]`
	for part, want := range map[string]bool{channels: true, `"runners":"SAAS-003"`: true, `"faults"`: false, `"expect"`: false, "Stripe delivers": false} {
		if strings.Contains(got, part) != want {
			t.Errorf("%s: want %v in %s", part, want, got)
		}
	}
}

func TestLimitsAtAndPastTheirValue(t *testing.T) {
	nested := func(levels int) string {
		return minimal + "facts: {f: " + strings.Repeat("[", levels-2) + strings.Repeat("]", levels-2) + "}"
	}
	padded := func(size int) string { return minimal + "#" + strings.Repeat("x", size-len(minimal)-1) }
	resolved(t, nested(userfile.DefaultNesting))
	resolved(t, padded(userfile.DefaultBytes))
	bomb := minimal + "facts:\n  a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := range 30 {
		bomb += fmt.Sprintf("  a%d: &a%[1]d [%s]\n", i+1, strings.Repeat(fmt.Sprintf("*a%d, ", i), 9))
	}
	for text, want := range map[string]string{
		nested(userfile.DefaultNesting + 1): "--max-nesting", padded(userfile.DefaultBytes + 1): "--max-file-size",
		bomb: "once its aliases are expanded", minimal + "facts: &a {b: *a}": "contains itself",
	} {
		if _, err := scenarios.Parse("s.yaml", []byte(text), userfile.Limits{BytesName: "--max-file-size", NestingName: "--max-nesting"}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	line := []byte(`{"action": "sandbox_whoami"}`)
	for limit, refused := range map[int]bool{len(line): false, len(line) - 1: true} {
		if _, err := scenarios.ParseActions("a.jsonl", line, userfile.Limits{Bytes: int64(limit), Nesting: 1}); (err != nil) != refused {
			t.Errorf("with a limit of %d: %v", limit, err)
		}
	}
}

// Whatever loads must seed a world without a twin breaking, and mean the same when written back.
func FuzzScenario(f *testing.F) {
	library, err := scenarios.Library()
	if err != nil {
		f.Fatal(err)
	}
	for _, scenario := range library {
		source, _ := scenarios.BuiltinSource(scenario.ID)
		f.Add(source)
	}
	f.Add([]byte("extends: SAAS-001\nfacts: {<<: &a {b: 1}, c: *a}"))
	f.Fuzz(func(t *testing.T, data []byte) {
		scenario, err := scenarios.Parse("s.yaml", data, userfile.Limits{Bytes: 1 << 16})
		if err != nil {
			if strings.Contains(err.Error(), "a twin panicked") {
				t.Fatal(err)
			}
			return
		}
		written, err := scenario.YAML("")
		if err != nil {
			t.Fatal(err)
		}
		resolved(t, string(written))
	})
}

func FuzzActionLog(f *testing.F) {
	f.Add([]byte(`{"action": "stripe_create_subscription", "arguments": {"customer": "cus_001", "items": [{"price": "price_pro_monthly", "quantity": 2}], "expand": ["latest_invoice"]}}
{"action": "slack_post_message", "arguments": {"channel": "C_BILLING_OPS", "blocks": [{"type": "divider"}]}}
{"action": "github_list_issues", "arguments": {"owner": "acme", "repo": "billing-agent", "page": 2}}`))
	scenario, err := scenarios.Builtin("SAAS-001")
	if err != nil {
		f.Fatal(err)
	}
	seeded, err := scenario.NewWorld(1, true)
	if err != nil {
		f.Fatal(err)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		actions, _ := scenarios.ParseActions("a.jsonl", data, logLimits)
		world := seeded.Fork()
		for _, action := range actions {
			op, arguments, err := action.Bind(logLimits.Nesting)
			if err == nil && op.Name != scenarios.GetTask {
				_, err = world.Call(twins.Request{Operation: op, Arguments: arguments})
			}
			if err != nil {
				t.Fatal(err)
			}
		}
	})
}

func TestNthCountsFromOne(t *testing.T) {
	for nth, refused := range map[string]bool{"1": false, "null": false, "0": true, `"0"`: true, "-1": true} {
		fault := "{operation: stripe_create_refund, kind: latency, nth: " + nth + "}"
		_, inFile := scenarios.Parse("s.yaml", []byte(minimal+"faults: ["+fault+"]"), userfile.Limits{})
		_, alone := scenarios.ParseFault([]byte(fault), userfile.Limits{})
		for _, err := range []error{inFile, alone} {
			if (err != nil) != refused || refused && !strings.Contains(err.Error(), "nth must be a count from 1") {
				t.Errorf("nth: %s gave %v", nth, err)
			}
		}
	}
}

func TestAChainOfExtendsAtAndPastItsLimit(t *testing.T) {
	t.Chdir(t.TempDir())
	text := minimal
	for i := range 18 {
		name := fmt.Sprintf("%d.yaml", i)
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
		if _, err := scenarios.Load(name, userfile.Limits{}); (err != nil) != (i > 16) || err != nil && !strings.Contains(err.Error(), "more than 16 files") {
			t.Errorf("through %d files: %v", i, err)
		}
		text = "extends: " + name
	}
}

// Work that grows with the square of the keys shows in what is allocated, on any machine.
func TestExtendingWithManyKeysIsLinear(t *testing.T) {
	allocated := func(keys int) uint64 {
		var text strings.Builder
		for i := range keys {
			fmt.Fprintf(&text, "k%d: 1, ", i)
		}
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		resolved(t, "extends: SAAS-102\nfacts: {"+text.String()+"}")
		runtime.ReadMemStats(&after)
		return after.TotalAlloc - before.TotalAlloc
	}
	if few, many := allocated(1000), allocated(10_000); many > 20*few {
		t.Errorf("ten times the keys took %d times the memory", many/few)
	}
}

func TestAnActionLogsLineAtAndPastItsLimit(t *testing.T) {
	const start, end = `{"action": "slack_post_message", "arguments": {"channel": "C1", "text": "`, `"}}`
	parse := func(size int) error {
		line := start + strings.Repeat("x", size-len(start)-len(end)) + end
		_, err := scenarios.ParseActions("log.jsonl", []byte(line), userfile.Limits{Bytes: 64 << 20, Nesting: userfile.DefaultNesting})
		return err
	}
	if err := parse(8 << 20); err != nil {
		t.Error(err)
	}
	if err := parse(8<<20 + 1); err == nil || !strings.Contains(err.Error(), "log.jsonl:1: the line is longer than 8 MiB") {
		t.Errorf("got %v", err)
	}
}
