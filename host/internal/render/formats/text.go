package formats

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func writeText(out io.Writer, result *Result) error {
	terminal := prose.NewTerminal(out)
	if result.Index != "" {
		defer terminal.Printf("  Index: %s\n", prose.Plain(result.Index))
	}
	switch {
	case result.Exploration != nil:
		return writeExploration(out, terminal, result)
	case result.Trials != nil:
		writeTrials(terminal, result)
		return nil
	}
	for _, run := range result.Runs {
		if len(result.Runs) > 1 && run.Status == judge.Passed && run.exitNotes() == nil && len(run.Findings) == 0 {
			continue
		}
		writeRun(terminal, run)
		if len(result.Runs) > 1 {
			terminal.Printf("\n")
		}
	}
	if len(result.Runs) > 1 {
		return writeTable(out, terminal, result)
	}
	return nil
}

func writeRun(terminal prose.Terminal, run Run) {
	if run.Record != nil {
		terminal.Verdict(run.Record.Trace, run.Record.Report)
	} else {
		terminal.Printf("%s  %s\n", terminal.Status(run.Status), terminal.Bold(prose.Plain(run.ScenarioID)))
		terminal.Findings(run.Findings, nil)
		for _, reason := range run.Reasons {
			terminal.Paragraph("  ! ", reason)
		}
	}
	if run.Path != "" {
		terminal.Printf("\n  Files: %s\n", prose.Plain(run.Path))
	}
}

// policyLabels are PolicyIDs, with the status of each that decides nothing.
func (r Run) policyLabels() []string {
	labels := r.PolicyIDs()
	for _, finding := range r.Findings {
		if at := slices.Index(labels, finding.PolicyID); at >= 0 && finding.Tolerated() {
			labels[at] += " (" + finding.Status + ")"
		}
	}
	return labels
}

func writeTable(out io.Writer, terminal prose.Terminal, result *Result) error {
	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	for _, run := range result.Runs {
		fmt.Fprintf(table, "%s\t%s\t%s\n", terminal.Status(run.Status), prose.Plain(run.ScenarioID), prose.Clip(prose.Plain(strings.Join(run.policyLabels(), ", ")), 90))
	}
	if err := table.Flush(); err != nil {
		return err
	}
	terminal.Printf("\n%s  %s\n", terminal.Status(result.Status), result.counts())
	return nil
}
