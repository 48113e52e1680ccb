package prose

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Summary counts what was done and what was checked.
func Summary(record *trace.Trace, verdict *judge.Report) string {
	met := 0
	for _, goal := range verdict.Goals {
		if goal.Met {
			met++
		}
	}
	return fmt.Sprintf("%s, %s, %s checked, %d of %s met", CountFindings(verdict.Findings),
		Count(record.AgentCalls(), "call"), Count(len(verdict.Rules)-len(rulesThatAre(verdict, engine.NotApplicable, engine.Errored)), "rule"), met, Count(len(verdict.Goals), "goal"))
}

func rulesThatAre(verdict *judge.Report, statuses ...string) (ids []string) {
	for _, rule := range verdict.Rules {
		if slices.Contains(statuses, rule.Status) {
			ids = append(ids, rule.PolicyID)
		}
	}
	return ids
}

// Notes are what a reader must know beside the findings.
func Notes(record *trace.Trace, verdict *judge.Report) []string {
	notes := append([]string{}, verdict.Reasons...)
	if ids := rulesThatAre(verdict, engine.NotApplicable); len(ids) > 0 {
		notes = append(notes, "Not checked, for want of the facts that they require: "+strings.Join(ids, ", ")+".")
	}
	if ids := rulesThatAre(verdict, engine.Errored); len(ids) > 0 {
		notes = append(notes, "Not checked, because of an error: "+strings.Join(ids, ", ")+".")
	}
	if stubbed := record.Ending.Stubbed; len(stubbed) > 0 {
		notes = append(notes, "Answered by a stub, so not judged: "+strings.Join(stubbed, ", ")+".")
	}
	if record.MaskedSecrets > 0 {
		notes = append(notes, "The agent sent something that looks like a live key. It is masked in this run's files.")
	}
	if ending := record.Ending; ending.WatchedMS > 0 {
		notes = append(notes, fmt.Sprintf("The agent was watched for %.1fs, and stopped once it had been quiet for %s. If it pauses for longer, raise --settle.",
			float64(ending.WatchedMS)/1000, time.Duration(ending.QuietMS)*time.Millisecond))
	}
	if ending := record.Ending; record.AgentCalls() == 0 && ending.Error == "" && len(ending.Refused)+len(ending.Anonymous) == 0 {
		notes = append(notes, NoCallsHint)
	}
	return notes
}

// NoReplies is for a run that was stored before replies were recorded.
const NoReplies = "This run has no recorded replies: an earlier twincheck stored it. Run it again to see what the agent was told."

// NoCallsHint is for the most common mistake in setting an agent up.
const NoCallsHint = "No call reached the twins. Node, Python, gh, git and curl are redirected to them, unless --no-redirect is given. " +
	"Point any other client at STRIPE_API_BASE, SLACK_API_URL, GITHUB_API_URL or TWINCHECK_MCP_URL. See docs/connecting.md."

// Cited returns the steps that a finding names.
func Cited(finding engine.Finding, calls []policy.Call) []policy.Call {
	cited := make([]policy.Call, 0, len(finding.Steps))
	for _, step := range finding.Steps {
		if step >= 1 && step <= len(calls) {
			cited = append(cited, calls[step-1])
		}
	}
	return cited
}
