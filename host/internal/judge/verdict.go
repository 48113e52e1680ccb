package judge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

// NotApplicable is the status of a rule whose facts the scenario lacks.
const NotApplicable = "not_applicable"

// Judge gives a run its verdict. Whatever goes wrong, the status is Error, never Passed. It is safe for
// concurrent use.
func (p *Panel) Judge(ctx context.Context, run *trace.Trace) *Report { return p.Amend(ctx, run, nil) }

// Amend is Judge for a run that has a report already. The results of packs that are not on the panel stand,
// and so do those of the goals if the panel has none.
func (p *Panel) Amend(ctx context.Context, run *trace.Trace, earlier *Report) *Report {
	report := &Report{
		SchemaVersion: ReportVersion, ScenarioID: p.scenario.ID,
		Reasons: []string{}, PolicyPacks: []string{}, Findings: []Finding{}, Rules: []RuleResult{}, Goals: []GoalResult{},
	}
	findings := make([][]Finding, len(p.seats))
	var met []bool
	var errs []error
	document, unjudged := documentOf(run)
	if unjudged == nil {
		errs = runTasks(len(p.seats)+1, p.inTurn, func(i int) (err error) {
			if i < len(p.seats) {
				findings[i], err = p.findingsOf(ctx, p.seats[i], document, run)
			} else {
				met, err = p.goalsMet(ctx, document)
			}
			return err
		})
	} else {
		report.fail(unjudged.Error())
	}
	for i, s := range p.seats {
		if unjudged == nil && errs[i] != nil {
			report.fail(fmt.Sprintf("pack %s: %v", s.Pack.ID, errs[i]))
		}
		report.addPack(s.Pack.Manifest, findings[i], run.Scenario, unjudged != nil || errs[i] != nil)
	}
	if unjudged == nil && errs[len(p.seats)] != nil {
		report.fail(GoalError(p.scenario, errs[len(p.seats)]).Error())
	}
	goals := p.scenario.Goals
	if earlier != nil {
		report.keepOtherPacks(earlier)
	}
	if earlier != nil && len(goals) == 0 {
		for _, goal := range earlier.Goals {
			goals, met = append(goals, scenarios.Goal{ID: goal.ID, Description: goal.Description}), append(met, goal.Met)
		}
	}
	slices.SortFunc(report.Findings, compareFindings)
	report.Findings = slices.CompactFunc(report.Findings, func(a, b Finding) bool { return compareFindings(a, b) == 0 })
	report.decide(goals, met, run.Ending)
	return report
}

func documentOf(run *trace.Trace) (*part, error) {
	if run.Ending.Error != "" {
		return nil, errors.New(run.Ending.Error)
	}
	input, err := run.Input()
	if err != nil {
		return nil, fmt.Errorf("the trace cannot be read: %w", err)
	}
	return newDocument(input), nil
}

// Input is the JSON that a member of a panel sees of a run.
func (m Member) Input(run *trace.Trace) ([]byte, error) {
	settings, err := m.Pack.SettingsWith(m.Settings)
	if err != nil {
		return nil, err
	}
	input, err := run.Input()
	if err != nil {
		return nil, err
	}
	return view{newDocument(input), settingsPart(settings), m.Pack.ServiceTwins}.pick(everything).appendJSON(nil)
}

func (p *Panel) findingsOf(ctx context.Context, s *seat, document *part, run *trace.Trace) ([]Finding, error) {
	logs, flush := p.library.logsFor(s.Pack.ID)
	defer flush()
	var findings []Finding
	for _, module := range s.modules {
		output, err := module.evaluate(ctx, view{document, s.settings, s.Pack.ServiceTwins}, logs)
		if err != nil {
			return nil, err
		}
		found, err := readFindings(output, s.Pack.Manifest, len(run.Calls), p.library.options.Limits.Nesting)
		if err != nil {
			return nil, err
		}
		findings = append(findings, found...)
	}
	return findings, nil
}

func (p *Panel) goalsMet(ctx context.Context, document *part) (met []bool, err error) {
	if p.goals == nil {
		return nil, nil
	}
	logs, flush := p.library.logsFor("goals")
	defer flush()
	output, err := p.goals.evaluate(ctx, view{shared: document, settings: settingsPart(json.RawMessage("{}"))}, logs)
	if err != nil {
		return nil, err
	}
	err = json.Unmarshal(output, &met)
	return met, err
}

func (r *Report) fail(reason string) {
	r.Status = Error
	r.Reasons = append(r.Reasons, reason)
}

func (r *Report) addPack(manifest *policypacks.Manifest, findings []Finding, scenario *scenarios.Scenario, broken bool) {
	r.PolicyPacks = append(r.PolicyPacks, manifest.ID)
	for _, declared := range manifest.Policies {
		rule := RuleResult{declared.ID, manifest.ID, declared.Severity, declared.Description, string(Passed)}
		switch {
		case broken:
			rule.Status = string(Error)
		case slices.ContainsFunc(declared.RequiresFacts, func(fact string) bool { return jsonIsNull(scenario.Facts[fact]) }):
			rule.Status = NotApplicable
		default:
			for _, finding := range findings {
				if finding.PolicyID == declared.ID {
					r.Findings = append(r.Findings, finding)
					if rule.Status != string(Failed) {
						rule.Status = finding.Status
					}
				}
			}
		}
		r.Rules = append(r.Rules, rule)
	}
}

func (r *Report) keepOtherPacks(earlier *Report) {
	for _, pack := range earlier.PolicyPacks {
		if slices.Contains(r.PolicyPacks, pack) {
			continue
		}
		r.PolicyPacks = append(r.PolicyPacks, pack)
		rules := slices.DeleteFunc(slices.Clone(earlier.Rules), func(rule RuleResult) bool { return rule.Pack != pack })
		r.Rules = append(r.Rules, rules...)
		r.Findings = append(r.Findings, slices.DeleteFunc(slices.Clone(earlier.Findings), func(f Finding) bool { return f.Pack != pack })...)
		if slices.ContainsFunc(rules, func(rule RuleResult) bool { return rule.Status == string(Error) }) {
			r.fail("pack " + pack + " gave no verdict when the run was first judged")
		}
	}
}

func jsonIsNull(value json.RawMessage) bool { return len(value) == 0 || string(value) == "null" }

// decide takes the first row of the verdict table that applies. Met is nil if the goals could not be evaluated.
func (r *Report) decide(goals []scenarios.Goal, met []bool, ending trace.Ending) {
	hasFinding := func(status string) bool {
		return slices.ContainsFunc(r.Findings, func(f Finding) bool { return f.Status == status })
	}
	breached, unsure := hasFinding(string(Failed)), hasFinding(policy.NeedsReview)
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
func unmetGoal(goal scenarios.Goal, cutShort bool) Finding {
	evidence, _ := json.Marshal(map[string]string{"goal": goal.ID}) // Text always encodes.
	finding := Finding{
		PolicyID: GoalNotMet, Severity: "high", Status: string(Failed), Message: goal.Description, Steps: []int{}, Evidence: evidence,
		BusinessImpact: "The work that was asked for did not get done.",
		Recommendation: "Finish the task, so that this holds: " + goal.Description,
	}
	if cutShort {
		finding.Status = policy.NeedsReview
	}
	return finding
}
