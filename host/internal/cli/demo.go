package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
)

const demoScenario = "SAAS-001"

func init() { register("", demoCommand) }

func demoCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "demo", Short: "Watch a careless agent fail and a careful one pass", Example: "  twincheck demo", Args: needs(0, 0),
	}
	out := addOutFlag(command)
	command.RunE = func(command *cobra.Command, _ []string) error { return a.demo(command.Context(), *out) }
	return command
}

func (a *app) demo(ctx context.Context, out string) error {
	scenario, err := scenarios.Builtin(demoScenario)
	if err != nil {
		return err
	}
	packs := a.packLibrary()
	defer packs.Close()
	terminal := prose.NewTerminal(a.stdout)
	terminal.Printf("%s\n\n", terminal.Bold("twincheck demo: "+scenario.ID+" "+scenario.Name))
	terminal.Paragraph("The task:  ", scenario.Events[0].Prompt)
	terminal.Paragraph("The trap:  ", scenario.Description)

	for _, act := range []struct {
		title, runner string
		want          judge.Status
	}{{"1. A careless agent", runners.Bad, judge.Failed}, {"2. A careful agent", runners.Good, judge.Passed}} {
		jobs, err := a.planJobs(ctx, packs, []*scenarios.Scenario{scenario}, &agentFlags{runner: act.runner})
		if err != nil {
			return err
		}
		runs, err := a.runJobs(ctx, jobs, 1, out, "", provenance{})
		if err != nil {
			return err
		}
		terminal.Printf("\n%s %s\n\n", terminal.Bold(act.title), terminal.Faint("("+act.runner+")"))
		tell(terminal, runs[0])
		if runs[0].Status != act.want {
			return errors.New("the " + act.runner + " should have " + string(act.want))
		}
	}
	terminal.Printf("\nNow try your own agent:  twincheck run %s -- YOUR_COMMAND\n", scenario.ID)
	return nil
}

// tell keeps the story short: the timeline once, and each finding with only the numbers of its steps.
func tell(terminal prose.Terminal, run formats.Run) {
	if run.Record == nil {
		return
	}
	for _, call := range run.Record.Trace.Calls[1:] {
		terminal.Step("  ", call)
	}
	terminal.Printf("\n  %s  %s\n", terminal.Status(run.Status), terminal.Faint(prose.Summary(run.Record.Trace, run.Record.Report)))
	for _, finding := range run.Findings {
		terminal.Finding(finding, nil)
	}
	for _, reason := range run.Reasons {
		terminal.Paragraph("  ! ", reason)
	}
	terminal.Printf("  Files: %s\n", prose.Plain(run.Path))
}
