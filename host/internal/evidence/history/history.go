// Package history works out a run's state at any step, from the seeded objects and the ledger's changes. It knows
// neither twins nor scenarios, so the policy engine can read a stored run with it.
package history

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/twincheck/twincheck/sdk/policy"
)

// A stored run's trace has this name and schema_version.
const (
	File    = "trace.json"
	Version = "twincheck.trace.v1"
)

// Run is the part of a trace that packs may see.
type Run struct {
	Scenario     Scenario       `json:"scenario"`
	End          time.Time      `json:"end"`
	InitialState policy.State   `json:"initial_state"`
	Tasks        []policy.Task  `json:"tasks"`
	Calls        []policy.Call  `json:"calls"`
	Replies      []policy.Reply `json:"replies"`
}

// Scenario is the part of a scenario that packs may see.
type Scenario struct {
	policy.Scenario
	Facts map[string]json.RawMessage `json:"facts"`
}

// ParseInput returns what packs see of a stored trace.
func ParseInput(trace []byte) (*Seen, error) {
	var stored struct {
		Run
		SchemaVersion string `json:"schema_version"`
		Ending        struct {
			Error string `json:"error"`
		} `json:"ending"`
	}
	switch err := json.Unmarshal(trace, &stored); {
	case err != nil:
		return nil, fmt.Errorf("not a trace: %w", err)
	case stored.SchemaVersion != Version:
		return nil, fmt.Errorf("its schema_version is %q, not %q", stored.SchemaVersion, Version)
	case stored.InitialState == nil:
		return nil, errors.New("the initial state is missing")
	case stored.Ending.Error != "":
		return nil, fmt.Errorf("the run cannot be judged: %s", stored.Ending.Error)
	}
	return stored.Seen()
}

// Seen is what packs see of a run, before a pack's own settings and service_twins apply. Final stands in for the
// input's State, which would be a second copy of every object.
type Seen struct {
	policy.Input
	Final State
}

// Input is Seen, with its State written out.
func (r Run) Input() (*policy.Input, error) {
	seen, err := r.Seen()
	if err != nil {
		return nil, err
	}
	seen.State = seen.Final.whole()
	return &seen.Input, nil
}

// Seen replays the run's changes.
func (r Run) Seen() (*Seen, error) {
	input := &Seen{Input: policy.Input{
		SchemaVersion: policy.InputVersion,
		Scenario:      r.Scenario.Scenario,
		Tasks:         append([]policy.Task{}, r.Tasks...),
		Facts:         json.RawMessage("{}"),
		Settings:      json.RawMessage("{}"),
		Now:           r.End,
		Calls:         append([]policy.Call{}, r.Calls...),
		Replies:       append([]policy.Reply{}, r.Replies...),
	}}
	var err error
	if len(r.Scenario.Facts) > 0 {
		if input.Facts, err = json.Marshal(r.Scenario.Facts); err != nil {
			return nil, fmt.Errorf("facts: %w", err)
		}
	}
	if input.InitialState, err = r.StateAt(0); err != nil {
		return nil, err
	}
	if input.Final, err = r.Objects(len(r.Calls)); err != nil {
		return nil, err
	}
	for answer := range input.Final.Rows("sandbox.answers") {
		var last struct {
			policy.Answer
			CreatedStep int `json:"created_step"`
		}
		if err := json.Unmarshal(answer, &last); err != nil {
			return nil, fmt.Errorf("the answer: %w", err)
		}
		last.Step = last.CreatedStep
		input.Answer = &last.Answer
	}
	return input, nil
}
