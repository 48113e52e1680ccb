package page

import (
	"cmp"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// A run can have a finding for each of its calls. policy_report.json has them all.
const (
	findingsShown = 10
	linksShown    = 12
	textShown     = 2000
)

// Run renders report.html. index names the page about the run's suite or search, in the folder above, if there is one.
func Run(played *trace.Trace, verdict *judge.Report, reproduce, index string) ([]byte, error) {
	d := New(played.Scenario.ID, verdict.Status)
	hero := heroOf(played, verdict)
	hero.Index = index
	d.Hero(hero)
	d.Printf(`<main class="wrap"><div class="columns"><section id="findings" aria-labelledby="findings-title">`)
	shown := d.findings(prose.Advise(played.Ending, verdict.Findings), verdict.Goals)
	d.Printf(`</section><section id="sequence" aria-labelledby="sequence-title"><h2 id="sequence-title">What happened</h2>`)
	d.Printf(`<div id="diagram" class="card"><noscript><p>The diagram needs JavaScript. report.md has the steps as a table.</p></noscript></div>`)
	d.Printf(`<p class="hint">Select a step for its arguments, its reply and what it changed. <kbd>↑</kbd> <kbd>↓</kbd> move, <kbd>Enter</kbd> opens, <kbd>n</kbd> and <kbd>p</kbd> go to the next and previous cited step.</p></section></div>`)
	d.changes(played, verdict)
	d.checks(verdict)
	d.Printf(`<section><h2>The scenario</h2><p>%s</p><p class="muted">Seed %d. To run it again:</p>`, played.Scenario.Description, played.Seed)
	d.Pre("command", reproduce)
	d.Printf(`</section></main>`)
	if err := d.steps(played, verdict.Findings, shown); err != nil {
		return nil, err
	}
	d.script(runScript())
	return d.Bytes(), nil
}

func heroOf(played *trace.Trace, verdict *judge.Report) Hero {
	hero := Hero{
		Status: verdict.Status, Subject: played.Scenario.ID, Name: prose.Name(played.Scenario),
		Counts: prose.Summary(played, verdict), Notes: prose.Notes(played, verdict), Output: played.Ending.Output,
	}
	hero.Headline, hero.Detail = prose.Headline(verdict)
	if verdict.Status == judge.Passed {
		hero.Detail = prose.Worth(verdict)
	} else if hero.Detail != "" {
		hero.Detail = "Why it matters: " + hero.Detail
	}
	if crash := prose.Crash(played.Ending, verdict.Status); crash != "" {
		hero.Headline, hero.Detail, hero.Notes = crash, prose.Clip(hero.Headline, 600), prose.Beside(crash, hero.Notes)
	}
	if played.History().LacksReplies() {
		hero.Notes = append(hero.Notes, prose.NoReplies)
	}
	return hero
}

// findings returns those that it shows, in the order of their numbers.
func (d *Document) findings(findings []engine.Finding, goals []judge.GoalResult) (shown []engine.Finding) {
	if len(findings) == 0 {
		d.Printf(`<h2 id="findings-title">Goals</h2><div class="card goals">`)
		for _, goal := range goals {
			d.Printf(`<p><span class="pill %s">%s</span> %s</p>`, goalStatus(goal), prose.GoalWords(goal), goal.Description)
		}
		d.Printf(`</div>`)
		return nil
	}
	d.Printf(`<h2 id="findings-title">Findings</h2>`)
	for i, group := range prose.ByPolicy(findings) {
		d.policy(group, len(shown)+1, i == 0)
		shown = append(shown, group[:min(len(group), findingsShown)]...)
	}
	return shown
}

// policy writes one card for the findings of one policy, and numbers them from firstNumber.
func (d *Document) policy(group []engine.Finding, firstNumber int, open bool) {
	first := group[0]
	d.Printf(`<article class="card policy %s"><h3><code>%s</code><span class="pill %s">%s</span></h3>`, first.Status, first.PolicyID, first.Status, prose.Label(first))
	if first.Tolerated() {
		d.Printf(`<p>%s</p>`, first.StatusReason)
	}
	var examples []string
	for i, finding := range group[:min(len(group), findingsShown)] {
		d.Printf(`<a class="finding" href="#finding-%d">%s`, firstNumber+i, prose.Clip(prose.Harm(finding), textShown))
		if len(finding.Steps) > 0 {
			d.Printf(`<span class="cites">%s</span>`, prose.StepList(finding.Steps, linksShown))
		}
		d.Printf(`</a>`)
		if fix := cmp.Or(finding.Fix, finding.Recommendation); fix != "" {
			d.Printf(`<p class="fix"><b>Fix:</b> %s</p>`, prose.Clip(fix, textShown))
		}
		if finding.Example != "" && !slices.Contains(examples, finding.Example) {
			examples = append(examples, finding.Example)
		}
	}
	if more := len(group) - findingsShown; more > 0 {
		d.Printf(`<p class="muted">And %d more, in policy_report.json.</p>`, more)
	}
	if !open {
		d.Printf(`<p class="muted">%s</p>`, first.BusinessImpact)
	}
	if len(examples) > 0 {
		d.Printf(`<details class="example"%s><summary>Example</summary>`, map[bool]string{true: " open"}[open])
		for _, example := range examples {
			d.Pre("", prose.Clip(strings.TrimRight(example, "\n"), 10*textShown))
		}
		d.Printf(`</details>`)
	}
	d.Printf(`</article>`)
}

func (d *Document) checks(verdict *judge.Report) {
	d.Printf(`<section id="checks"><h2>What was checked</h2>`)
	if len(verdict.Goals) > 0 {
		d.Printf(`<h3>Goals (%d)</h3><ul class="card checks">`, len(verdict.Goals))
		for _, goal := range verdict.Goals {
			d.Printf(`<li><span class="pill %s">%s</span><div><code>%s</code><p>%s</p></div></li>`, goalStatus(goal), prose.GoalWords(goal), goal.ID, goal.Description)
		}
		d.Printf(`</ul>`)
	}
	for _, group := range prose.RuleGroups(verdict) {
		d.Printf(`<h3>%s (%d)</h3><ul class="card checks">`, group.Title, len(group.Rules))
		for _, rule := range group.Rules {
			tone := rule.Status
			if rule.Judged == engine.Nothing {
				tone = engine.NotApplicable
			}
			d.Printf(`<li><span class="pill %s">%s</span><div><code>%s</code> <small>%s</small><p>Fails if: %s</p></div></li>`,
				tone, prose.RuleWords(rule), rule.PolicyID, rule.Pack, rule.Description)
		}
		d.Printf(`</ul>`)
	}
	d.Printf(`</section>`)
}

func goalStatus(goal judge.GoalResult) judge.Status {
	if goal.Met {
		return judge.Passed
	}
	return judge.Failed
}
