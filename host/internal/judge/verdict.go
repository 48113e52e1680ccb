package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge/goals"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
	"github.com/twincheck/twincheck/scenarios"
)

// Judge gives a run its verdict. Whatever goes wrong, the status is Error, never Passed. It is safe for
// concurrent use.
func (s *RuleSet) Judge(ctx context.Context, run *trace.Trace) *Report { return s.Amend(ctx, run, nil) }

// Amend is Judge for a run that has a report already. The results of packs that are not in the set stand,
// and so do those of the goals if the set has none.
func (s *RuleSet) Amend(ctx context.Context, run *trace.Trace, earlier *Report) *Report {
	// A rule set with no goals and no run to amend is a pack on its own, as in an audit or a pack's tests.
	return s.judge(ctx, run, earlier, len(s.scenario.Goals) > 0 || earlier != nil)
}

// JudgeUnscoped does not account for the agent's changes, to check a stored verdict that did not either.
func (s *RuleSet) JudgeUnscoped(ctx context.Context, run *trace.Trace) *Report {
	return s.judge(ctx, run, nil, false)
}

func (s *RuleSet) judge(ctx context.Context, run *trace.Trace, earlier *Report, scoped bool) *Report {
	s = s.forSeed(run.Seed)
	report := &Report{
		SchemaVersion: ReportVersion, ScenarioID: s.scenario.ID,
		Reasons: []string{}, PolicyPacks: []string{}, Findings: []engine.Finding{}, Rules: []engine.Rule{}, Goals: []GoalResult{},
	}
	if report.Terms = s.terms; s.terms == nil && earlier != nil {
		report.Terms = earlier.Terms
	}
	for _, pack := range s.packs {
		report.PolicyPacks = append(report.PolicyPacks, pack.ID)
	}
	misses := s.evaluate(ctx, run, report)
	if earlier != nil {
		report.keepOtherPacks(earlier)
	}
	if misses != nil && scoped {
		report.account(s.scenario, run)
	}
	var unmet []engine.Finding
	for i, goal := range s.scenario.Goals {
		report.Goals = append(report.Goals, GoalResult{goal.ID, goal.Description, misses != nil && misses[i] == nil})
		if misses != nil && misses[i] != nil {
			unmet = append(unmet, unmetGoal(goal, misses[i]))
		}
	}
	if earlier != nil && len(s.scenario.Goals) == 0 {
		report.Goals = append(report.Goals, earlier.Goals...)
		unmet = slices.DeleteFunc(slices.Clone(earlier.Findings), func(f engine.Finding) bool { return f.PolicyID != engine.GoalNotMet })
	}
	report.Tolerate(unmet...)
	report.Findings = engine.SortFindings(report.Findings)
	report.decide(unmet, run.Ending)
	return report
}

// evaluate adds the packs' results to the report. It returns each goal's miss, or nil if they could not be checked.
func (s *RuleSet) evaluate(ctx context.Context, run *trace.Trace, report *Report) (misses []*goals.Miss) {
	plain, input, err := inputOf(run)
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
	running.Go(func() { misses, goalsErr = s.checkGoals(ctx, plain, input) })
	result, err := s.engine.Evaluate(ctx, input, s.packs...)
	running.Wait()
	report.Findings, report.Rules = append(report.Findings, result.Findings...), append(report.Rules, result.Rules...)
	if broken, isList := err.(interface{ Unwrap() []error }); isList {
		for _, cause := range broken.Unwrap() {
			report.fail(cause.Error())
		}
	}
	if goalsErr != nil {
		report.fail(goalsErr.Error())
	}
	return misses
}

// account comes after the packs, so that a change which one of them reports is not reported again.
func (r *Report) account(scenario *scenarios.Scenario, run *trace.Trace) {
	account, err := scope.Review(scenario, run.History())
	if err != nil {
		r.fail(err.Error())
		return
	}
	r.Changes, r.Findings = account.Changes(), append(r.Findings, account.Findings(r.Terms.answerable(r.Findings))...)
}

// InputOf is a run as the engine takes it.
func InputOf(run *trace.Trace) (*engine.Input, error) {
	_, input, err := inputOf(run)
	return input, err
}

func inputOf(run *trace.Trace) (*history.Seen, *engine.Input, error) {
	plain, err := run.History().Seen()
	if err != nil {
		return nil, nil, fmt.Errorf("the trace cannot be read: %w", err)
	}
	input, err := engine.InputOf(plain)
	return plain, input, err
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

// decide takes the first row of the verdict table that applies.
func (r *Report) decide(unmet []engine.Finding, ending trace.Ending) {
	hasFinding := func(status string) bool {
		return slices.ContainsFunc(r.Findings, func(f engine.Finding) bool { return f.Status == status })
	}
	breached, unsure := hasFinding(engine.Failed), hasFinding(engine.NeedsReview)
	undone := slices.ContainsFunc(unmet, func(f engine.Finding) bool { return !f.Tolerated() })
	cutShort := ending.CutShort(undone)
	for _, finding := range unmet {
		// An agent that was cut short is not blamed.
		if cutShort && !finding.Tolerated() {
			finding.Status = engine.NeedsReview
		}
		r.Findings = append(r.Findings, finding)
	}
	// What decides the verdict comes first.
	slices.SortStableFunc(r.Findings, func(a, b engine.Finding) int { return weight(a) - weight(b) })
	r.explain(ending, unsure)
	switch {
	case r.Status == Error:
	case breached:
		r.Status = Failed
	case cutShort:
		r.Status = Inconclusive
	case undone:
		r.Status = Failed
	case unsure || len(ending.UnfiredFaults) > 0 || len(ending.UndeliveredEvents) > 0:
		r.Status = Inconclusive
	default:
		r.Status = Passed
	}
}

func weight(finding engine.Finding) int {
	if finding.Tolerated() {
		return 1
	}
	return 0
}

func (r *Report) explain(ending trace.Ending, unsure bool) {
	if ending.Stopped != "" {
		r.Reasons = append(r.Reasons, ending.Stopped)
	}
	r.Reasons = append(r.Reasons, ending.Remarks()...)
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
