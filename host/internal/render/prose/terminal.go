package prose

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"strings"

	"golang.org/x/term"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/sdk/policy"
)

const (
	lineWidth     = 100
	stepsShown    = 6
	findingsShown = 20
)

// Terminal prints for a person, in colour only if it writes to a terminal.
type Terminal struct {
	out    io.Writer
	colour bool
}

// NewTerminal prints to out.
func NewTerminal(out io.Writer) Terminal {
	return Terminal{out, IsTerminal(out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"}
}

// IsTerminal reports whether a person is probably watching out.
func IsTerminal(out io.Writer) bool {
	file, isFile := out.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

func (t Terminal) paint(code, text string) string {
	if !t.colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

// Bold marks text as a heading.
func (t Terminal) Bold(text string) string { return t.paint("1", text) }

// Faint marks text as a detail.
func (t Terminal) Faint(text string) string { return t.paint("2", text) }

// Status gives a verdict in capitals and its colour.
func (t Terminal) Status(status judge.Status) string {
	code := map[judge.Status]string{judge.Passed: "1;32", judge.Inconclusive: "1;33"}[status]
	return t.paint(cmp.Or(code, "1;31"), strings.ToUpper(string(status)))
}

// Printf prints the product's own words. Anything else goes through Plain first.
func (t Terminal) Printf(format string, args ...any) { fmt.Fprintf(t.out, format, args...) }

// Paragraph prints anyone's text after a lead, wrapped and hanging.
func (t Terminal) Paragraph(lead, text string) {
	line, width, indent := lead, len([]rune(lead)), len([]rune(lead))
	for _, word := range strings.Fields(Plain(text)) {
		length := len([]rune(word))
		if width > indent && width+1+length > lineWidth {
			t.Printf("%s\n", line)
			line, width = strings.Repeat(" ", indent), indent
		}
		if width > indent {
			line, width = line+" ", width+1
		} else if strings.HasPrefix(word, "::") {
			// A CI runner takes a line that starts so for a command, however it is indented.
			word = "'" + word
		}
		line, width = line+word, width+length
	}
	t.Printf("%s\n", line)
}

// Step prints one step of the ledger.
func (t Terminal) Step(indent string, call policy.Call) {
	t.Printf("%sstep %-3d %s %s\n", indent, call.Step, Plain(Action(call)), t.Faint(Clip(Plain(Arguments(call)), 160)))
	if outcome := Plain(Outcome(call)); call.Error != "" || call.Fault != "" {
		t.Printf("%s         → %s\n", indent, t.paint("33", outcome))
	} else if outcome != "" {
		t.Printf("%s         → %s\n", indent, outcome)
	}
}

// Verdict prints a run's status, each finding with the calls that caused it and the fix, and what else bears on it.
func (t Terminal) Verdict(record *trace.Trace, verdict *judge.Report) {
	t.Printf("%s  %s %s  %s\n", t.Status(verdict.Status), t.Bold(Plain(record.Scenario.ID)), Plain(record.Scenario.Name), t.Faint(Summary(record, verdict)))
	for i, finding := range verdict.Findings {
		if i == findingsShown {
			t.Printf("\n  … and %d more, in policy_report.json\n", len(verdict.Findings)-i)
			break
		}
		t.Printf("\n")
		t.Finding(finding, record.Calls)
	}
	notes := Notes(record, verdict)
	if len(notes) > 0 {
		t.Printf("\n")
	}
	for _, note := range notes {
		t.Paragraph("  ! ", note)
	}
}

// Finding prints one finding, with the steps of calls that it cites.
func (t Terminal) Finding(finding engine.Finding, calls []policy.Call) {
	mark, label := t.paint("31", "✗"), Label(finding)
	if finding.Status == policy.NeedsReview {
		mark = t.paint("33", "?")
	} else if finding.Tolerated() {
		mark = t.paint("33", "~")
	}
	t.Printf("  %s %s %s\n", mark, t.Bold(Plain(finding.PolicyID)), t.Faint("("+Plain(label)+")"))
	t.Paragraph("    ", finding.Message)
	if finding.Tolerated() {
		t.Paragraph("    ", finding.StatusReason)
	}
	for i, call := range Cited(finding, calls) {
		if i == stepsShown {
			t.Printf("      … and %s more\n", Count(len(finding.Steps)-i, "step"))
			break
		}
		t.Step("      ", call)
	}
	if fix := cmp.Or(finding.Fix, finding.Recommendation); fix != "" {
		t.Paragraph("    Fix: ", fix)
	}
	// The lines to paste into a scenario keep their shape, so they are neither wrapped nor indented.
	if finding.Pack == "" {
		for line := range strings.Lines(finding.Example) {
			t.Printf("%s\n", Plain(strings.TrimRight(line, "\n")))
		}
	}
}
