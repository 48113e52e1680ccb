package formats

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

const (
	// annotationsShown is GitHub's limit for a job.
	annotationsShown = 50
	// summaryBytes leaves room for one more run under GitHub's limit of 1 MiB.
	summaryBytes = 900 << 10
)

// writeGitHub prints annotations, and adds to the step's summary. Outside Actions it prints the summary too.
func writeGitHub(out io.Writer, result *Result) error {
	alerts := gravestFirst(result.alerts())
	for _, found := range alerts[:min(len(alerts), annotationsShown)] {
		fmt.Fprintln(out, found.annotation())
	}
	path := os.Getenv("GITHUB_STEP_SUMMARY")
	if path == "" {
		_, err := fmt.Fprint(out, result.stepSummary())
		return err
	}
	fmt.Fprintf(out, "twincheck: %s. %s.\n", result.Status, prose.Plain(result.counts()))
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return fmt.Errorf("GITHUB_STEP_SUMMARY: %w", err)
	}
	_, err = file.WriteString(result.stepSummary())
	return cmp.Or(err, file.Close())
}

// gravestFirst is for a step, which shows only ten of each level. Within a severity, each rule comes once before any comes again.
func gravestFirst(alerts []alert) []alert {
	ranks, seen := make([][]int, len(alerts)), map[string]int{}
	for i, found := range alerts {
		level := slices.Index([]string{"error", "warning", "note"}, found.level())
		ranks[i] = []int{level, slices.Index(engine.Severities(), found.severity), seen[found.rule], i}
		seen[found.rule]++
	}
	slices.SortFunc(ranks, slices.Compare)
	sorted := make([]alert, len(alerts))
	for i, rank := range ranks {
		sorted[i] = alerts[rank[len(rank)-1]]
	}
	return sorted
}

func (a alert) annotation() string {
	property := strings.NewReplacer("%", "%25", ":", "%3A", ",", "%2C")
	var place string
	if a.file != "" {
		place = fmt.Sprintf("file=%s,line=%d,", property.Replace(prose.Plain(inWorkspace(a.file))), max(1, a.line))
	}
	message := strings.NewReplacer("%", "%25", "\n", "%0A").Replace(prose.Clip(plainLines(a.message), 4000))
	return fmt.Sprintf("::%s %stitle=%s::%s", strings.Replace(a.level(), "note", "notice", 1), place, property.Replace(prose.Plain(a.subject+" "+a.rule)), message)
}

// inWorkspace gives a path from the repository's root, which is where GitHub looks for it.
func inWorkspace(path string) string {
	absolute, _ := filepath.Abs(path) // Rel fails then.
	if relative, err := filepath.Rel(os.Getenv("GITHUB_WORKSPACE"), absolute); err == nil && filepath.IsLocal(relative) {
		return filepath.ToSlash(relative)
	}
	return path
}

// counts sums the result up in a few words.
func (r *Result) counts() string {
	if r.Exploration != nil {
		return prose.Count(len(r.Runs), "counterexample") + ", in " + r.Summary()
	}
	statuses := map[judge.Status]int{}
	for _, run := range r.Runs {
		statuses[run.Status]++
	}
	var parts []string
	for _, status := range []judge.Status{judge.Passed, judge.Failed, judge.Inconclusive, judge.Error} {
		if statuses[status] > 0 {
			parts = append(parts, fmt.Sprintf("%d %s", statuses[status], status))
		}
	}
	return strings.TrimSuffix(prose.Count(len(r.Runs), "run")+": "+strings.Join(parts, ", "), ": ")
}

func (r *Result) stepSummary() string {
	var page strings.Builder
	fmt.Fprintf(&page, "\n%s\n%s.\n\n", prose.Heading(r.subject(), r.Status), prose.Escape(r.counts()))
	for _, note := range r.notes() {
		fmt.Fprintf(&page, "> %s\n\n", prose.Escape(prose.Clip(note, 1000)))
	}
	for _, t := range r.Trials {
		fmt.Fprintf(&page, "- **%s** %s: %s\n", t.Status, prose.Escape(t.ScenarioID), t.rate())
	}
	runs := slices.Clone(r.Runs)
	slices.SortStableFunc(runs, worstFirst)
	for i, run := range runs {
		if page.Len() > summaryBytes {
			fmt.Fprintf(&page, "\nThe other %s are in their folders.\n", prose.Count(len(runs)-i, "run"))
			break
		}
		if run.Status != judge.Passed || len(run.Findings) > 0 {
			page.WriteString("\n#" + run.summary())
		} else if r.Trials == nil {
			fmt.Fprintf(&page, "\n- **passed** %s\n", prose.Escape(strings.Join(append([]string{run.ScenarioID}, run.exitNotes()...), ": ")))
		}
	}
	return page.String()
}

// notes are what bears on the whole result.
func (r *Result) notes() []string {
	if r.Exploration != nil {
		return r.Notes
	}
	return r.reasons()
}

func worstFirst(a, b Run) int {
	order := []judge.Status{judge.Error, judge.Failed, judge.Inconclusive, judge.Passed}
	return cmp.Compare(slices.Index(order, a.Status), slices.Index(order, b.Status))
}

func (r Run) summary() string {
	counts, notes := prose.CountFindings(r.Findings), slices.Clone(r.Reasons)
	if r.Record != nil {
		counts, notes = fmt.Sprintf("Seed %d: %s", r.Seed, prose.Summary(r.Record.Trace, r.Record.Report)), prose.Notes(r.Record.Trace, r.Record.Report)
	}
	if r.Counterexample != nil {
		notes = append(notes, "Under "+DescribeFaults(r.Faults)+".")
	}
	if r.Tests != nil {
		counts, notes = prose.Count(len(r.Tests), "test"), nil
		for _, found := range r.alerts() {
			notes = append(notes, found.message)
		}
	}
	if r.Path != "" {
		counts += ". The files are in " + runfolder.ProjectPath(r.Path)
	}
	return prose.CheckSummary(r.ScenarioID, r.Status, counts, r.Findings, notes)
}
