package policy

import "encoding/json"

// Reply is what the agent received for one call. A call whose reply was lost has none.
type Reply struct {
	Step   int `json:"step"`
	Status int `json:"status,omitempty"`
	// Headers are those that bear on what to do next, such as Retry-After and Link.
	Headers map[string]string `json:"headers,omitempty"`
	// Body is the vendor's JSON without its links to itself, or a string for any other text.
	Body json.RawMessage `json:"body,omitempty"`
	// Omitted says that there was a body, which was binary or came after the run's allowance for bodies was spent.
	Omitted bool `json:"omitted,omitempty"`
	// SameAs is the earlier step that had the same body. Only a trace has it: packs get the body itself.
	SameAs int `json:"same_as,omitempty"`
}
