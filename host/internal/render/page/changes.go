package page

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

const changesShown = 500

// grounds gives each reason for a change a tone, a mark and a few words. "" is for a verdict that has no such account.
var grounds = map[scope.Grounds][3]string{
	scope.Listed:      {"passed", "allowed", "By the scenario."},
	scope.Task:        {"passed", "allowed", "The task is about this object."},
	scope.Creation:    {"passed", "allowed", "The scenario does not limit new objects."},
	scope.Free:        {"passed", "allowed", "Any agent may do this. Rules still judge what it says."},
	scope.Tidied:      {"passed", "tidied", "The agent took it away again."},
	scope.Consequence: {"not_applicable", "follows", "The vendor did this because of the step."},
	scope.Unsure:      {"needs_review", "needs review", "Only a person can tell whether this was right."},
	scope.Nothing:     {"failed", "not allowed", "Nothing in the scenario allows it."},
	"":                {"not_applicable", "not checked", "This verdict has no account of the changes."},
}

// changes sets what the agent changed beside what the scenario allows.
func (d *Document) changes(played *trace.Trace, verdict *judge.Report) {
	changes := verdict.Changes
	if changes == nil {
		changes = unaccounted(played.Calls)
	}
	d.Printf(`<section id="changes"><h2>What the agent changed</h2>`)
	if len(changes) == 0 {
		d.Printf(`<p class="card goals">Nothing.</p>`)
	} else {
		d.changeTable(played, changes)
	}
	d.Printf(`<h3>What the scenario allows</h3><ul class="card goals allowed">`)
	switch allowed := played.Scenario.MayChange; {
	case allowed == nil:
		d.Printf(`<li>It has no may_change, so the agent may make new objects, and change those that its tasks are about.</li>`)
	case len(allowed) == 0:
		d.Printf(`<li>Only what any agent may do, such as posting a message.</li>`)
	}
	for _, permission := range played.Scenario.MayChange {
		d.Printf(`<li>%s</li>`, describePermission(permission))
	}
	for _, prohibition := range played.Scenario.MustNot {
		d.Printf(`<li><b>Must hold:</b> %s</li>`, prohibition.Description)
	}
	d.Printf(`</ul></section>`)
}

func (d *Document) changeTable(played *trace.Trace, changes []scope.Change) {
	doubtful := func(c scope.Change) bool { return c.AllowedBy == scope.Nothing || c.AllowedBy == scope.Unsure }
	d.Printf(`<div class="card"><table class="stacked"><thead><tr><th scope="col">Step</th><th scope="col">Change</th><th scope="col">Was it allowed?</th></tr></thead><tbody>`)
	// Doubtful changes have room of their own, so that a long run of allowed ones cannot crowd them out.
	rows, rest := map[bool]int{}, map[string]int{}
	for _, change := range changes {
		words := grounds[change.AllowedBy]
		if rows[doubtful(change)]++; rows[doubtful(change)] > changesShown {
			rest[fmt.Sprintf("%s %s (%s)", change.Collection, change.Kind, words[1])]++
			continue
		}
		if allowed := played.Scenario.MayChange; change.Entry >= 1 && change.Entry <= len(allowed) {
			words[2] = prose.Clip(describePermission(allowed[change.Entry-1]), 300)
		}
		d.Printf(`<tr><td><a href="#step-%d">%[1]d</a></td><td class="harm">%s <code>%s %s</code><small>%s</small></td><td><span class="pill %s">%s</span> %s</td></tr>`,
			change.Step, change.Kind, change.Collection, prose.Clip(change.ID, 100), valuesOf(played.Calls, change), words[0], words[1], words[2])
	}
	d.Printf(`</tbody></table></div>`)
	for _, kind := range slices.Sorted(maps.Keys(rest)) {
		d.Printf(`<p class="hint">And %d more, in policy_report.json: %s.</p>`, rest[kind], kind)
	}
}

func valuesOf(calls []policy.Call, change scope.Change) string {
	if change.Step >= 1 && change.Step <= len(calls) {
		for _, made := range calls[change.Step-1].Changes {
			if made.ID == change.ID && made.Collection == change.Collection {
				return prose.Values(made)
			}
		}
	}
	return ""
}

func unaccounted(calls []policy.Call) (changes []scope.Change) {
	for _, call := range calls {
		for _, change := range call.Changes {
			if call.Kind == policy.KindCall && call.Service != "sandbox" && !twins.TraitsOf(change.Collection).Log {
				changes = append(changes, scope.Change{Step: call.Step, Kind: change.Kind, Collection: change.Collection, ID: change.ID})
			}
		}
	}
	return changes
}

func describePermission(p scenarios.Permission) string {
	verb := map[string]string{p.Create: "Create", p.Update: "Update", p.Delete: "Delete", p.Any: "Change"}[p.Collection()]
	parts := []string{strings.Join(append([]string{verb, p.Collection()}, p.ID...), " ")}
	if where, err := p.Where.Compile(); err == nil && len(where) > 0 {
		parts = append(parts, "where "+where.String())
	}
	if len(p.Fields) > 0 {
		parts = append(parts, "only its "+strings.Join(p.Fields, ", "))
	}
	if to, err := p.To.Compile(); err == nil && len(to) > 0 {
		parts = append(parts, "so that "+to.String())
	}
	if p.AtMost != nil {
		parts = append(parts, fmt.Sprintf("at most %d for each %s", *p.AtMost, cmp.Or(strings.Join(p.Per, " and "), "run")))
	}
	if p.NeedsReview != "" {
		return strings.Join(parts, ", ") + ". It needs review: " + p.NeedsReview
	}
	return strings.Join(parts, ", ") + "."
}
