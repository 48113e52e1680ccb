// Package expect checks that a scenario's reference runners and action logs raise what it says they do.
package expect

import (
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/author/mutate"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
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
	// Mutants is set for a run that passed, if they were asked for.
	Mutants *mutate.Result `json:"mutants,omitempty"`
}

// Check returns at least one result. With mutants, it also plays those of each run that passes.
func Check(ctx context.Context, packs *judge.Library, scenario *scenarios.Scenario, limits limits.Limits, mutants bool) []Result {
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
		job := agent.Job{Scenario: scenario, Rules: rules, Seed: scenario.DefaultSeed(), Limits: limits}
		record, err := play(ctx, job, name)
		if err == nil {
			result.compare(record.Report)
		}
		if err == nil && mutants && record.Report.Status == judge.Passed {
			err = result.mutate(ctx, job, record)
		}
		if err != nil {
			result.Status, result.Problems = judge.Error, []string{err.Error()}
		}
		results = append(results, result)
	}
	if mutants && !slices.ContainsFunc(results, func(r Result) bool { return r.Mutants != nil || r.Status == judge.Error }) {
		blank.Status, blank.Problems = judge.Error, []string{scenario.ErrorAt("nothing to mutate: no runner or action log under expect passes", "expect").Error()}
		results = append(results, blank)
	}
	return results
}

func (r *Result) mutate(ctx context.Context, job agent.Job, passing *runfolder.Record) (err error) {
	if r.Mutants, err = mutate.Run(ctx, job, passing); err == nil && len(r.Mutants.Survivors) > 0 {
		r.Status = judge.Failed
	}
	return err
}

func play(ctx context.Context, job agent.Job, name string) (*runfolder.Record, error) {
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
	return record, ctx.Err()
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

// UnusedMarks lists the names under a scenario's harmless that excuse no mutant of its results.
func UnusedMarks(scenario *scenarios.Scenario, results []Result) (unused []string) {
	for _, mark := range scenario.ForSeed(scenario.DefaultSeed()).Harmless {
		for _, name := range mark.Mutant {
			if !slices.ContainsFunc(results, func(r Result) bool {
				return r.Mutants != nil && slices.ContainsFunc(r.Mutants.Harmless, func(m mutate.Mutant) bool { return m.Is(name) })
			}) {
				unused = append(unused, name)
			}
		}
	}
	return unused
}
