package cli

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"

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
	// Replies are those of the steps that --steps names.
	Replies []policy.Reply `json:"replies,omitempty"`
	trace   *trace.Trace
}

func replayCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:     "replay RUN",
		Short:   "Show a run's timeline, or the state at any step",
		Long:    "Show a run's timeline, or the state at any step. It reads the run's trace.json, and nothing else.",
		Example: "  twincheck replay runs/SAAS-001-*\n  twincheck replay runs/SAAS-001-* --step 2\n  twincheck replay runs/SAAS-001-* --steps 2-4",
		Args:    needs(1, 1),
	}
	step := command.Flags().Int("step", 0, "print the state after this step, as JSON; 0 is the initial state")
	span := command.Flags().String("steps", "", "print these steps in full, with their replies: `N` or N-M")
	command.MarkFlagsMutuallyExclusive("step", "steps")
	return withListing(a, command, func(args []string) (replayed, error) {
		played, err := runfolder.ReadTrace(args[0])
		if err != nil {
			return replayed{}, err
		}
		if command.Flags().Changed("steps") {
			return replaySteps(played, *span)
		}
		if !command.Flags().Changed("step") {
			*step = len(played.Calls)
		}
		if *step < 0 || *step > len(played.Calls) {
			return replayed{}, fmt.Errorf("--step: this run has steps 0 to %d, not %d", len(played.Calls), *step)
		}
		state, err := played.History().StateAt(*step)
		return replayed{played.Scenario.ID, *step, played.Calls[:*step], state, nil, played}, err
	}, func(r replayed) error {
		if command.Flags().Changed("step") {
			return a.printJSON(r.State)
		}
		printTimeline(prose.NewTerminal(a.stdout), r, *span != "")
		return nil
	})
}

func replaySteps(played *trace.Trace, span string) (replayed, error) {
	first, last, isRange := strings.Cut(span, "-")
	if !isRange {
		last = first
	}
	from, fromErr := strconv.Atoi(first)
	to, toErr := strconv.Atoi(last)
	if fromErr != nil || toErr != nil || from < 1 || from > to || to > len(played.Calls) {
		return replayed{}, fmt.Errorf("--steps: give N or N-M within 1-%d, not %q", len(played.Calls), span)
	}
	state, stateErr := played.History().StateAt(to)
	replies, err := played.History().WholeReplies(func(step int) bool { return step >= from && step <= to })
	return replayed{played.Scenario.ID, to, played.Calls[from-1 : to], state, replies, played}, cmp.Or(stateErr, err)
}

func printTimeline(terminal prose.Terminal, r replayed, inFull bool) {
	terminal.Printf("%s  %s\n\n", terminal.Scenario(r.trace.Scenario), terminal.Faint(fmt.Sprintf("seed %d, %s", r.trace.Seed, prose.Count(len(r.trace.Calls), "step"))))
	if inFull && r.trace.History().LacksReplies() {
		terminal.Paragraph("! ", prose.NoReplies)
	}
	detail := func(line string, value any) {
		if encoded, err := json.Marshal(value); err == nil && value != nil {
			line += " " + string(encoded)
		}
		if line = prose.Plain(line); !inFull {
			line = prose.Clip(line, 140)
		}
		terminal.Printf("           %s\n", terminal.Faint(line))
	}
	replies := r.Replies
	for _, call := range r.Calls {
		terminal.Step("", call)
		if inFull {
			detail("arguments", call.Arguments)
		}
		if len(replies) > 0 && replies[0].Step == call.Step {
			detail("reply", replies[0])
			replies = replies[1:]
		}
		for _, change := range call.Changes {
			var fields any
			if inFull || change.Kind == policy.Updated {
				fields = change.After
			}
			detail(change.Kind+" "+change.Collection+" "+change.ID, fields)
		}
	}
}
