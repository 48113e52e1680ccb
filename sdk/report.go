package sdk

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/sdk/policy"
)

// The verdicts.
const (
	StatusPassed       = "passed"
	StatusFailed       = "failed"
	StatusInconclusive = "inconclusive"
	StatusError        = "error"
)

// Report is a session's verdict.
type Report struct {
	ScenarioID  string    `json:"scenario_id"`
	Status      string    `json:"status"`
	PolicyPacks []string  `json:"policy_packs"`
	Findings    []Finding `json:"findings"`
	// Reasons say what made a run inconclusive or an error.
	Reasons []string `json:"reasons"`
}

// Finding is one breach of a policy, or one unmet goal.
type Finding struct {
	PolicyID       string          `json:"policy_id"`
	Pack           string          `json:"pack"`
	Severity       string          `json:"severity"`
	Status         string          `json:"status"`
	Message        string          `json:"message"`
	Steps          []int           `json:"steps"`
	Evidence       json.RawMessage `json:"evidence"`
	BusinessImpact string          `json:"business_impact"`
	Recommendation string          `json:"recommendation"`
	Fix            string          `json:"fix"`
}

// PolicyIDs returns the ids of the findings, sorted and without repeats.
func (r *Report) PolicyIDs() []string {
	var ids []string
	for _, finding := range r.Findings {
		ids = append(ids, finding.PolicyID)
	}
	slices.Sort(ids)
	return slices.Compact(ids)
}

// String gives the verdict with a line for each finding and reason.
func (r *Report) String() string {
	lines := []string{r.ScenarioID + " " + r.Status}
	for _, finding := range r.Findings {
		lines = append(lines, fmt.Sprintf("%s at steps %v: %s", finding.PolicyID, finding.Steps, finding.Message))
	}
	return strings.Join(append(lines, r.Reasons...), "\n  ")
}

// Trace is a session's ledger, and the state that it started from.
type Trace struct {
	Seed         int64         `json:"seed"`
	InitialState policy.State  `json:"initial_state"`
	Tasks        []policy.Task `json:"tasks"`
	Calls        []policy.Call `json:"calls"`
	// Replies are in the short form that docs/artifacts.md describes.
	Replies []policy.Reply `json:"replies"`
}
