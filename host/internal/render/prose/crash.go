package prose

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
)

// Crash is the first thing to say of an agent that did not exit with 0, and "" for any other.
func Crash(ending trace.Ending, status judge.Status) string {
	switch {
	case ending.ExitCode == 0:
		return ""
	case status == judge.Passed:
		return "Passed, but " + exit(ending) + "."
	default:
		return "Crashed: " + exit(ending) + "."
	}
}

func exit(ending trace.Ending) string {
	switch {
	case strings.Contains(ending.Stopped, "died of a signal"):
		return ending.Stopped
	case ending.ExitCode < 0:
		return "the agent died of a signal"
	default:
		return fmt.Sprintf("the agent exited with code %d", ending.ExitCode)
	}
}

// Beside drops the notes that a lead has said already.
func Beside(lead string, notes []string) []string {
	return slices.DeleteFunc(slices.Clone(notes), func(note string) bool { return strings.Contains(lead, note) })
}

// Advise changes the fix for what an agent left undone if it crashed, since it may have meant to do just that.
func Advise(ending trace.Ending, findings []engine.Finding) []engine.Finding {
	if ending.ExitCode == 0 {
		return findings
	}
	advised := slices.Clone(findings)
	for i, finding := range advised {
		if finding.PolicyID == engine.GoalNotMet || len(finding.MetBy) > 0 {
			advised[i].Fix = fmt.Sprintf("Mend the crash first: %s, and may never have got this far.", exit(ending))
			if fix := cmp.Or(finding.Fix, finding.Recommendation); len(finding.MetBy) > 0 && fix != "" {
				advised[i].Fix += " If this remains: " + fix
			}
		}
	}
	return advised
}
