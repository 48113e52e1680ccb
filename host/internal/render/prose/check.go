package prose

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
)

// GitHub takes 65,535 bytes of summary, and these keep one within that at five bytes a character.
const (
	checkRows  = 12
	checkNotes = 5
	checkWidth = 350
)

// Heading is the first line of a Markdown page. Every version writes it alike, so that any can check it.
func Heading(subject string, status judge.Status) string {
	return fmt.Sprintf("# %s: %s\n", Escape(Clip(subject, checkWidth)), Escape(string(status)))
}

// CheckSummary is the short Markdown for a pull request: the verdict, and each policy that was broken.
func CheckSummary(subject string, status judge.Status, counts string, findings []engine.Finding, notes []string) string {
	brief := func(text string) string { return Escape(Clip(text, checkWidth)) }
	var page strings.Builder
	fmt.Fprintf(&page, "%s\n%s.\n", Heading(subject, status), brief(counts))
	for _, note := range notes[:min(len(notes), checkNotes)] {
		fmt.Fprintf(&page, "\n> %s\n", brief(note))
	}
	groups := ByPolicy(findings)
	if len(groups) > 0 {
		page.WriteString("\n| Finding | What happened | Fix |\n|---|---|---|\n")
	}
	for _, group := range groups[:min(len(groups), checkRows)] {
		first := group[0]
		what := brief(Harm(first))
		if len(first.Steps) > 0 {
			what += " (" + StepList(first.Steps, stepsShown) + ")"
		}
		if len(group) > 1 {
			what += fmt.Sprintf(" And %d more like it.", len(group)-1)
		}
		label := first.Severity
		if first.Tolerated() {
			label, what = Label(first), what+" "+Escape(Clip(first.StatusReason, checkWidth/2))
		}
		fmt.Fprintf(&page, "| %s (%s) | %s | %s |\n", code(Clip(first.PolicyID, 100)), brief(label), what, brief(cmp.Or(first.Fix, first.Recommendation)))
	}
	if more := len(groups) - checkRows; more > 0 {
		fmt.Fprintf(&page, "\npolicy_report.json has the findings of %d more rules.\n", more)
	}
	return page.String()
}
