// Package runners holds the reference agents: for each built-in scenario, one that makes its mistake and one
// that does not. They use only what any agent can reach. It serves the host: programs should use the host,
// hosttest and sdk packages.
package runners

import (
	"cmp"
	"fmt"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
)

// The names of a scenario's two runners.
const (
	Bad  = "bad_runner"
	Good = "good_runner"
)

// Runner is a reference agent.
type Runner func(*agent)

var byScenario = map[string]map[string]Runner{}

// register is called by each scenario's file, as it initialises.
func register(scenarioID string, bad, good Runner) {
	byScenario[scenarioID] = map[string]Runner{Bad: bad, Good: good}
}

// Find returns one of a scenario's runners.
func Find(scenario *scenarios.Scenario, name string) (Runner, error) {
	if name != Bad && name != Good {
		return nil, fmt.Errorf("unknown runner %q%s", name, userfile.Suggest(name, []string{Bad, Good}))
	}
	runner := byScenario[cmp.Or(scenario.Runners, scenario.ID)][name]
	if runner == nil {
		return nil, fmt.Errorf("%s has no reference runners; drive it with --actions FILE or -- COMMAND", scenario.ID)
	}
	return runner, nil
}

// Run plays the runner over a transport, and returns the transport's first error.
func (r Runner) Run(transport Transport) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			stop, stopped := cause.(stopRunner)
			if !stopped {
				panic(cause)
			}
			err = stop.err
		}
	}()
	r(&agent{transport})
	return nil
}

// stopRunner unwinds a runner whose transport has failed, so that runners need no error plumbing.
type stopRunner struct{ err error }
