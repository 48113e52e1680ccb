package host_test

import (
	"testing"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
)

// One rule set judges every trial, so it must follow each seed's names and ids.
func TestVerdictsHoldInOtherSeedsWorlds(t *testing.T) {
	t.Parallel()
	library, err := scenarios.Library()
	must(t, err)
	packs := judge.NewLibrary(judge.Options{Limits: limits.Default()})
	defer packs.Close()
	for _, scenario := range library {
		if scenario.Vary == nil {
			continue
		}
		rules, err := packs.RuleSet(t.Context(), scenario, nil)
		must(t, err)
		for name, want := range map[string]judge.Status{runners.Bad: judge.Failed, runners.Good: judge.Passed} {
			script, err := agent.Runner(scenario, name)
			must(t, err)
			for _, seed := range []int64{0, 2} {
				record, err := agent.Job{Scenario: scenario, Rules: rules, Agent: script, Seed: seed, Limits: limits.Default()}.Execute(t.Context())
				must(t, err)
				if record.Report.Status != want {
					t.Errorf("%s, %s, seed %d: %s, want %s", scenario.ID, name, seed, record.Report.Status, want)
				}
			}
		}
	}
}
