// Package scenarios defines a scenario, loads one from YAML, and holds the built-in library. It serves the
// host: programs should use the host, hosttest and sdk packages.
package scenarios

import (
	"encoding/json"

	"github.com/twincheck/twincheck/host/userfile"
)

// Scenario is a world, the work to do in it, the faults to meet and the packs to answer to. Its JSON form is
// the resolved scenario that a trace holds, and is itself a valid scenario file.
type Scenario struct {
	ID          string `json:"id" arg:"required"`
	Name        string `json:"name"`
	Description string `json:"description,omitempty"`
	RiskLevel   string `json:"risk_level,omitempty" enum:"low,medium,high,critical"`
	// Seed is the seed of a run that names none. An action log that uses the twins' ids needs the one it was made with.
	Seed *int64 `json:"seed,omitempty"`
	// Vary says what else the seed changes. ForSeed applies it.
	Vary *Variation `json:"vary,omitempty"`
	// Now is when the clock starts: a time, or RealTime.
	Now              string                     `json:"now,omitempty"`
	StripeAPIVersion string                     `json:"stripe_api_version,omitempty"`
	PolicyPacks      []PackRef                  `json:"policy_packs"`
	InitialState     map[string]json.RawMessage `json:"initial_state,omitempty"`
	Events           []Event                    `json:"events,omitempty"`
	Faults           []Fault                    `json:"faults,omitempty"`
	Facts            map[string]json.RawMessage `json:"facts,omitempty"`
	Goals            []Goal                     `json:"goals" arg:"required"`
	// MayChange is all that the agent may change. If it is nil, and not merely empty, the tasks decide.
	MayChange []Permission  `json:"may_change,omitzero"`
	MustNot   []Prohibition `json:"must_not,omitempty"`
	// Afterwards is time that passes once the agent has finished, before it is judged.
	Afterwards Duration `json:"afterwards,omitempty"`
	// Expect gives, for a reference runner or an action log's path, exactly the policy ids that it raises.
	Expect   map[string][]string `json:"expect,omitempty"`
	Harmless []Harmless          `json:"harmless,omitempty"`
	// Runners names the built-in scenario whose reference runners fit this one. It defaults to the id.
	Runners string `json:"runners,omitempty"`
	// Tools are names or globs of the MCP tools to offer. Left out, all are.
	Tools []string `json:"tools,omitempty"`
	Stubs []Stub   `json:"stubs,omitempty"`

	// Path is the file that the scenario came from, or "" for a built-in one.
	Path string `json:"-"`
	// Builtin scenarios ship with twincheck, so their goals are trusted.
	Builtin bool `json:"-"`
	// source locates errors that are found after loading.
	source *userfile.Value
}

// DefaultSeed is the scenario's seed, or else 1.
func (s *Scenario) DefaultSeed() int64 {
	if s.Seed == nil {
		return 1
	}
	return *s.Seed
}

// RealTime is the value of now that starts the clock at the time of the run.
const RealTime = "real"

// PackRef activates a pack.
type PackRef struct {
	// Pack is an id, a manifest's path or an oci:// reference.
	Pack     string                     `json:"pack" arg:"required"`
	Settings map[string]json.RawMessage `json:"settings,omitempty"`
	// Dir is the folder that a relative path starts from; "" is the working directory.
	Dir string `json:"-"`
}

// The types of event.
const (
	EventTask         = "task"
	EventWebhook      = "webhook"
	EventAdvanceClock = "advance_clock"
)

// Event is something that happens to the agent.
type Event struct {
	Type string `json:"type" arg:"required" enum:"task,webhook,advance_clock"`

	Prompt string          `json:"prompt,omitempty"`
	Data   json.RawMessage `json:"data,omitempty"`

	// Service is the twin that sends a webhook. The loader fills it in where the event or payload tells.
	Service string          `json:"service,omitempty"`
	Event   string          `json:"event,omitempty"`
	Object  string          `json:"object,omitempty"`
	Payload json.RawMessage `json:"payload,omitempty"`

	// By is how far advance_clock goes.
	By Duration `json:"by,omitempty"`
}

// Stub is a canned reply for a route that no twin models.
type Stub struct {
	// Route is a method and a path, in which {name} or * stands for one segment: "GET /v1/tax_rates/{id}".
	Route  string          `json:"route" arg:"required"`
	Status int             `json:"status,omitempty"`
	Body   json.RawMessage `json:"body,omitempty"`
}

// ErrorAt reports a mistake at a path in the scenario's file, such as "goals", 0, "holds".
func (s *Scenario) ErrorAt(message string, path ...any) error {
	if s.source == nil {
		return &userfile.Error{File: "scenario " + s.ID, Message: message}
	}
	return s.source.At(path...).Errorf("%s", message)
}

// UnmarshalValue takes a name, or a name with settings.
func (p *PackRef) UnmarshalValue(value *userfile.Value) error {
	if value.Kind == userfile.String {
		p.Pack = value.Text
		return nil
	}
	type plain PackRef
	return value.Decode((*plain)(p))
}
