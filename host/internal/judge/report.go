// Package judge loads policy packs and turns a trace into a verdict. It knows no pack's policy ids.
package judge

import "encoding/json"

// ReportVersion is the schema_version of policy_report.json.
const ReportVersion = "twincheck.policy_report.v1"

// GoalNotMet is the policy id of an unmet goal.
const GoalNotMet = "goal_not_met"

// Status is a verdict.
type Status string

// The verdicts, from best to worst.
const (
	Passed       Status = "passed"
	Inconclusive Status = "inconclusive"
	Failed       Status = "failed"
	Error        Status = "error"
)

// ExitCode is the code that the command line ends with. An unknown status counts as an error.
func (s Status) ExitCode() int {
	switch s {
	case Passed:
		return 0
	case Failed:
		return 1
	case Inconclusive:
		return 3
	default:
		return 2
	}
}

// Worst returns the worse of two verdicts.
func Worst(a, b Status) Status {
	for _, status := range []Status{Error, Failed, Inconclusive} {
		if a == status || b == status {
			return status
		}
	}
	return a
}

// Report is policy_report.json. Its lists are never null.
type Report struct {
	SchemaVersion string `json:"schema_version"`
	ScenarioID    string `json:"scenario_id"`
	Status        Status `json:"status"`
	// Reasons say, in plain words, what else bears on the status: errors, and what made the run inconclusive.
	Reasons []string `json:"reasons"`
	// PolicyPacks are the ids of the packs that ran.
	PolicyPacks []string  `json:"policy_packs"`
	Findings    []Finding `json:"findings"`
	// Rules lists every rule evaluated, and Goals every goal.
	Rules []RuleResult `json:"rules"`
	Goals []GoalResult `json:"goals"`
}

// Finding is a module's finding with what its manifest says about the policy.
type Finding struct {
	PolicyID string `json:"policy_id"`
	// Pack is empty for an unmet goal.
	Pack     string `json:"pack"`
	Severity string `json:"severity"`
	// Status is "failed" or policy.NeedsReview.
	Status         string          `json:"status"`
	Message        string          `json:"message"`
	Steps          []int           `json:"steps"`
	Evidence       json.RawMessage `json:"evidence"`
	BusinessImpact string          `json:"business_impact"`
	Recommendation string          `json:"recommendation"`
	// Fix is the rule's advice for this run, and Example the manifest's short example of the guard.
	Fix     string `json:"fix,omitempty"`
	Example string `json:"example,omitempty"`
	// MetBy is the manifest's list of the operations that would have met the policy.
	MetBy []string `json:"met_by,omitempty"`
}

// RuleResult is how one policy came out.
type RuleResult struct {
	PolicyID    string `json:"policy_id"`
	Pack        string `json:"pack"`
	Severity    string `json:"severity"`
	Description string `json:"description"`
	// Status is passed, failed, needs_review, not_applicable or error.
	Status string `json:"status"`
}

// GoalResult is how one goal came out.
type GoalResult struct {
	ID          string `json:"id"`
	Description string `json:"description"`
	Met         bool   `json:"met"`
}

// PackRecord identifies a pack that judged a run, well enough to find it again.
type PackRecord struct {
	ID      string `json:"id"`
	Version string `json:"version"`
	// Digest is "sha256:" and a hash of the manifest and every module.
	Digest string `json:"digest"`
	// Source is the built-in id, the oci:// reference, or the manifest's path.
	Source   string                     `json:"source"`
	Settings map[string]json.RawMessage `json:"settings,omitempty"`
}
