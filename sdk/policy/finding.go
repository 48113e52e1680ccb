package policy

import "encoding/json"

// NeedsReview is the status of a finding that a rule cannot be sure of. It makes a run inconclusive.
const NeedsReview = "needs_review"

// Finding is one breach of a policy, as a module yields it.
type Finding struct {
	// PolicyID must be declared in the pack's manifest.
	PolicyID string `json:"policy_id"`
	Message  string `json:"message"`
	// Steps are the steps that caused it.
	Steps []int `json:"steps"`
	// Evidence is any JSON value that backs the message.
	Evidence json.RawMessage `json:"evidence,omitempty"`
	// Status is NeedsReview, or empty for a failure.
	Status string `json:"status,omitempty"`
	// Fix is advice for this run, with its values. The manifest's recommendation is the general form.
	Fix string `json:"fix,omitempty"`
}

// Output is what a WebAssembly module writes to standard output.
type Output struct {
	Findings []Finding `json:"findings"`
}
