package packtool

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/sdk/policy"
)

// expected is a finding that a case must raise. What is left out may be anything.
type expected struct {
	PolicyID string `json:"policy_id" arg:"required"`
	Status   string `json:"status" enum:"failed,needs_review"`
	// Message is part of the message.
	Message  string          `json:"message"`
	Steps    []int           `json:"steps"`
	Evidence json.RawMessage `json:"evidence"`
}

// UnmarshalValue takes a policy id alone, too.
func (e *expected) UnmarshalValue(value *userfile.Value) error {
	if value.Kind == userfile.String {
		e.PolicyID = value.Text
		return nil
	}
	type plain expected
	return value.Decode((*plain)(e))
}

func (e expected) matches(found policy.Finding) bool {
	return e.PolicyID == found.PolicyID && strings.Contains(norm.NFC.String(found.Message), norm.NFC.String(e.Message)) &&
		(e.Status == "" || (e.Status == policy.NeedsReview) == (found.Status == policy.NeedsReview)) &&
		(e.Steps == nil || slices.Equal(asSet(e.Steps), asSet(found.Steps))) &&
		(e.Evidence == nil || sameJSON(e.Evidence, found.Evidence))
}

func asSet(steps []int) []int { return slices.Compact(slices.Sorted(slices.Values(steps))) }

func sameJSON(a, b []byte) bool {
	var first, second any
	return json.Unmarshal(a, &first) == nil && json.Unmarshal(b, &second) == nil && reflect.DeepEqual(first, second)
}

func (e expected) String() string {
	text := e.PolicyID
	if e.Status != "" {
		text += " " + e.Status
	}
	if e.Steps != nil {
		text += " steps " + strings.ReplaceAll(fmt.Sprint(e.Steps), " ", ", ")
	}
	if e.Message != "" {
		text += fmt.Sprintf(" %q", e.Message)
	}
	if e.Evidence != nil {
		text += " evidence " + string(e.Evidence)
	}
	return text
}

// expectations are all the findings that a case must raise.
type expectations struct {
	Findings []expected
	// NotApplicable are the policies whose findings the judge leaves out.
	NotApplicable []string
}

// met reports whether the findings can be paired off with those expected.
func (e expectations) met(found []policy.Finding) bool {
	if len(found) != len(e.Findings) {
		return false
	}
	// A loose expectation may take the finding that a strict one needs, so pairs can be undone.
	partner := slices.Repeat([]int{-1}, len(found))
	var pair func(want int, tried []bool) bool
	pair = func(want int, tried []bool) bool {
		for i := range found {
			if !tried[i] && e.Findings[want].matches(found[i]) {
				if tried[i] = true; partner[i] < 0 || pair(partner[i], tried) {
					partner[i] = want
					return true
				}
			}
		}
		return false
	}
	for want := range e.Findings {
		if !pair(want, make([]bool, len(found))) {
			return false
		}
	}
	return true
}

// alike reports whether two outputs of a module answer the same expectations, finding for finding.
func (e expectations) alike(before, after []byte) bool {
	answers := func(output []byte) (signatures []string) {
		var parsed policy.Output
		if json.Unmarshal(output, &parsed) != nil {
			return []string{"malformed"}
		}
		for _, found := range parsed.Findings {
			var matched []bool
			for _, want := range e.Findings {
				matched = append(matched, want.matches(found))
			}
			if !slices.Contains(e.NotApplicable, found.PolicyID) {
				signatures = append(signatures, fmt.Sprint(matched))
			}
		}
		slices.Sort(signatures)
		return signatures
	}
	return slices.Equal(answers(before), answers(after))
}

// contrast sets what was expected beside what was found.
func (e expectations) contrast(found []policy.Finding) string {
	var want, got []string
	for _, finding := range e.Findings {
		want = append(want, finding.String())
	}
	withEvidence := slices.ContainsFunc(e.Findings, func(f expected) bool { return f.Evidence != nil })
	for _, finding := range found {
		shown := expected{PolicyID: finding.PolicyID, Message: finding.Message, Steps: finding.Steps}
		if finding.Status != string(judge.Failed) {
			shown.Status = finding.Status
		}
		if withEvidence {
			shown.Evidence = finding.Evidence
		}
		got = append(got, shown.String())
	}
	column := func(label string, lines []string) string {
		if len(lines) == 0 {
			return label + "no findings"
		}
		return label + strings.Join(lines, "\n"+strings.Repeat(" ", len(label)))
	}
	return column("expected: ", want) + "\n" + column("actual:   ", got)
}
