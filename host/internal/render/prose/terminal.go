package prose

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"golang.org/x/term"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
)

const (
	lineWidth     = 100
	stepsShown    = 6
	findingsShown = 20
	// alikeShown is for each policy, once there are more than findingsShown.
	alikeShown       = 3
	outputLinesShown = 10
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
	t.Printf("%s  %s  %s\n", t.Status(verdict.Status), t.Scenario(record.Scenario), t.Faint(Summary(record, verdict)))
	crash := Crash(record.Ending, verdict.Status)
	if crash != "" {
		t.Printf("\n  %s\n", t.Bold(Plain(crash)))
		lines := slices.Collect(strings.Lines(record.Ending.Output))
		for _, line := range lines[max(0, len(lines)-outputLinesShown):] {
			t.Printf("    | %s\n", Clip(strings.TrimRight(Plain(line), " "), 300))
		}
	}
	t.Findings(Advise(record.Ending, verdict.Findings), record.Calls)
	notes := append(Beside(crash, Notes(record, verdict)), unmetFaults(record, verdict.Status)...)
	if len(notes) > 0 {
		t.Printf("\n")
	}
	for _, note := range notes {
		t.Paragraph("  ! ", note)
	}
}

// Scenario gives a scenario's id and name.
func (t Terminal) Scenario(scenario *scenarios.Scenario) string {
	return strings.TrimSpace(t.Bold(Plain(scenario.ID)) + " " + Plain(Name(scenario)))
}

// Findings prints a few findings in full. Of many, it prints the first of each policy and counts the rest.
func (t Terminal) Findings(findings []engine.Finding, calls []policy.Call) {
	groups, most := [][]engine.Finding{findings}, findingsShown
	if len(findings) > findingsShown {
		groups, most = ByPolicy(findings), alikeShown
	}
	for _, group := range groups {
		for _, finding := range group[:min(len(group), most)] {
			t.Printf("\n")
			t.Finding(finding, calls)
		}
		if more := len(group) - most; more > 0 {
			t.Printf("\n  … and %d more of %s, in policy_report.json\n", more, Plain(group[0].PolicyID))
		}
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
	t.Paragraph("    ", Clip(finding.Message, 2000))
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
