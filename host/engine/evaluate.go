package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"github.com/twincheck/twincheck/sdk/policy"
)

// The statuses of a Rule. A Finding is Failed or NeedsReview.
const (
	Passed      = "passed"
	Failed      = "failed"
	NeedsReview = policy.NeedsReview
	// NotApplicable is the status of a rule whose facts the input lacks.
	NotApplicable = "not_applicable"
	// Errored is the status of each rule of a pack that gave no result.
	Errored = "error"
)

// Result is what some packs made of an input.
type Result struct {
	// Findings are in the order of SortFindings.
	Findings []Finding
	// Rules has an entry for each policy that the packs declare.
	Rules []Rule
}

// Rule is how one policy came out.
type Rule struct {
	PolicyID    string `json:"policy_id"`
	Pack        string `json:"pack"`
	Severity    string `json:"severity"`
	Description string `json:"description"`
	// Status is passed, failed, needs_review, not_applicable or error.
	Status string `json:"status"`
	// Judged says whether a rule that passed had Something or Nothing to judge, if that is known.
	Judged string `json:"judged,omitempty"`
}

// Evaluate runs the packs on the input, side by side. A pack fails closed: if it breaks or passes a limit, its rules
// are Errored, and the error joins one such cause for each. The result still holds what the other packs found.
func (e *Engine) Evaluate(ctx context.Context, input *Input, packs ...*Pack) (Result, error) {
	if !e.factsChecked {
		if err := e.CheckFacts(ctx, input.facts, Goals{}, packs...); err != nil {
			var unjudged Result
			for _, pack := range packs {
				unjudged.Rules = append(unjudged.Rules, pack.Unjudged()...)
			}
			return unjudged, errors.Join(err)
		}
	}
	findings, errs := e.findingsOf(ctx, input, packs)
	var result Result
	for i, pack := range packs {
		if errs[i] != nil {
			result.Rules = append(result.Rules, pack.Unjudged()...)
		} else {
			result.add(pack, input, findings[i], e.neededFacts(ctx, pack))
		}
	}
	result.Findings = SortFindings(result.Findings)
	return result, errors.Join(errs...)
}

// findingsOf compiles every pack first, so that the input is converted once for what any of them reads.
func (e *Engine) findingsOf(ctx context.Context, input *Input, packs []*Pack) ([][]Finding, []error) {
	findings, errs := make([][]Finding, len(packs)), make([]error, len(packs))
	forUnbroken := func(work func(i int) error) {
		var running sync.WaitGroup
		for i, pack := range packs {
			if errs[i] == nil {
				running.Go(func() {
					if err := recovered(func() error { return work(i) }); err != nil {
						errs[i] = fmt.Errorf("pack %s: %w", pack.ID, err)
					}
				})
			}
		}
		running.Wait()
	}
	modules, views, shared := make([][]module, len(packs)), make([]view, len(packs)), conversions{}
	forUnbroken(func(i int) (err error) {
		if modules[i], err = e.compilePack(ctx, packs[i]); err == nil {
			views[i], err = input.viewOf(packs[i])
		}
		return err
	})
	for i := range packs {
		if views[i].conversions = shared; errs[i] == nil {
			views[i].planFor(modules[i])
		}
	}
	forUnbroken(func(i int) (err error) {
		findings[i], err = e.run(ctx, packs[i], modules[i], views[i], len(input.calls))
		return err
	})
	return findings, errs
}

func (e *Engine) run(ctx context.Context, pack *Pack, modules []module, seen view, steps int) ([]Finding, error) {
	logs, flush := e.logsFor(pack.ID)
	defer flush()
	var findings []Finding
	for _, module := range modules {
		output, err := module.evaluate(ctx, seen, logs)
		if err != nil {
			return nil, err
		}
		if depthOf(output) > e.limits.Nesting {
			return nil, fmt.Errorf("the findings are nested more than %d deep (%s)", e.limits.Nesting, e.names.Nesting)
		}
		found, err := readFindings(output, pack.Manifest, steps)
		if err != nil {
			return nil, err
		}
		findings = append(findings, found...)
	}
	return findings, nil
}

func (r *Result) add(pack *Pack, input *Input, findings []Finding, neededFacts map[string][]string) {
	for i, rule := range pack.Unjudged() {
		switch {
		case slices.ContainsFunc(pack.Policies[i].RequiresFacts, input.lacksFact):
			rule.Status = NotApplicable
		case slices.ContainsFunc(neededFacts[rule.PolicyID], input.lacksFact) && !slices.ContainsFunc(findings, func(f Finding) bool { return f.PolicyID == rule.PolicyID }):
			rule.Status = NotApplicable
		default:
			rule.Status = Passed
			for _, finding := range findings {
				if finding.PolicyID == rule.PolicyID {
					r.Findings = append(r.Findings, finding)
					if rule.Status != Failed {
						rule.Status = finding.Status
					}
				}
			}
		}
		if rule.Status == Passed {
			rule.Judged = input.judged(pack, pack.Policies[i])
		}
		r.Rules = append(r.Rules, rule)
	}
}

// Unjudged lists the pack's rules as they stand when it has given no result: Errored.
func (p *Pack) Unjudged() []Rule {
	rules := make([]Rule, len(p.Policies))
	for i, declared := range p.Policies {
		rules[i] = Rule{PolicyID: declared.ID, Pack: p.ID, Severity: declared.Severity, Description: declared.Description, Status: Errored}
	}
	return rules
}
