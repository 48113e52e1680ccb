package runfolder

import (
	"cmp"
	"encoding/json"

	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// PatchHintsVersion is the schema_version of patch_hints.json.
const PatchHintsVersion = "twincheck.patch_hints.v1"

// PatchHints is patch_hints.json: what a person or a coding assistant needs in order to mend the agent.
type PatchHints struct {
	SchemaVersion string `json:"schema_version"`
	ScenarioID    string `json:"scenario_id"`
	Reproduce     string `json:"reproduce"`
	Hints         []Hint `json:"hints"`
}

// Hint is the way to mend one finding.
type Hint struct {
	PolicyID     string     `json:"policy_id"`
	Severity     string     `json:"severity"`
	WhatHappened string     `json:"what_happened"`
	Steps        []int      `json:"steps"`
	Calls        []HintCall `json:"calls"`
	// Guard is the change to make, in this run's values where the rule gives them.
	Guard          string `json:"guard"`
	Recommendation string `json:"recommendation"`
	Example        string `json:"example,omitempty"`
}

// HintCall is a cited step.
type HintCall struct {
	Step      int             `json:"step"`
	Operation string          `json:"operation"`
	Arguments json.RawMessage `json:"arguments"`
	Outcome   string          `json:"outcome"`
}

// PatchHints derives the hints from the findings.
func (r *Record) PatchHints() PatchHints {
	hints := PatchHints{SchemaVersion: PatchHintsVersion, ScenarioID: r.Trace.Scenario.ID, Reproduce: r.Reproduce, Hints: []Hint{}}
	for _, finding := range prose.Advise(r.Trace.Ending, r.Report.Findings) {
		hint := Hint{
			PolicyID: finding.PolicyID, Severity: finding.Severity, WhatHappened: finding.Message, Steps: finding.Steps, Calls: []HintCall{},
			Guard: cmp.Or(finding.Fix, finding.Recommendation), Recommendation: finding.Recommendation, Example: finding.Example,
		}
		for _, call := range prose.Cited(finding, r.Trace.Calls) {
			hint.Calls = append(hint.Calls, HintCall{call.Step, call.Operation, call.Arguments, prose.Outcome(call)})
		}
		hints.Hints = append(hints.Hints, hint)
	}
	return hints
}
