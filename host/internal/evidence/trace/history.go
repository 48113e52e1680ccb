package trace

import (
	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/sdk/policy"
)

// History gives the run's objects and state at any step, and the input that packs read.
func (t *Trace) History() history.Run {
	scenario := history.Scenario{Scenario: policy.Scenario{ID: t.Scenario.ID, Name: t.Scenario.Name}, Facts: t.Scenario.Facts}
	return history.Run{Scenario: scenario, End: t.End, InitialState: t.InitialState, Tasks: t.Tasks, Calls: t.Calls, Replies: t.Replies}
}
