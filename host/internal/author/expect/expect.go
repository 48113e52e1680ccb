// Package expect checks that a scenario's reference runners and action logs raise what it says they do.
package expect

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

// Result is how one entry of expect came out.
type Result struct {
	ScenarioID string `json:"scenario_id"`
	// Agent is the entry's key. It is empty when the scenario could not be checked at all.
	Agent string `json:"agent"`
	// Status is passed, failed or error.
	Status   judge.Status `json:"status"`
	Expected []string     `json:"expected"`
	Raised   []string     `json:"raised"`
	Problems []string     `json:"problems"`
}

// Check returns at least one result.
func Check(ctx context.Context, packs *judge.Library, scenario *scenarios.Scenario, limits limits.Limits) []Result {
	blank := Result{ScenarioID: scenario.ID, Status: judge.Passed, Expected: []string{}, Raised: []string{}, Problems: []string{}}
	rules, err := packs.RuleSet(ctx, scenario, nil)
	if err == nil && len(scenario.Expect) == 0 {
		err = scenario.ErrorAt("nothing to check: under expect, give an action log or a runner and the policy ids that it raises", "expect")
	}
	if err != nil {
		blank.Status, blank.Problems = judge.Error, []string{err.Error()}
		return []Result{blank}
	}
	var results []Result
	for _, name := range slices.Sorted(maps.Keys(scenario.Expect)) {
		result := blank
		result.Agent, result.Expected = name, append([]string{}, scenario.Expect[name]...)
		if verdict, err := play(ctx, agent.Job{Scenario: scenario, Rules: rules, Seed: scenario.DefaultSeed(), Limits: limits}, name); err != nil {
			result.Status, result.Problems = judge.Error, []string{err.Error()}
		} else {
			result.compare(verdict)
		}
		results = append(results, result)
	}
	return results
}

func play(ctx context.Context, job agent.Job, name string) (*judge.Report, error) {
	scenario := job.Scenario
	known := slices.Clone(judge.OwnPolicies)
	for _, pack := range job.Rules.Packs() {
		known = append(known, pack.PolicyIDs()...)
	}
	for i, id := range scenario.Expect[name] {
		if !slices.Contains(known, id) {
			return nil, scenario.ErrorAt(fmt.Sprintf("no pack of this scenario has the policy %q%s", id, userfile.Suggest(id, known)), "expect", name, i)
		}
	}
	var err error
	if job.Agent, err = find(scenario, name, job.Limits); err != nil {
		return nil, scenario.ErrorAt(err.Error(), "expect", name)
	}
	record, err := job.Execute(ctx)
	if err != nil {
		return nil, err
	}
	return record.Report, ctx.Err()
}

func find(scenario *scenarios.Scenario, name string, limits limits.Limits) (agent.Script, error) {
	if !judge.IsPath(name) {
		return agent.Runner(scenario, name)
	}
	if name = strings.ReplaceAll(name, `\`, "/"); !filepath.IsAbs(name) {
		name = filepath.Join(filepath.Dir(scenario.Path), name)
	}
	actions, err := scenarios.LoadActions(name, limits.ActionLogs())
	return agent.Actions(actions), err
}

func (r *Result) compare(verdict *judge.Report) {
	if verdict.Status == judge.Error {
		r.Status, r.Problems = judge.Error, verdict.Reasons
		return
	}
	for _, finding := range verdict.Findings {
		if slices.Contains(r.Raised, finding.PolicyID) {
			continue
		}
		if r.Raised = append(r.Raised, finding.PolicyID); !slices.Contains(r.Expected, finding.PolicyID) {
			r.Problems = append(r.Problems, fmt.Sprintf("unexpected %s: %s", finding.PolicyID, finding.Message))
		}
	}
	for _, id := range r.Expected {
		if !slices.Contains(r.Raised, id) {
			r.Problems = append(r.Problems, "missing "+id)
		}
	}
	// Raising nothing proves nothing when, say, a required fault never fired.
	if verdict.Status == judge.Inconclusive && len(r.Raised) == 0 {
		r.Problems = append(r.Problems, "inconclusive: "+strings.Join(verdict.Reasons, " "))
	}
	if len(r.Problems) > 0 {
		r.Status = judge.Failed
	}
}
