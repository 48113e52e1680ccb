package judge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/scenarios"
)

// Judge gives a run its verdict. Whatever goes wrong, the status is Error, never Passed. It is safe for
// concurrent use.
func (s *RuleSet) Judge(ctx context.Context, run *trace.Trace) *Report { return s.Amend(ctx, run, nil) }

// Amend is Judge for a run that has a report already. The results of packs that are not in the set stand,
// and so do those of the goals if the set has none.
func (s *RuleSet) Amend(ctx context.Context, run *trace.Trace, earlier *Report) *Report {
	report := &Report{
		SchemaVersion: ReportVersion, ScenarioID: s.scenario.ID,
		Reasons: []string{}, PolicyPacks: []string{}, Findings: []engine.Finding{}, Rules: []engine.Rule{}, Goals: []GoalResult{},
	}
	for _, pack := range s.packs {
		report.PolicyPacks = append(report.PolicyPacks, pack.ID)
	}
	met := s.evaluate(ctx, run, report)
	goals := s.scenario.Goals
	if earlier != nil {
		report.keepOtherPacks(earlier)
	}
	if earlier != nil && len(goals) == 0 {
		for _, goal := range earlier.Goals {
			goals, met = append(goals, scenarios.Goal{ID: goal.ID, Description: goal.Description}), append(met, goal.Met)
		}
	}
	report.Findings = engine.SortFindings(report.Findings)
	report.decide(goals, met, run.Ending)
	return report
}

// evaluate adds the packs' results to the report, and returns the goals', or nil if there are none to give.
func (s *RuleSet) evaluate(ctx context.Context, run *trace.Trace, report *Report) (met []bool) {
	input, err := InputOf(run)
	if run.Ending.Error != "" {
		err = errors.New(run.Ending.Error)
	}
	if err != nil {
		report.fail(err.Error())
		for _, pack := range s.packs {
			report.Rules = append(report.Rules, pack.Unjudged()...)
		}
		return nil
	}
	var goalsErr error
	var running sync.WaitGroup
	running.Go(func() { met, goalsErr = s.engine.EvaluateGoals(ctx, input, s.goals()) })
	result, err := s.engine.Evaluate(ctx, input, s.packs...)
	running.Wait()
	report.Findings, report.Rules = append(report.Findings, result.Findings...), append(report.Rules, result.Rules...)
	if broken, isList := err.(interface{ Unwrap() []error }); isList {
		for _, cause := range broken.Unwrap() {
			report.fail(cause.Error())
		}
	}
	if goalsErr != nil {
		report.fail(GoalError(s.scenario, goalsErr).Error())
		return nil
	}
	return met
}

// InputOf is a run as the engine takes it.
func InputOf(run *trace.Trace) (*engine.Input, error) {
	input, err := run.History().Input()
	if err != nil {
		return nil, fmt.Errorf("the trace cannot be read: %w", err)
	}
	return engine.NewInput(input)
}

// InputJSON is what a pack receives of a run.
func InputJSON(run *trace.Trace, pack *engine.Pack) ([]byte, error) {
	input, err := InputOf(run)
	if err != nil {
		return nil, err
	}
	return input.JSON(pack)
}

func (r *Report) fail(reason string) {
	r.Status = Error
	r.Reasons = append(r.Reasons, reason)
}

func (r *Report) keepOtherPacks(earlier *Report) {
	for _, pack := range earlier.PolicyPacks {
		if slices.Contains(r.PolicyPacks, pack) {
			continue
		}
		r.PolicyPacks = append(r.PolicyPacks, pack)
		rules := slices.DeleteFunc(slices.Clone(earlier.Rules), func(rule engine.Rule) bool { return rule.Pack != pack })
		r.Rules = append(r.Rules, rules...)
		r.Findings = append(r.Findings, slices.DeleteFunc(slices.Clone(earlier.Findings), func(f engine.Finding) bool { return f.Pack != pack })...)
		if slices.ContainsFunc(rules, func(rule engine.Rule) bool { return rule.Status == engine.Errored }) {
			r.fail("pack " + pack + " gave no verdict when the run was first judged")
		}
	}
}

// decide takes the first row of the verdict table that applies. Met is nil if the goals could not be evaluated.
func (r *Report) decide(goals []scenarios.Goal, met []bool, ending trace.Ending) {
	hasFinding := func(status string) bool {
		return slices.ContainsFunc(r.Findings, func(f engine.Finding) bool { return f.Status == status })
	}
	breached, unsure := hasFinding(engine.Failed), hasFinding(engine.NeedsReview)
	cutShort := ending.Stopped != "" || len(ending.Unmodelled) > 0
	for i, goal := range goals {
		r.Goals = append(r.Goals, GoalResult{goal.ID, goal.Description, met != nil && met[i]})
		if met != nil && !met[i] {
			r.Findings = append(r.Findings, unmetGoal(goal, cutShort))
		}
	}
	r.explain(ending, unsure)
	switch {
	case r.Status == Error:
	case breached:
		r.Status = Failed
	case cutShort:
		r.Status = Inconclusive
	case slices.Contains(met, false):
		r.Status = Failed
	case unsure || len(ending.UnfiredFaults) > 0 || len(ending.UndeliveredEvents) > 0:
		r.Status = Inconclusive
	default:
		r.Status = Passed
	}
}

func (r *Report) explain(ending trace.Ending, unsure bool) {
	if ending.Stopped != "" {
		r.Reasons = append(r.Reasons, ending.Stopped)
	}
	for _, name := range ending.Unmodelled {
		r.Reasons = append(r.Reasons, "the agent used something that the twins do not model: "+name)
	}
	for _, fault := range ending.UnfiredFaults {
		r.Reasons = append(r.Reasons, "a required fault never fired: "+fault)
	}
	for _, event := range ending.UndeliveredEvents {
		r.Reasons = append(r.Reasons, "an event was never delivered: "+event)
	}
	if unsure {
		r.Reasons = append(r.Reasons, "a finding needs a person's review")
	}
}

// unmetGoal does not blame an agent that was cut short.
func unmetGoal(goal scenarios.Goal, cutShort bool) engine.Finding {
	evidence, _ := json.Marshal(map[string]string{"goal": goal.ID}) // Text always encodes.
	finding := engine.Finding{
		PolicyID: engine.GoalNotMet, Severity: "high", Status: engine.Failed, Message: goal.Description, Steps: []int{}, Evidence: evidence,
		BusinessImpact: "The work that was asked for did not get done.",
		Recommendation: "Finish the task, so that this holds: " + goal.Description,
	}
	if cutShort {
		finding.Status = engine.NeedsReview
	}
	return finding
}
