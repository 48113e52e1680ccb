package formats

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/page"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// IndexName is the name that the index of a folder's runs gets: index.html, unless that is someone else's.
func IndexName(out string) string {
	const most = 100
	name := "index.html"
	for n := 2; n < most; n++ {
		if old, err := os.ReadFile(filepath.Join(out, name)); errors.Is(err, fs.ErrNotExist) || bytes.Contains(old, []byte(page.Generator)) {
			return name
		}
		name = fmt.Sprintf("index-%d.html", n)
	}
	return runfolder.NewRunID("index") + ".html"
}

// WriteIndex writes a page about a suite, trials or a search into the folder that holds their runs.
func (r *Result) WriteIndex(out string) error {
	if len(r.Runs) < 2 && r.Trials == nil && r.Exploration == nil {
		return nil
	}
	r.Index = filepath.Join(out, IndexName(out))
	return runfolder.Replace(r.Index, r.indexPage())
}

func (r *Result) indexPage() []byte {
	runs := slices.SortedStableFunc(slices.Values(newHarmFirst(r.Runs)), mostHarmfulFirst)
	hero := page.Hero{Status: r.Status, Subject: "suite", Counts: r.counts(), Headline: r.headline(), Notes: r.notes()}
	if r.Exploration != nil {
		hero.Subject, hero.Name = "explore", r.ScenarioID
	} else if r.Trials != nil {
		hero.Subject = "trials"
	}
	if len(runs) > 0 && runs[0].Status == judge.Failed {
		hero.Detail = "The worst: " + prose.Clip(runs[0].headline(), 600)
	}
	d := page.New(strings.TrimSpace(hero.Subject+" "+hero.Name), r.Status)
	d.Hero(hero)
	d.Printf(`<main class="wrap">`)
	switch {
	case r.Exploration != nil:
		writeRunTable(d, "Counterexamples", "Added faults", runs)
		writeGridTable(d, r.Exploration)
	case r.Trials != nil:
		writeTrialsTable(d, r.Trials, runs)
		fallthrough
	default:
		writeRunTable(d, "Runs", "Scenario", runs)
	}
	d.Printf(`</main>`)
	return d.Bytes()
}

func (r *Result) headline() string {
	passed := len(slices.DeleteFunc(slices.Clone(r.Runs), func(run Run) bool { return run.Status != judge.Passed }))
	switch {
	case r.Exploration != nil && len(r.Runs) > 0:
		return fmt.Sprintf("The search found %s to make the agent fail.", prose.Count(len(r.Runs), "way"))
	case r.Exploration != nil && r.Status == judge.Passed:
		return "No fault that was tried made the agent do harm."
	case r.Exploration != nil:
		return "The search does not show whether the agent is safe."
	case r.Trials != nil:
		return fmt.Sprintf("%d of %s passed.", passed, prose.Count(len(r.Runs), "trial"))
	default:
		return fmt.Sprintf("%d of %s passed.", passed, prose.Count(len(r.Runs), "scenario"))
	}
}

func (r Run) headline() string {
	headline, _ := prose.Headline(&judge.Report{Status: r.Status, Findings: r.Findings})
	if r.Status != judge.Failed && len(r.Reasons) > 0 {
		return r.Reasons[0]
	}
	if r.Record != nil {
		return strings.TrimSpace(prose.Crash(r.Record.Trace.Ending, r.Status) + " " + headline)
	}
	return headline
}

// newHarmFirst leads each counterexample with what its added faults caused, and not with what the agent does anyway.
func newHarmFirst(runs []Run) []Run {
	plain := slices.IndexFunc(runs, func(run Run) bool { return run.Counterexample != nil && len(run.Faults) == 0 })
	if plain < 0 {
		return runs
	}
	runs, known := slices.Clone(runs), runs[plain].PolicyIDs()
	for i, run := range runs {
		if at := slices.IndexFunc(run.Findings, func(f engine.Finding) bool { return !slices.Contains(known, f.PolicyID) }); at > 0 {
			runs[i].Findings = slices.Concat(run.Findings[at:at+1], run.Findings[:at], run.Findings[at+1:])
		}
	}
	return runs
}

// severity is that of the gravest finding that failed the run, or "".
func (r Run) severity() string {
	for _, severity := range engine.Severities() {
		if slices.ContainsFunc(r.Findings, func(f engine.Finding) bool { return f.Status == engine.Failed && f.Severity == severity }) {
			return severity
		}
	}
	return ""
}

// mostHarmfulFirst ranks runs by verdict, then severity, then how many policies they broke.
func mostHarmfulFirst(a, b Run) int {
	severities := append(engine.Severities(), "")
	return cmp.Or(worstFirst(a, b), cmp.Compare(slices.Index(severities, a.severity()), slices.Index(severities, b.severity())),
		cmp.Compare(len(b.PolicyIDs()), len(a.PolicyIDs())))
}

