package formats

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/page"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// WriteIndex writes a page about a suite, trials or a search into the folder that holds their runs. It replaces an
// earlier index.html, unless that is someone else's.
func (r *Result) WriteIndex(out string) error {
	if len(r.Runs) < 2 && r.Trials == nil && r.Exploration == nil {
		return nil
	}
	r.Index = filepath.Join(out, "index.html")
	if old, err := os.ReadFile(r.Index); !errors.Is(err, fs.ErrNotExist) && !bytes.Contains(old, []byte(page.Generator)) {
		r.Index = filepath.Join(out, runfolder.NewRunID("index")+".html")
	}
	return runfolder.Replace(r.Index, r.indexPage())
}

func (r *Result) indexPage() []byte {
	hero := page.Hero{Status: r.Status, Subject: "suite", Counts: r.counts(), Headline: r.headline(), Notes: r.notes()}
	if r.Exploration != nil {
		hero.Subject, hero.Name = "explore", r.ScenarioID
		if len(r.Runs) > 0 {
			hero.Detail = prose.Clip(r.Runs[0].headline(), 600)
		}
	} else if r.Trials != nil {
		hero.Subject = "trials"
	}
	d := page.New(strings.TrimSpace(hero.Subject+" "+hero.Name), r.Status)
	d.Hero(hero)
	d.Printf(`<main class="wrap">`)
	switch {
	case r.Exploration != nil:
		writeGridTable(d, r.Exploration)
		writeRunTable(d, "Counterexamples", "Added faults", r.Runs)
	case r.Trials != nil:
		writeTrialsTable(d, r.Trials)
		fallthrough
	default:
		writeRunTable(d, "Runs", "Scenario", slices.SortedStableFunc(slices.Values(r.Runs), worstFirst))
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
	if r.Status != judge.Failed && len(r.Reasons) > 0 {
		return r.Reasons[0]
	}
	headline, _ := prose.Headline(&judge.Report{Status: r.Status, Findings: r.Findings})
	return headline
}

func openTable(d *page.Document, title, class string, columns ...string) {
	d.Printf(`<h2>%s</h2><div class="card scroll" tabindex="0" role="region" aria-label="%[1]s"><table class="%s"><thead><tr>`, title, class)
	for _, column := range columns {
		d.Printf(`<th scope="col">%s</th>`, column)
	}
	d.Printf(`</tr></thead><tbody>`)
}

const closeTable = `</tbody></table></div>`

func writeRunTable(d *page.Document, title, first string, runs []Run) {
	if len(runs) == 0 {
		return
	}
	openTable(d, title, "runs", "Verdict", first, "Seed", "What happened")
	for _, run := range runs {
		name, detail := run.ScenarioID, strings.Join(run.PolicyIDs(), ", ")
		if run.Counterexample != nil {
			name, detail = DescribeFaults(run.Faults), detail+". "+run.standing()
		}
		d.Printf(`<tr><td><span class="pill %s">%[1]s</span></td><td>`, run.Status)
		if run.Path == "" {
			d.Printf(`%s`, name)
		} else {
			d.Printf(`<a href="./%s/%s">%s</a>`, url.PathEscape(filepath.Base(run.Path)), runfolder.HTMLFile, name)
		}
		d.Printf(`</td><td>%d</td><td class="harm">%s<small>%s</small></td></tr>`, run.Seed, prose.Clip(run.headline(), 300), detail)
	}
	d.Printf(closeTable)
}

func writeTrialsTable(d *page.Document, all []Trials) {
	openTable(d, "Pass rates", "rates", "Verdict", "Scenario", "Passed", "Findings")
	for _, t := range all {
		d.Printf(`<tr><td><span class="pill %s">%[1]s</span></td><th scope="row">%s</th>`, t.Status, t.ScenarioID)
		d.Printf(`<td><meter value="%.3f" aria-label="Pass rate"></meter>%s</td><td>`, float64(t.Passed)/float64(t.Trials+t.Interrupted), t.rate())
		for _, finding := range t.Findings {
			d.Printf(`<div><code>%s</code> <small>in %d</small></div>`, finding.PolicyID, finding.Trials)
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
	openTable(d, "The worst outcome of each fault", "grid", columns...)
	for _, operation := range operations {
		d.Printf(`<tr><th scope="row"><code>%s</code></th>`, operation)
		for _, fault := range faults {
			if cell, tried := e.At(operation, fault); tried {
				d.Printf(`<td><span class="pill %s" title="%s">%s</span></td>`, cell.Outcome, prose.Count(cell.Runs, "run"), cell.Outcome.Words())
			} else {
				d.Printf(`<td class="muted">·</td>`)
			}
		}
		d.Printf(`</tr>`)
	}
	d.Printf(closeTable + `<p class="hint"><b>Gave up</b>: no harm, and the work left undone. <b>No way through</b>: the fault made a rule ` +
		`impossible to keep. A dot: the fault could change nothing.</p>`)
}
