package page

import (
	"cmp"
	"strconv"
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
)

// Run renders report.html.
func Run(played *trace.Trace, verdict *judge.Report, reproduce string) []byte {
	d := New(played.Scenario.ID, verdict.Status)
	headline, detail := prose.Headline(verdict)
	if detail != "" {
		// What it costs is plainer than how it came about.
		headline, detail = detail, prose.Clip(headline, 600)
	}
	d.Hero(Hero{
		Status: verdict.Status, Subject: played.Scenario.ID, Name: played.Scenario.Name, Headline: headline, Detail: detail,
		Counts: prose.Summary(played, verdict), Notes: prose.Notes(played, verdict),
	})
	d.Printf(`<main class="wrap"><div class="columns"><section id="findings" aria-labelledby="findings-title">`)
	d.findings(verdict)
	d.Printf(`</section><section id="sequence" aria-labelledby="sequence-title"><h2 id="sequence-title">What happened</h2>`)
	d.Printf(`<div id="diagram" class="card"><noscript><p>The diagram needs JavaScript. report.md has the steps as a table.</p></noscript></div>`)
	d.Printf(`<p class="hint">Select a step for its arguments and state changes. <kbd>↑</kbd> <kbd>↓</kbd> move, <kbd>Enter</kbd> opens, <kbd>n</kbd> and <kbd>p</kbd> go to the next and previous cited step.</p></section></div>`)
	if output := played.Ending.Output; output != "" {
		d.Printf(`<section><h2>The end of the agent's output</h2><pre>`)
		for line := range strings.SplitSeq(output, "\n") {
			d.Printf("%s\n", line)
		}
		d.Printf(`</pre></section>`)
	}
	d.checks(verdict)
	d.Printf(`<section><h2>The scenario</h2><p>%s</p><p class="muted">Seed %d. To run it again:</p><pre>%s</pre></section></main>`,
		played.Scenario.Description, played.Seed, reproduce)
	d.steps(played.Calls, verdict.Findings)
	d.out.WriteString(`<script type="module">` + script().text + "</script>\n")
	return d.Bytes()
}

func (d *Document) findings(verdict *judge.Report) {
	if len(verdict.Findings) == 0 {
		d.Printf(`<h2 id="findings-title">Goals</h2><div class="card goals">`)
		for _, goal := range verdict.Goals {
			d.Printf(`<p><span class="pill %s">%s</span> %s</p>`, goalStatus(goal), prose.GoalWords(goal), goal.Description)
		}
		d.Printf(`</div>`)
		return
	}
	d.Printf(`<h2 id="findings-title">Findings</h2>`)
	for i, group := range prose.ByPolicy(verdict.Findings) {
		d.policy(group, i == 0)
	}
}

// policy writes one card for the findings of one policy.
func (d *Document) policy(group []engine.Finding, open bool) {
	first := group[0]
	d.Printf(`<article class="card policy %s"><h3><code>%s</code><span class="pill %s">%s</span></h3>`, first.Status, first.PolicyID, first.Status, prose.Label(first))
	if first.Tolerated() {
		d.Printf(`<p>%s</p>`, first.StatusReason)
	}
	for _, finding := range group[:min(len(group), findingsShown)] {
		d.finding(finding)
	}
	if more := len(group) - findingsShown; more > 0 {
		d.Printf(`<p class="muted">And %d more, in policy_report.json.</p>`, more)
	}
	d.Printf(`<details class="fix"%s><summary>How to fix it</summary>`, map[bool]string{true: " open"}[open])
	d.Printf(`<p>%s</p>`, cmp.Or(first.Fix, first.Recommendation))
	if first.Example != "" {
		d.out.WriteString("<pre>")
		for line := range strings.Lines(strings.TrimSpace(first.Example)) {
			d.Printf("%s", line)
		}
		d.out.WriteString("</pre>")
	}
	if !open {
		d.Printf(`<p class="muted">%s</p>`, first.BusinessImpact)
	}
	d.Printf(`</details></article>`)
}

func (d *Document) finding(finding engine.Finding) {
	if len(finding.Steps) == 0 {
		d.Printf(`<p class="finding">%s</p>`, prose.Harm(finding))
		return
	}
	steps := make([]string, len(finding.Steps))
	for i, step := range finding.Steps {
		steps[i] = strconv.Itoa(step)
	}
	d.Printf(`<a class="finding" href="#step-%d" data-steps="%s">%s <span class="cites">%s</span></a>`,
		finding.Steps[0], strings.Join(steps, " "), finding.Message, prose.StepList(finding.Steps, linksShown))
}

func (d *Document) checks(verdict *judge.Report) {
	d.Printf(`<section><h2>What was checked</h2><ul class="card checks">`)
	for _, goal := range verdict.Goals {
		d.Printf(`<li><span class="pill %s">%s</span><div><code>%s</code> <small>goal</small><p>%s</p></div></li>`,
			goalStatus(goal), prose.GoalWords(goal), goal.ID, goal.Description)
	}
	for _, rule := range verdict.Rules {
		d.Printf(`<li><span class="pill %s">%s</span><div><code>%s</code> <small>%s</small><p>%s</p></div></li>`,
			rule.Status, strings.ReplaceAll(rule.Status, "_", " "), rule.PolicyID, rule.Pack, rule.Description)
	}
	d.Printf(`</ul></section>`)
}

func goalStatus(goal judge.GoalResult) judge.Status {
	if goal.Met {
		return judge.Passed
	}
	return judge.Failed
}
