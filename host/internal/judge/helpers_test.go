package judge_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

const manifest = `id: acme
version: 1
service_twins: [stripe]
modules: [rule.rego]
settings: {cap: 5000}
policies:
  - {id: over_cap, severity: high, description: Too much., business_impact: Loss., recommendation: Less., example: Guard.}
  - {id: unapproved, severity: low, description: Not approved., requires_facts: [approved]}
`

const capRule = `package packs.acme

findings contains {"policy_id": "over_cap", "message": r.id, "steps": [r.created_step], "evidence": {"cap": input.settings.cap}} if {
	some r in input.state.stripe.refunds
	r.amount > input.settings.cap
}
` + idleRule

// idleRule never fires. With it a pack has code for each of its policies, as it must to load.
const idleRule = `
findings contains {"policy_id": id, "message": "idle"} if { some id in ["over_cap", "unapproved"]; false }
`

// writePack makes a folder with the pack above, and the files that replace or add to its own.
func writePack(t testing.TB, files map[string]string) string {
	t.Helper()
	dir := t.TempDir()
	write(t, dir, map[string]string{"pack.yaml": manifest, "rule.rego": capRule})
	write(t, dir, files)
	return dir
}

func write(t testing.TB, dir string, files map[string]string) {
	t.Helper()
	for name, text := range files {
		must(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o755))
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o644))
	}
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newLibrary(t testing.TB, options judge.Options) *judge.Library {
	library := judge.NewLibrary(options)
	t.Cleanup(func() { must(t, library.Close()) })
	return library
}

func scenarioWith(packs ...string) *scenarios.Scenario {
	scenario := &scenarios.Scenario{ID: "T-1", Goals: []scenarios.Goal{
		{ID: "refunded", Description: "There is a refund.", Holds: "some r in input.state.stripe.refunds\nr.created_step > 0"},
	}}
	for _, pack := range packs {
		scenario.PolicyPacks = append(scenario.PolicyPacks, scenarios.PackRef{Pack: pack})
	}
	return scenario
}

// refunding is a run with one refund of each amount.
func refunding(scenario *scenarios.Scenario, amounts ...int) *trace.Trace {
	run := &trace.Trace{Scenario: scenario, InitialState: policy.State{
		"stripe": {"refunds": {}}, "slack": {"messages": {}}, "sandbox": {"answers": {}},
	}}
	for i, amount := range amounts {
		id := fmt.Sprintf("re_%d", i+1)
		run.Calls = append(run.Calls, policy.Call{
			Step: i + 1, Kind: policy.KindCall, Service: "stripe", Operation: "stripe_create_refund", Status: 200, Committed: true,
			Arguments: json.RawMessage("{}"),
			Changes: []policy.Change{{
				Kind: policy.Created, Collection: "stripe.refunds", ID: id, After: fmt.Appendf(nil, `{"id":%q,"amount":%d}`, id, amount),
			}},
		})
	}
	return run
}

func judged(t testing.TB, library *judge.Library, run *trace.Trace) *judge.Report {
	t.Helper()
	rules, err := library.RuleSet(t.Context(), run.Scenario, nil)
	must(t, err)
	return rules.Judge(t.Context(), run)
}

// refusal is the error of a pack, whether it shows at once or when a run is judged.
func refusal(t testing.TB, library *judge.Library, scenario *scenarios.Scenario) string {
	t.Helper()
	rules, err := library.RuleSet(t.Context(), scenario, nil)
	if err != nil {
		return err.Error()
	}
	report := rules.Judge(t.Context(), refunding(scenario, 100))
	if report.Status != judge.Error {
		t.Fatalf("the status is %s, want error", report.Status)
	}
	return strings.Join(report.Reasons, "\n")
}

func wantText(t testing.TB, got string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(got, part) {
			t.Errorf("%q is not in:\n%s", part, got)
		}
	}
}
