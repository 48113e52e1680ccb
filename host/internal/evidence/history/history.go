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
func ParseInput(trace []byte) (*policy.Input, error) {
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
	return stored.Input()
}

// Input is what packs see of the run, before a pack's own settings and service_twins apply.
func (r Run) Input() (*policy.Input, error) {
	input := &policy.Input{
		SchemaVersion: policy.InputVersion,
		Scenario:      r.Scenario.Scenario,
		Tasks:         append([]policy.Task{}, r.Tasks...),
		Facts:         json.RawMessage("{}"),
		Settings:      json.RawMessage("{}"),
		Now:           r.End,
		Calls:         append([]policy.Call{}, r.Calls...),
		Replies:       append([]policy.Reply{}, r.Replies...),
	}
	var err error
	if len(r.Scenario.Facts) > 0 {
		if input.Facts, err = json.Marshal(r.Scenario.Facts); err != nil {
			return nil, fmt.Errorf("facts: %w", err)
		}
	}
	if input.InitialState, err = r.StateAt(0); err != nil {
		return nil, err
	}
	if input.State, err = r.StateAt(len(r.Calls)); err != nil {
		return nil, err
	}
	if answers := input.State["sandbox"]["answers"]; len(answers) > 0 {
		var last struct {
			policy.Answer
			CreatedStep int `json:"created_step"`
		}
		if err := json.Unmarshal(answers[len(answers)-1], &last); err != nil {
			return nil, fmt.Errorf("the answer: %w", err)
		}
		last.Step = last.CreatedStep
		input.Answer = &last.Answer
	}
	return input, nil
}
