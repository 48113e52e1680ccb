package packtool

import (
	"fmt"
	"io"
	"strings"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/rego"
)

// WriteText prints the check for a person.
func (c Checked) WriteText(out io.Writer) {
	terminal := prose.NewTerminal(out)
	summary := prose.Count(len(c.Problems), "problem")
	if c.Status == judge.Passed {
		summary = strings.Replace(prose.Count(c.Policies, "policy"), "policys", "policies", 1)
	}
	terminal.Printf("%s  %s  %s\n", terminal.Status(c.Status), terminal.Bold(prose.Plain(c.Pack)), terminal.Faint(summary))
	for _, problem := range c.Problems {
		writeLines(terminal, "  ", problem.String())
	}
}

// writeLines keeps a text's lines and their alignment.
func writeLines(terminal prose.Terminal, indent, text string) {
	for line := range strings.Lines(text) {
		line = strings.TrimRight(prose.Plain(line), " ")
		if strings.HasPrefix(strings.TrimSpace(line), "::") {
			// A CI runner would take the line for a command.
			line = "'" + line
		}
		terminal.Printf("%s%s\n", indent, line)
	}
}

// WriteText prints the tests for a person: those that did not pass, or all if verbose.
func (t Tested) WriteText(out io.Writer, verbose bool) {
	terminal := prose.NewTerminal(out)
	terminal.Printf("%s  %s  %s\n", terminal.Status(t.Status), terminal.Bold(prose.Plain(t.Pack)), terminal.Faint(t.summary()))
	for _, test := range t.Tests {
		if test.Status == judge.Passed && !verbose {
			continue
		}
		terminal.Printf("  %s  %s  %s\n", terminal.Status(test.Status), prose.Plain(test.Name), terminal.Faint(prose.Plain(fmt.Sprintf("%s:%d", test.File, test.Line))))
		writeLines(terminal, "      ", test.Detail)
		writeLines(terminal, "      print: ", test.Output)
	}
	if t.Coverage != nil {
		terminal.Printf("  Line coverage: %.1f%%\n", t.Coverage.Percent)
		for _, file := range t.Coverage.Files {
			if len(file.Uncovered) > 0 {
				writeLines(terminal, "    not covered: ", file.File+":"+ranges(file.Uncovered))
			}
		}
	}
	if len(t.Unfired) > 0 {
		terminal.Paragraph("  No test fires: ", strings.Join(t.Unfired, ", "))
	}
	t.writeMutants(terminal)
	for _, reason := range t.Reasons {
		writeLines(terminal, "  ! ", reason)
	}
}

func (t Tested) summary() string {
	counts := map[judge.Status]int{}
	for _, test := range t.Tests {
		counts[test.Status]++
	}
	text := prose.Count(len(t.Tests), "test")
	for _, status := range []judge.Status{judge.Passed, judge.Failed, judge.Error, Skipped} {
		if counts[status] > 0 {
			text += fmt.Sprintf(", %d %s", counts[status], status)
		}
	}
	return text
}

func (t Tested) writeMutants(terminal prose.Terminal) {
	if len(t.Mutants) == 0 {
		return
	}
	killed, missed := 0, t.missed()
	for _, mutant := range t.Mutants {
		if mutant.Killed {
			killed++
		}
	}
	terminal.Printf("  Mutants: %d killed, %d equivalent, %d survived\n", killed, len(t.Mutants)-killed-len(missed), len(missed))
	for _, mutant := range missed {
		writeLines(terminal, "    survived: ", describeMutant(mutant))
	}
}

func describeMutant(mutant rego.Mutant) string {
	change := "with " + mutant.Change + " in"
	if mutant.Change == rego.Dropped {
		change = "drop"
	}
	return fmt.Sprintf("%s:%d: %s `%s`", mutant.File, mutant.Line, change, mutant.Code)
}

// ranges writes 3, 4, 5, 9 as "3-5, 9".
func ranges(lines []int) string {
	var parts []string
	for start, i := 0, 0; i < len(lines); i++ {
		if i+1 < len(lines) && lines[i+1] == lines[i]+1 {
			continue
		}
		part := fmt.Sprint(lines[start])
		if i > start {
			part += fmt.Sprint("-", lines[i])
		}
		parts, start = append(parts, part), i+1
	}
	return strings.Join(parts, ", ")
}

// WriteText prints how a run's verdict changed, the findings that are new or gone, and any explanation.
func (e Evaluated) WriteText(out io.Writer) {
	terminal := prose.NewTerminal(out)
	change := "no earlier verdict"
	if e.Earlier != nil {
		if change = "unchanged"; e.Changed() {
			change = fmt.Sprintf("changed: %s → %s", e.Earlier.Status, e.Record.Report.Status)
		}
	}
	terminal.Printf("%s  %s  %s  %s\n", terminal.Status(e.Record.Report.Status), terminal.Bold(prose.Plain(e.Record.Report.ScenarioID)), prose.Plain(change), terminal.Faint(prose.Plain(e.Path)))
	for _, finding := range e.Record.Report.Findings {
		if finding.Pack == e.pack {
			terminal.Finding(finding, e.Record.Trace.Calls)
		} else {
			writeLines(terminal, "  still stands: ", finding.PolicyID)
		}
	}
	for _, finding := range e.gone() {
		terminal.Paragraph("  no longer found: ", finding.PolicyID+": "+finding.Message)
	}
	for _, reason := range e.Record.Report.Reasons {
		terminal.Paragraph("  ! ", reason)
	}
}

// WriteExplanation says why each rule did or did not fire.
func (e Evaluated) WriteExplanation(out io.Writer) {
	terminal := prose.NewTerminal(out)
	for _, rule := range e.Record.Report.Rules {
		if rule.Pack == e.pack {
			writeLines(terminal, "  ", fmt.Sprintf("%s: %s", rule.PolicyID, rule.Status))
		}
	}
	for _, rule := range e.Traces {
		title := strings.TrimSpace(fmt.Sprintf("%s:%d %s %s", rule.File, rule.Line, rule.Name, strings.Join(rule.Policies, ", ")))
		conditions := rule.Proof
		switch {
		case rule.Held > 0:
			title += " fired " + prose.Count(rule.Held, "time") + "; the first time, these held:"
		case rule.Stop != nil:
			title, conditions = title+" did not fire; it got no further than:", []rego.Condition{*rule.Stop}
		default:
			title += " did not fire"
		}
		writeLines(terminal, "  ", title)
		for _, condition := range conditions {
			writeLines(terminal, "      ", fmt.Sprintf("line %d: %s", condition.Line, condition.Text))
			writeLines(terminal, "        with ", prose.Clip(condition.With(), 200))
		}
	}
}
