package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/sdk/policy"
)

func init() { register("", replayCommand) }

// replayed is a run up to a step.
type replayed struct {
	ScenarioID string        `json:"scenario_id"`
	Step       int           `json:"step"`
	Calls      []policy.Call `json:"calls"`
	State      policy.State  `json:"state"`
	trace      *trace.Trace
}

func replayCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "replay RUN",
		Short:   "Show a run's timeline, or the state at any step",
		Long:    "Show a run's timeline, or the state at any step. It reads the run's trace.json, and nothing else.",
		Example: "  twincheck replay runs/SAAS-001-*\n  twincheck replay runs/SAAS-001-* --step 2",
		Args:    needs(1, 1),
	}
	step := command.Flags().Int("step", 0, "print the state after this step, as JSON; 0 is the initial state")
	return withListing(a, command, func(args []string) (replayed, error) {
		played, err := runfolder.ReadTrace(args[0])
		if err != nil {
			return replayed{}, err
		}
		if !command.Flags().Changed("step") {
			*step = len(played.Calls)
		}
		if *step < 0 || *step > len(played.Calls) {
			return replayed{}, fmt.Errorf("--step: this run has steps 0 to %d, not %d", len(played.Calls), *step)
		}
		state, err := played.History().StateAt(*step)
		return replayed{played.Scenario.ID, *step, played.Calls[:*step], state, played}, err
	}, func(r replayed) error {
		if command.Flags().Changed("step") {
			return a.printJSON(r.State)
		}
		printTimeline(prose.NewTerminal(a.stdout), r.trace)
		return nil
	})
}

func printTimeline(terminal prose.Terminal, played *trace.Trace) {
	terminal.Printf("%s %s  %s\n\n", terminal.Bold(prose.Plain(played.Scenario.ID)), prose.Plain(played.Scenario.Name),
		terminal.Faint(fmt.Sprintf("seed %d, %s", played.Seed, prose.Count(len(played.Calls), "step"))))
	for _, call := range played.Calls {
		terminal.Step("", call)
		for _, change := range call.Changes {
			line := change.Kind + " " + change.Collection + " " + change.ID
			if fields, err := json.Marshal(change.After); err == nil && change.Kind == policy.Updated {
				line += " " + string(fields)
			}
			terminal.Printf("           %s\n", terminal.Faint(prose.Clip(prose.Plain(line), 140)))
		}
	}
}
