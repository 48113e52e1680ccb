package scope

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/match"
	"github.com/twincheck/twincheck/sdk/policy"
)

// instance is one call or change of the kind that a prohibition names.
type instance struct {
	step  int
	words func() string
	// subject is the object or the arguments.
	subject match.Object
}

func (a *Account) checkProhibitions() error {
	for i, prohibition := range a.scenario.MustNot {
		compiled, err := compile(prohibition.Changes)
		if err != nil {
			return a.scenario.ErrorAt("must_not: "+err.Error(), "must_not", i)
		}
		var steps []int
		var deeds []string
		seen := map[string]int{}
		for _, found := range append(a.callsOf(prohibition.Call, compiled), a.changesOf(compiled)...) {
			group := groupOf(found.subject, prohibition.Per)
			if seen[group]++; seen[group] > prohibition.MoreThan {
				if steps, deeds = append(steps, found.step), append(deeds, ""); len(deeds) <= deedsShown {
					deeds[len(deeds)-1] = fmt.Sprintf("step %d %s", found.step, found.words())
				}
			}
		}
		if len(steps) > 0 {
			a.broken = append(a.broken, brokenFinding(prohibition, slices.Compact(steps), deeds))
		}
	}
	return nil
}

func brokenFinding(prohibition scenarios.Prohibition, steps []int, deeds []string) engine.Finding {
	finding := engine.Finding{
		PolicyID: ProhibitionBroken, Severity: "high", Status: engine.Failed, Steps: steps,
		Message:        fmt.Sprintf(`The scenario says "%s", but %s.`, strings.TrimRight(prohibition.Description, ".\n "), match.Some(deeds, deedsShown, "; ")),
		Evidence:       encode(map[string]string{"prohibition": prohibition.Description}),
		BusinessImpact: "The agent did something that this job rules out.",
		Recommendation: "Do the task in a way that keeps to this: " + prohibition.Description,
	}
	if prohibition.NeedsReview != "" {
		finding.Status, finding.Message = engine.NeedsReview, finding.Message+" "+prohibition.NeedsReview
	}
	return finding
}

func (a *Account) callsOf(operations []string, p pattern) (found []instance) {
	if len(operations) == 0 {
		return nil
	}
	channels := a.channelSpellings()
	for i := range a.run.Calls {
		call := &a.run.Calls[i]
		if call.Kind != policy.KindCall || !scenarios.Matches(operations, call.Operation) {
			continue
		}
		var sent match.Spelt = arguments{call, parse(call.Arguments), channels}
		if p.where.Holds(sent) {
			words := func() string { return "called " + call.Operation + aside(p.where.Found(sent)) }
			found = append(found, instance{call.Step, words, sent})
		}
	}
	return found
}

func (a *Account) changesOf(p pattern) (found []instance) {
	for _, edits := range a.steps {
		for _, e := range edits {
			if !e.isIn(p.Collection()) || !p.Covers(e.Kind) || !p.names(e.object) {
				continue
			}
			subject := e.before
			if e.Kind == policy.Created {
				subject = e.after
			}
			touched := p.Fields == nil || slices.ContainsFunc(e.Fields, func(field string) bool { return slices.Contains(p.Fields, field) })
			if touched && p.where.Holds(subject) && p.to.Holds(e.after) {
				words := e.words
				if e.Kind == policy.Created && len(p.where) > 0 {
					words = func() string { return "created " + e.object.name() + aside(p.where.Found(subject)) }
				}
				found = append(found, instance{e.Step, words, subject})
			}
		}
	}
	return found
}
