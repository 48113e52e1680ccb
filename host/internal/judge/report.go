// Package judge finds a scenario's packs, and turns what the engine makes of a trace into a verdict.
// It knows no pack's policy ids.
package judge

import (
	"encoding/json"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/judge/scope"
)

// ReportVersion is the schema_version of policy_report.json.
const ReportVersion = "twincheck.policy_report.v1"

// OwnPolicies are the ids of the findings that come from a scenario, and from no pack.
var OwnPolicies = []string{engine.GoalNotMet, scope.OutOfScope, scope.ProhibitionBroken}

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
	PolicyPacks []string         `json:"policy_packs"`
	Findings    []engine.Finding `json:"findings"`
	// Rules lists every rule evaluated, and Goals every goal.
	Rules []engine.Rule `json:"rules"`
	Goals []GoalResult  `json:"goals"`
	// Changes accounts for every change that the agent made. It is left out if there was none.
	Changes []scope.Change `json:"changes,omitempty"`
	// Terms is left out if there was no threshold, waiver or setting of a project's.
	Terms *Terms `json:"terms,omitempty"`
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
	// Superseded marks a built-in pack as an earlier build had it, when a stored session began.
	Superseded bool `json:"superseded,omitempty"`
}