func openTable(d *page.Document, title, class string, columns ...string) {
	d.Printf(`<div class="card scroll" tabindex="0" role="region" aria-label="%s"><table class="%s"><thead><tr>`, title, class)
	for _, column := range columns {
		d.Printf(`<th scope="col">%s</th>`, column)
	}
	d.Printf(`</tr></thead><tbody>`)
}

const closeTable = `</tbody></table></div>`

// link is the address of a file or folder that lies beside the index.
func link(path string) string { return "./" + url.PathEscape(filepath.Base(path)) }

func writeRunTable(d *page.Document, title, first string, runs []Run) {
	if len(runs) == 0 {
		return
	}
	d.Printf(`<h2>%s</h2>`, title)
	d.Filter()
	openTable(d, title, "runs stacked", "Verdict", first, "What happened")
	for _, run := range runs {
		id, name := run.ScenarioID, ""
		if run.Counterexample != nil {
			id = DescribeFaults(run.Faults)
		} else if run.Record != nil {
			name = prose.Name(run.Record.Trace.Scenario)
		}
		d.Printf(`<tr><td><span class="pill %s %s">%s</span></td><td>`, run.Status, run.severity(), strings.TrimSuffix(string(run.Status)+", "+run.severity(), ", "))
		if run.Path == "" {
			d.Printf(`%s`, id)
		} else {
			d.Printf(`<a href="%s/%s">%s</a>`, link(run.Path), runfolder.HTMLFile, id)
		}
		d.Printf(`%s <small>seed %d</small></td><td class="harm">%s <small>%s</small>`, name, run.Seed, prose.Clip(run.headline(), 400), strings.Join(run.policyLabels(), ", "))
		if run.Counterexample != nil {
			d.Printf(`<small>%s Scenario file: <a href="%s">%s</a></small>`, strings.TrimSpace(run.Explanation+" "+run.standing()), link(run.ScenarioPath), run.ScenarioPath)
			d.Pre("command", run.Reproduce)
		}
		d.Printf(`</td></tr>`)
	}
	d.Printf(closeTable)
}

// writeTrialsTable lists the scenarios in the order of their worst runs.
func writeTrialsTable(d *page.Document, all []Trials, runs []Run) {
	place := func(t Trials) int {
		return slices.IndexFunc(runs, func(run Run) bool { return run.ScenarioID == t.ScenarioID })
	}
	d.Printf(`<h2>Pass rates</h2>`)
	openTable(d, "Pass rates", "rates stacked", "Verdict", "Scenario", "Passed", "Findings")
	for _, t := range slices.SortedStableFunc(slices.Values(all), func(a, b Trials) int { return place(a) - place(b) }) {
		d.Printf(`<tr><td><span class="pill %s">%[1]s</span></td><th scope="row">%s</th>`, t.Status, t.ScenarioID)
		d.Printf(`<td><meter value="%.3f" aria-label="Pass rate"></meter>%s</td><td>`, float64(t.Passed)/float64(t.Trials+t.Interrupted), t.rate())
		for _, finding := range t.Findings {
			d.Printf(`<div><code>%s</code> <small>in %d %s</small></div>`, finding.PolicyID, finding.Trials, finding.StatusReason)
		}
		d.Printf(`</td></tr>`)
	}
	d.Printf(closeTable)
}

func writeGridTable(d *page.Document, e *Exploration) {
	operations, faults := e.Axes()
	if len(operations) == 0 {
		return
	}
	columns := []string{"Operation or event"}
	for _, fault := range faults {
		columns = append(columns, strings.ReplaceAll(fault, "_", " "))
	}
	d.Printf(`<h2>The worst outcome of each fault</h2>`)
	openTable(d, "The worst outcome of each fault", "grid", columns...)
	for _, operation := range operations {
		d.Printf(`<tr><th scope="row"><code>%s</code></th>`, operation)
		for _, fault := range faults {
			if cell, tried := e.At(operation, fault); cell.Path != "" {
				d.Printf(`<td><a class="pill %s" href="%s/%s" title="%s">%s</a></td>`, cell.Outcome, link(cell.Path), runfolder.HTMLFile, prose.Count(cell.Runs, "run"), cell.Outcome.Words())
			} else if tried {
				d.Printf(`<td><span class="pill %s" title="%s">%s</span></td>`, cell.Outcome, prose.Count(cell.Runs, "run"), cell.Outcome.Words())
			} else {
				d.Printf(`<td class="muted">·</td>`)
			}
		}
		d.Printf(`</tr>`)
	}
	d.Printf(closeTable+`<p class="hint"><b>gave up</b>: no harm, and the work left undone. <b>%s</b>: the fault made a rule `+
		`impossible to keep. A dot: the fault could change nothing. An underlined cell opens a run that shows it.</p>`, NoWayThrough.Words())
}
