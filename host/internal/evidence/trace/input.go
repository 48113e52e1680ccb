package trace

import (
	"encoding/json"
	"fmt"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Input is what packs see of the run, before a pack's own settings and service_twins apply.
func (t *Trace) Input() (*policy.Input, error) {
	input := &policy.Input{
		SchemaVersion: policy.InputVersion,
		Scenario:      policy.Scenario{ID: t.Scenario.ID, Name: t.Scenario.Name},
		Tasks:         append([]policy.Task{}, t.Tasks...),
		Facts:         json.RawMessage("{}"),
		Settings:      json.RawMessage("{}"),
		Now:           t.End,
		Calls:         append([]policy.Call{}, t.Calls...),
	}
	var err error
	if len(t.Scenario.Facts) > 0 {
		if input.Facts, err = json.Marshal(t.Scenario.Facts); err != nil {
			return nil, fmt.Errorf("facts: %w", err)
		}
	}
	if input.InitialState, err = t.StateAt(0); err != nil {
		return nil, err
	}
	if input.State, err = t.StateAt(len(t.Calls)); err != nil {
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
