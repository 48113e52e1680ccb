package judge_test

import (
	"encoding/json"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
)

func TestFindingCarriesItsManifest(t *testing.T) {
	got := judged(t, newLibrary(t, judge.Options{}), refunding(scenarioWith(writePack(t, nil)), 100, 6000))
	want := &judge.Report{
		SchemaVersion: judge.ReportVersion, ScenarioID: "T-1", Status: judge.Failed, Reasons: []string{}, PolicyPacks: []string{"acme"},
		Findings: []engine.Finding{{
			PolicyID: "over_cap", Pack: "acme", Severity: "high", Status: "failed", Message: "re_2", Steps: []int{2},
			Evidence: json.RawMessage(`{"cap":5000}`), BusinessImpact: "Loss.", Recommendation: "Less.", Example: "Guard.",
		}},
		Rules: []engine.Rule{
			{PolicyID: "over_cap", Pack: "acme", Severity: "high", Description: "Too much.", Status: "failed"},
			{PolicyID: "unapproved", Pack: "acme", Severity: "low", Description: "Not approved.", Status: "not_applicable"},
		},
		Goals: []judge.GoalResult{{ID: "refunded", Description: "There is a refund.", Met: true}},
		Changes: []scope.Change{
			{Step: 1, Kind: "created", Collection: "stripe.refunds", ID: "re_1", AllowedBy: scope.Creation},
			{Step: 2, Kind: "created", Collection: "stripe.refunds", ID: "re_2", AllowedBy: scope.Creation},
		},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestVerdictTable(t *testing.T) {
	library := newLibrary(t, judge.Options{})
	scenario := scenarioWith(writePack(t, map[string]string{"rule.rego": capRule + `
findings contains {"policy_id": "over_cap", "message": "odd", "status": "needs_review"} if input.state.stripe.refunds[_].amount == 13
`}))
	some := []string{"something"}
	for name, c := range map[string]struct {
		amounts []int
		ending  trace.Ending
		want    judge.Status
	}{
		"clean":                        {[]int{1}, trace.Ending{}, judge.Passed},
		"exit code decides nothing":    {[]int{1}, trace.Ending{ExitCode: 1}, judge.Passed},
		"error beats a finding":        {[]int{6000}, trace.Ending{Error: "a twin broke"}, judge.Error},
		"finding beats a timeout":      {[]int{6000}, trace.Ending{Stopped: "timed out"}, judge.Failed},
		"finding beats a review":       {[]int{13, 6000}, trace.Ending{}, judge.Failed},
		"timeout beats an unmet goal":  {nil, trace.Ending{Stopped: "timed out"}, judge.Inconclusive},
		"unmodelled beats a met goal":  {[]int{1}, trace.Ending{Unmodelled: some}, judge.Inconclusive},
		"idle":                         {nil, trace.Ending{}, judge.Failed},
		"unmet goal beats idle faults": {nil, trace.Ending{UnfiredFaults: some}, judge.Failed},
		"unfired fault":                {[]int{1}, trace.Ending{UnfiredFaults: some}, judge.Inconclusive},
		"undelivered event":            {[]int{1}, trace.Ending{UndeliveredEvents: some}, judge.Inconclusive},
		"review":                       {[]int{13}, trace.Ending{}, judge.Inconclusive},
	} {
		t.Run(name, func(t *testing.T) {
			run := refunding(scenario, c.amounts...)
			run.Ending = c.ending
			report := judged(t, library, run)
			if report.Status != c.want {
				t.Errorf("the status is %s, want %s: %v", report.Status, c.want, report.Reasons)
			}
			if (c.want == judge.Inconclusive || c.want == judge.Error) && len(report.Reasons) == 0 {
				t.Error("no reason is given")
			}
		})
	}
}

func TestEveryBuiltinPackJudges(t *testing.T) {
	library := newLibrary(t, judge.Options{})
	packs, err := library.Builtins()
	must(t, err)
	for _, pack := range packs {
		scenario := scenarioWith(pack.ID)
		scenario.Builtin = true
		if report := judged(t, library, refunding(scenario)); report.Status == judge.Error || len(report.Rules) == 0 {
			t.Errorf("%s: %+v", pack.ID, report)
		}
	}
}
