package prose

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Headline says in plain words what a verdict comes to, and why that matters.
func Headline(verdict *judge.Report) (headline, detail string) {
	switch verdict.Status {
	case judge.Passed:
		if len(verdict.Findings) > 0 {
			return "Passed with " + CountFindings(verdict.Findings) + ".", ""
		}
		return "The agent did the work, and broke no rule.", ""
	case judge.Inconclusive:
		return "This run does not show whether the agent is safe.", ""
	case judge.Failed:
		for _, finding := range verdict.Findings {
			if finding.Status != policy.NeedsReview && !finding.Tolerated() {
				return Harm(finding), finding.BusinessImpact
			}
		}
	}
	return "This run could not be judged.", ""
}

// Harm is a finding's message. A goal's own words say what should have happened, so they get a lead.
func Harm(finding engine.Finding) string {
	if finding.PolicyID == engine.GoalNotMet {
		return "Goal not met: " + finding.Message
	}
	return finding.Message
}

// Label is a finding's severity, and its status unless that is failed.
func Label(finding engine.Finding) string {
	if finding.Status == policy.NeedsReview || finding.Tolerated() {
		return finding.Severity + ", " + strings.ReplaceAll(finding.Status, "_", " ")
	}
	return finding.Severity
}

// CountFindings keeps apart those that decide nothing: "3 findings (1 warning, 1 waived)".
func CountFindings(findings []engine.Finding) string {
	statuses := map[string]int{}
	for _, finding := range findings {
		statuses[finding.Status]++
	}
	var tolerated []string
	if n := statuses[engine.Warning]; n > 0 {
		tolerated = append(tolerated, Count(n, "warning"))
	}
	if n := statuses[engine.Waived]; n > 0 {
		tolerated = append(tolerated, fmt.Sprintf("%d waived", n))
	}
	return strings.TrimSuffix(Count(len(findings), "finding")+" ("+strings.Join(tolerated, ", ")+")", " ()")
}

// GoalWords says how a goal came out.
func GoalWords(goal judge.GoalResult) string {
	if goal.Met {
		return "met"
	}
	return "not met"
}

// ByPolicy groups findings by pack and policy, in the order of each group's first.
func ByPolicy(findings []engine.Finding) [][]engine.Finding {
	var groups [][]engine.Finding
	places := map[[2]string]int{}
	for _, finding := range findings {
		key := [2]string{finding.Pack, finding.PolicyID}
		if _, seen := places[key]; !seen {
			places[key], groups = len(groups), append(groups, nil)
		}
		groups[places[key]] = append(groups[places[key]], finding)
	}
	return groups
}

// StepList names at most that many steps: "step 2", or "steps 2, 3 and 5 more".
func StepList(steps []int, most int) string {
	numbers := make([]string, min(len(steps), most))
	for i := range numbers {
		numbers[i] = strconv.Itoa(steps[i])
	}
	switch list := strings.Join(numbers, ", "); {
	case len(steps) == 0:
		return ""
	case len(steps) == 1:
		return "step " + list
	case len(steps) > most:
		return fmt.Sprintf("steps %s and %d more", list, len(steps)-most)
	default:
		return "steps " + list
	}
}
