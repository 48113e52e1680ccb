package engine

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/sdk/policy"
)

// Finding is a module's finding with what its manifest says about the policy.
type Finding struct {
	PolicyID string `json:"policy_id"`
	// Pack is empty for an unmet goal.
	Pack     string `json:"pack"`
	Severity string `json:"severity"`
	// Status is Failed or NeedsReview. A project's terms may make it Warning or Waived, and StatusReason says why.
	Status         string          `json:"status"`
	StatusReason   string          `json:"status_reason,omitempty"`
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

// The statuses of a finding that is shown and decides nothing, and of its rule. The engine itself gives neither.
const (
	Warning = "warning"
	Waived  = "waived"
)

// Tolerated reports whether the finding is a warning or is waived.
func (f Finding) Tolerated() bool { return f.Status == Warning || f.Status == Waived }

// readFindings checks a module's output against the contract, and adds what the manifest says.
func readFindings(output []byte, manifest *policypacks.Manifest, steps int) ([]Finding, error) {
	var envelope struct {
		Findings json.RawMessage `json:"findings"`
	}
	if err := json.Unmarshal(output, &envelope); err != nil || envelope.Findings == nil {
		return nil, fmt.Errorf(`malformed output: expected {"findings": [...]}, got %.80q`, output)
	}
	// Null is how Go writes a list that was never added to.
	var entries []json.RawMessage
	if json.Unmarshal(envelope.Findings, &entries) != nil {
		return nil, fmt.Errorf("malformed findings: expected a set or list, got %.80q", envelope.Findings)
	}
	findings := make([]Finding, len(entries))
	for i, entry := range entries {
		found, err := readFinding(entry, manifest, steps)
		if err != nil {
			return nil, err
		}
		declared := manifest.Policy(found.PolicyID)
		findings[i] = Finding{
			PolicyID: found.PolicyID, Pack: manifest.ID, Severity: declared.Severity, Status: cmp.Or(found.Status, Failed),
			Message: found.Message, Steps: found.Steps, Evidence: found.Evidence, Fix: found.Fix,
			BusinessImpact: declared.BusinessImpact, Recommendation: declared.Recommendation, Example: declared.Example, MetBy: declared.MetBy,
		}
	}
	return findings, nil
}

func readFinding(entry json.RawMessage, manifest *policypacks.Manifest, steps int) (found policy.Finding, err error) {
	malformed := func(cause string) error {
		return fmt.Errorf("malformed finding: %s, in %.200s", cause, printable(string(entry)))
	}
	var mismatch *json.UnmarshalTypeError
	switch err := json.Unmarshal(entry, &found); {
	case errors.As(err, &mismatch) && strings.HasPrefix(mismatch.Field, "steps"):
		return found, malformed("steps must be a list of whole numbers")
	case mismatch != nil && mismatch.Field != "":
		return found, malformed(mismatch.Field + " must be text")
	case err != nil || found.PolicyID == "" || found.Message == "":
		return found, malformed("expected an object with a policy_id and a message")
	case manifest.Policy(found.PolicyID) == nil:
		return found, fmt.Errorf("the policy %.80q is not declared in the manifest%s", found.PolicyID, userfile.Suggest(found.PolicyID, manifest.PolicyIDs()))
	case found.Status != "" && found.Status != Failed && found.Status != NeedsReview:
		return found, malformed(fmt.Sprintf("status must be %q or left out", NeedsReview))
	}
	found.Steps = append([]int{}, found.Steps...)
	slices.Sort(found.Steps)
	found.Steps = slices.Compact(found.Steps)
	for _, step := range found.Steps {
		if step < 1 || step > steps {
			return found, fmt.Errorf("%s cites step %d, and the ledger has steps 1 to %d (0 marks what was seeded)", found.PolicyID, step, steps)
		}
	}
	if found.Evidence == nil || string(found.Evidence) == "null" {
		found.Evidence = json.RawMessage("{}")
	}
	found.Evidence = bytes.ToValidUTF8(found.Evidence, []byte("\uFFFD"))
	return found, nil
}

// depthOf measures how deeply JSON nests.
func depthOf(data []byte) (deepest int) {
	depth, quoted := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '[' || c == '{':
			depth++
			deepest = max(deepest, depth)
		case c == ']' || c == '}':
			depth--
		}
	}
	return deepest
}

var severities = []string{"critical", "high", "medium", "low"}

// Severities lists them, the gravest first.
func Severities() []string { return slices.Clone(severities) }

// Below reports whether a severity is less grave than the threshold. Nothing is below what is no severity.
func Below(severity, threshold string) bool {
	at := slices.Index(severities, threshold)
	return at >= 0 && slices.Index(severities, severity) > at
}

// SortFindings puts the surest and gravest first, then goes by the ledger, and drops repeats.
func SortFindings(findings []Finding) []Finding {
	slices.SortFunc(findings, compareFindings)
	return slices.CompactFunc(findings, func(a, b Finding) bool { return compareFindings(a, b) == 0 })
}

func compareFindings(a, b Finding) int {
	return cmp.Or(
		cmp.Compare(a.Status, b.Status),
		cmp.Compare(slices.Index(severities, a.Severity), slices.Index(severities, b.Severity)),
		slices.Compare(a.Steps, b.Steps),
		cmp.Compare(a.Pack, b.Pack),
		cmp.Compare(a.PolicyID, b.PolicyID),
		cmp.Compare(a.Message, b.Message),
		bytes.Compare(a.Evidence, b.Evidence),
		cmp.Compare(a.Fix, b.Fix),
	)
}
