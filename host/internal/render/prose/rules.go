package prose

import (
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
)

// RuleGroup is the rules that came out alike.
type RuleGroup struct {
	Title string
	Rules []engine.Rule
}

// RuleGroups sorts a verdict's rules by what their result is worth, and leaves out a group that has none.
func RuleGroups(verdict *judge.Report) []RuleGroup {
	const raised, broke, judged, unknown, idle, skipped = 0, 1, 2, 3, 4, 5
	groups := []RuleGroup{
		raised:  {Title: "Rules with findings"},
		broke:   {Title: "Rules that gave an error, so judged nothing"},
		judged:  {Title: "Rules that had something to judge, and passed"},
		unknown: {Title: "Rules that passed, and do not say what they judge"},
		idle:    {Title: "Rules that had nothing to judge"},
		skipped: {Title: "Rules that did not apply, for want of facts"},
	}
	for _, rule := range verdict.Rules {
		at := raised
		switch rule.Status {
		case engine.Errored:
			at = broke
		case engine.NotApplicable:
			at = skipped
		case engine.Passed:
			at = map[string]int{engine.Something: judged, "": unknown, engine.Nothing: idle}[rule.Judged]
		}
		groups[at].Rules = append(groups[at].Rules, rule)
	}
	return slices.DeleteFunc(groups, func(group RuleGroup) bool { return len(group.Rules) == 0 })
}

// RuleWords says how a rule came out.
func RuleWords(rule engine.Rule) string {
	if rule.Judged == engine.Nothing {
		return "nothing to judge"
	}
	return strings.ReplaceAll(rule.Status, "_", " ")
}

// Worth says how much a pass rests on.
func Worth(verdict *judge.Report) string {
	idle := 0
	for _, rule := range verdict.Rules {
		if rule.Judged == engine.Nothing || rule.Status == engine.NotApplicable {
			idle++
		}
	}
	if idle == 0 {
		return ""
	}
	return fmt.Sprintf("Of %s, %d had nothing to judge in this run.", Count(len(verdict.Rules), "rule"), idle)
}
