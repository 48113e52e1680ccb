package engine

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"

	"github.com/twincheck/twincheck/rego"
)

// GoalNotMet is the policy id of an unmet goal. No pack may declare it.
const GoalNotMet = "goal_not_met"

// Goals are conditions on a run that belong to no pack.
type Goals struct {
	// Bodies are Rego rule bodies over the whole input. A mistake in one has its position, from 0, as its file.
	Bodies []string
	// Trusted goals run in this process, with no limit on memory.
	Trusted bool
	// Facts are the run's, if they are known beforehand, so that the goals are checked against them too.
	Facts map[string]json.RawMessage
}

// CompileGoals reports whatever would keep the goals from being evaluated.
func (e *Engine) CompileGoals(ctx context.Context, goals Goals) error {
	_, err := e.compileGoals(ctx, goals, false)
	return err
}

func (e *Engine) compileGoals(ctx context.Context, goals Goals, explain bool) ([]module, error) {
	if len(goals.Bodies) == 0 {
		return nil, nil
	}
	key := fmt.Sprintf("goals %t %t %x", goals.Trusted, explain, sha256.Sum256(fmt.Appendf(nil, "%q %s", goals.Bodies, goals.Facts)))
	return e.compileOnce(ctx, key, func(ctx context.Context) ([]module, error) {
		spec := rego.Spec{Goals: goals.Bodies, Explain: explain, Declared: &rego.Declared{Facts: goals.Facts}}
		compiled, err := e.compileRego(ctx, key, spec, goals.Trusted)
		if err != nil {
			return nil, err
		}
		modules := []module{compiled}
		if mistakes := inspectionOf(modules).Problems; len(mistakes) > 0 {
			return nil, mistakes
		}
		return modules, nil
	})
}

// EvaluateGoals says whether each goal holds.
func (e *Engine) EvaluateGoals(ctx context.Context, input *Input, goals Goals) (met []bool, err error) {
	err = e.runGoals(ctx, input, goals, false, &met)
	return met, err
}

// GoalStop is the furthest condition of a goal that failed, with its values and the objects and steps at hand.
type GoalStop = rego.GoalStop

// ExplainGoals says where each goal stopped, or gives nil for one that holds. It is slower than EvaluateGoals.
func (e *Engine) ExplainGoals(ctx context.Context, input *Input, goals Goals) (stops []*GoalStop, err error) {
	err = e.runGoals(ctx, input, goals, true, &stops)
	return stops, err
}

func (e *Engine) runGoals(ctx context.Context, input *Input, goals Goals, explain bool, into any) error {
	modules, err := e.compileGoals(ctx, goals, explain)
	if err != nil || modules == nil {
		return err
	}
	logs, flush := e.logsFor("goals")
	defer flush()
	return recovered(func() error {
		seen := view{shared: input.root, settings: settingsPart(json.RawMessage("{}")), conversions: conversions{}}
		seen.planFor(modules)
		output, err := modules[0].evaluate(ctx, seen, logs)
		if err != nil {
			return err
		}
		return json.Unmarshal(output, into)
	})
}
