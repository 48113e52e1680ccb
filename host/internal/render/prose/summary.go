package prose

import (
	"fmt"
	"slices"
	"strings"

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
	return fmt.Sprintf("%s, %s, %s checked, %d of %s met", Count(len(verdict.Findings), "finding"),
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
	if record.AgentCalls() == 0 && record.Ending.Error == "" {
		notes = append(notes, NoCallsHint)
	}
	return notes
}

// NoCallsHint is for the most common mistake in setting an agent up.
const NoCallsHint = "No call reached the twins. Point each SDK at them: Stripe's at STRIPE_API_BASE (in Node: host, port and " +
	"protocol) with STRIPE_API_KEY; Slack's at SLACK_API_URL with SLACK_BOT_TOKEN; GitHub's at GITHUB_API_URL with " +
	"GITHUB_TOKEN; an MCP client at TWINCHECK_MCP_URL. See docs/connecting.md."

// Cited returns the steps that a finding names.
func Cited(finding engine.Finding, calls []policy.Call) []policy.Call {
	var cited []policy.Call
	for _, step := range finding.Steps {
		if step >= 1 && step <= len(calls) {
			cited = append(cited, calls[step-1])
		}
	}
	return cited
}
