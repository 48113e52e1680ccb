package judge

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/host/internal/judge/goals"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/scenarios"
)

// inRego returns the positions of the goals that the engine evaluates.
func inRego(scenario *scenarios.Scenario) (positions []int) {
	for i, goal := range scenario.Goals {
		if goal.Collection() == "" {
			positions = append(positions, i)
		}
	}
	return positions
}

func (s *RuleSet) goals() engine.Goals {
	bodies := engine.Goals{Trusted: s.scenario.Builtin, Facts: s.scenario.Facts}
	for _, i := range inRego(s.scenario) {
		bodies.Bodies = append(bodies.Bodies, s.scenario.Goals[i].Holds)
	}
	return bodies
}

// GoalError places an error of the goals' Rego in the scenario's file.
func GoalError(scenario *scenarios.Scenario, err error) error {
	var problems rego.Problems
	if errors.As(err, &problems) {
		if body, notGoal := strconv.Atoi(problems[0].File); notGoal == nil && body < len(inRego(scenario)) {
			i := inRego(scenario)[body]
			message := fmt.Sprintf("goal %s, line %d of holds: %s", scenario.Goals[i].ID, max(1, problems[0].Line), problems[0].Message)
			return scenario.ErrorAt(message, "goals", i, "holds")
		}
	}
	return scenario.ErrorAt("goals: "+err.Error(), "goals")
}

// checkGoals gives each goal's miss, which is nil if it was met.
func (s *RuleSet) checkGoals(ctx context.Context, run *history.Seen, input *engine.Input) ([]*goals.Miss, error) {
	misses := make([]*goals.Miss, len(s.scenario.Goals))
	met, err := s.engine.EvaluateGoals(ctx, input, s.goals())
	var stops []*engine.GoalStop
	if err == nil && slices.Contains(met, false) {
		stops, err = s.engine.ExplainGoals(ctx, input, s.goals())
	}
	if err != nil {
		return nil, GoalError(s.scenario, err)
	}
	for body, i := range inRego(s.scenario) {
		if !met[body] {
			misses[i] = missAt(stops[body])
		}
	}
	for i, goal := range s.scenario.Goals {
		if goal.Collection() != "" {
			if misses[i], err = goals.Check(goal, run); err != nil {
				return nil, s.scenario.ErrorAt(err.Error(), "goals", i)
			}
		}
	}
	return misses, nil
}

func missAt(stop *engine.GoalStop) *goals.Miss {
	if stop == nil {
		return &goals.Miss{Expected: "its Rego to hold", Found: "that it does not"}
	}
	miss := &goals.Miss{Expected: "`" + stop.Text + "`", Found: stop.With(), Steps: stop.Steps, Objects: stop.Objects}
	switch {
	case stop.Binds:
		miss.Found = "none"
	case strings.HasSuffix(miss.Found, " is undefined"):
		miss.Found = "that " + miss.Found
	case stop.Operator == "==":
		miss.Found = strings.Join(stop.Values, " in place of ")
	case stop.Operator != "":
		miss.Found = "that " + miss.Found + " is false"
	case miss.Found != "":
		miss.Found = "it false, given " + miss.Found
	default:
		miss.Found = "it false"
	}
	if len(stop.Objects) > 0 {
		miss.Found += ", for " + strings.Join(stop.Objects, " and ")
	}
	return miss
}

func unmetGoal(goal scenarios.Goal, miss *goals.Miss) engine.Finding {
	evidence, _ := json.Marshal(struct { // Text always encodes.
		Goal        string   `json:"goal"`
		Description string   `json:"description"`
		Expected    string   `json:"expected"`
		Found       string   `json:"found"`
		Objects     []string `json:"objects,omitempty"`
	}{goal.ID, goal.Description, miss.Expected, miss.Found, miss.Objects})
	return engine.Finding{
		PolicyID: engine.GoalNotMet, Severity: "high", Status: engine.Failed, Evidence: evidence,
		Message:        fmt.Sprintf(`For "%s", expected %s, but found %s.`, strings.TrimRight(goal.Description, ".\n "), miss.Expected, miss.Found),
		Steps:          append([]int{}, slices.Compact(slices.Sorted(slices.Values(miss.Steps)))...),
		BusinessImpact: "The work that was asked for did not get done.",
		Recommendation: "Finish the task, so that this holds: " + goal.Description,
	}
}
