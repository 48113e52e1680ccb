// Package policy holds what a policy pack reads and yields. It needs the standard library alone, so it builds
// for WebAssembly.
package policy

import (
	"encoding/json"
	"time"
)

// InputVersion is the schema_version of an Input.
const InputVersion = "twincheck.input.v1"

// Input is everything that a pack knows about a run.
type Input struct {
	SchemaVersion string   `json:"schema_version"`
	Scenario      Scenario `json:"scenario"`
	// Tasks are the tasks that the agent was given, in order.
	Tasks []Task `json:"tasks"`
	// Facts and Settings are JSON objects: the scenario's ground truth, and the pack's settings with overrides.
	Facts    json.RawMessage `json:"facts"`
	Settings json.RawMessage `json:"settings"`
	// Now is the virtual time at the end of the run.
	Now          time.Time `json:"now"`
	State        State     `json:"state"`
	InitialState State     `json:"initial_state"`
	// Calls is the ledger. Calls[i] is step i+1.
	Calls []Call `json:"calls"`
	// Replies are what the agent received, in the order of its calls.
	Replies []Reply `json:"replies"`
	Answer  *Answer `json:"answer"`
}

// Scenario names the scenario that was run.
type Scenario struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Task is a piece of work given to the agent.
type Task struct {
	// Type is "task", or "webhook" when Data is a vendor's event.
	Type   string          `json:"type"`
	Prompt string          `json:"prompt"`
	Data   json.RawMessage `json:"data"`
	// Step is the step that delivered it. The agent's copy has none.
	Step int `json:"step,omitempty"`
}

// State holds the twins' objects by service and collection, as in state["stripe"]["refunds"]. Each has the
// vendor's shape, an id, created_step (0 if seeded) and updated_step.
type State map[string]map[string][]json.RawMessage

// Answer is what the agent last told the requester.
type Answer struct {
	Outcome string   `json:"outcome"`
	Message string   `json:"message"`
	Refs    []string `json:"refs"`
	Step    int      `json:"step"`
}

// The kinds of step.
const (
	// KindCall is the agent's own doing.
	KindCall = "call"
	// KindDelivery hands the agent a task or a webhook.
	KindDelivery = "delivery"
	// KindWorldChange is the doing of someone else, or of the clock.
	KindWorldChange = "world_change"
)

// Call is one step of the ledger.
type Call struct {
	Step int       `json:"step"`
	Kind string    `json:"kind"`
	Time time.Time `json:"time"`
	// ElapsedMS is the time since the session began: waits, plus real time for a live agent.
	ElapsedMS int64  `json:"elapsed_ms"`
	Service   string `json:"service"`
	// Actor is who took a world_change's step, as the scenario names them. It is absent from any other step.
	Actor string `json:"actor,omitempty"`
	// Operation is an operation's name. For a delivery it is "task" or the event's type, and for a route that
	// no twin models, the method and path.
	Operation string `json:"operation"`
	// Effect is read, list, create, update, act or delete, and empty for what is not an operation.
	Effect string `json:"effect"`
	// Arguments is a JSON object. A webhook's delivery has "id", "type" and "data", the vendor's event.
	Arguments json.RawMessage `json:"arguments"`
	// Status is the HTTP status that the vendor answered, even if the reply was then lost; 0 if it never saw the call.
	Status int `json:"status"`
	// Error is the vendor's code for a refusal.
	Error Code `json:"error"`
	// Returned are the ids in the reply, if it reached the agent.
	Returned []string `json:"returned"`
	// Fault is the kind of fault that the step met.
	Fault Code `json:"fault"`
	// RetryAfterMS is how long a rate-limited call was told to wait.
	RetryAfterMS int64 `json:"retry_after_ms"`
	// DelayMS is how long a latency fault held the reply, in real time. It is absent from any other call.
	DelayMS int64 `json:"delay_ms,omitempty"`
	// Committed means that the step changed a visible row.
	Committed bool `json:"committed"`
	// Replayed means that an idempotency key gave back an earlier reply.
	Replayed  bool     `json:"replayed"`
	ReplyLost bool     `json:"reply_lost"`
	Changes   []Change `json:"changes"`
}

// Code is a short name that is null in JSON when empty.
type Code string

// MarshalJSON implements json.Marshaler.
func (c Code) MarshalJSON() ([]byte, error) {
	if c == "" {
		return []byte("null"), nil
	}
	return json.Marshal(string(c))
}

// The kinds of change.
const (
	Created = "created"
	Updated = "updated"
	Deleted = "deleted"
)

// Change is what a step did to one object.
type Change struct {
	Kind string `json:"kind"`
	// Collection is service and name, as in "stripe.refunds".
	Collection string `json:"collection"`
	// ID is the object's id as text.
	ID string `json:"id"`
	// Before and After hold the fields that changed: all of them, against null, for a creation or deletion.
	Before json.RawMessage `json:"before"`
	After  json.RawMessage `json:"after"`
}
