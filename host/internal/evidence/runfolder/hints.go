package runfolder

import (
	"bytes"
	"cmp"
	"encoding/json"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/sdk/policy"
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

// hintsFile derives the hints from the findings.
func (r *Record) hintsFile() File {
	findings := prose.Advise(r.Trace.Ending, r.Report.Findings)
	hints := list{"hints", ",", len(findings), func(out *bytes.Buffer, i int) error { return encodeCompact(out, hintFor(findings[i], r.Trace.Calls)) }}
	return jsonFile(PatchHintsFile, PatchHints{SchemaVersion: PatchHintsVersion, ScenarioID: r.Trace.Scenario.ID, Reproduce: r.Reproduce}, hints)
}

func hintFor(finding engine.Finding, calls []policy.Call) Hint {
	hint := Hint{
		PolicyID: finding.PolicyID, Severity: finding.Severity, WhatHappened: finding.Message, Steps: finding.Steps, Calls: []HintCall{},
		Guard: cmp.Or(finding.Fix, finding.Recommendation), Recommendation: finding.Recommendation, Example: finding.Example,
	}
	for _, call := range prose.Cited(finding, calls) {
		hint.Calls = append(hint.Calls, HintCall{call.Step, call.Operation, call.Arguments, prose.Outcome(call)})
	}
	return hint
}
