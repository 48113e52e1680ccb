package cli

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/author/packtool"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

func init() { register("pack", packEvalCommand) }

func packEvalCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "eval PACK RUN...",
		Short: "Judge stored runs again with a new or changed pack",
		Long: "Judges each run with PACK, in place of any earlier version of it, and shows which verdicts change. What the\n" +
			"run's other packs and goals found still counts. RUN is a run's folder, a folder of runs or a trace.json.\n" +
			"Nothing is written. What the pack prints goes to stderr.",
		Example: "  twincheck pack eval refund_rules runs\n  twincheck pack eval refund_rules runs/ACME-001-* --explain",
		Args:    needs(2, -1),
	}
	explain := command.Flags().Bool("explain", false, "show why each Rego rule did or did not fire")
	input := command.Flags().Bool("input", false, "print the input that the pack sees, and judge nothing")
	command.MarkFlagsMutuallyExclusive("explain", "input")
	formatted := a.withResult(command, func(command *cobra.Command, args []string) (*formats.Result, error) {
		return a.packEval(command.Context(), args, *explain, func(evaluated *packtool.Evaluated) {
			if *explain {
				evaluated.WriteExplanation(a.stderr)
			}
		})
	}).RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		switch {
		case *input:
			return a.printPackInputs(command.Context(), args)
		case command.Flag("format").Value.String() == "text":
			return a.packEvalAsText(command.Context(), args, *explain)
		default:
			return formatted(command, args)
		}
	}
	return command
}

func (a *app) packEvalAsText(ctx context.Context, args []string, explain bool) error {
	changed := 0
	outcome, err := a.packEval(ctx, args, explain, func(evaluated *packtool.Evaluated) {
		if evaluated.WriteText(a.stdout); explain {
			evaluated.WriteExplanation(a.stdout)
		}
		if evaluated.Changed() {
			changed++
		}
	})
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "\n%s judged again; %s changed.\n", prose.Count(len(outcome.Runs), "run"), prose.Count(changed, "verdict"))
	return exitCode(outcome.Status.ExitCode())
}

func (a *app) packEval(ctx context.Context, args []string, explain bool, each func(*packtool.Evaluated)) (*formats.Result, error) {
	var runs []formats.Run
	err := a.eachStoredRun(ctx, args, func(tool *packtool.Tool, pack *engine.Pack, stored *packtool.StoredRun) error {
		evaluated, err := tool.Eval(ctx, pack, stored, explain)
		if err != nil {
			return err
		}
		each(evaluated)
		run := formats.NewRun(evaluated.Record, stored.Path)
		if stored.Earlier != nil {
			run.PreviousStatus = stored.Earlier.Status
		}
		runs = append(runs, run)
		return nil
	})
	return formats.Of(runs...), err
}

func (a *app) printPackInputs(ctx context.Context, args []string) error {
	return a.eachStoredRun(ctx, args, func(tool *packtool.Tool, pack *engine.Pack, stored *packtool.StoredRun) error {
		configured, err := tool.WithSettingsOf(ctx, pack, stored)
		if err != nil {
			return err
		}
		input, err := judge.InputJSON(stored.Trace, configured)
		if err != nil {
			return err
		}
		return a.printJSON(json.RawMessage(input))
	})
}

func (a *app) eachStoredRun(ctx context.Context, args []string, visit func(*packtool.Tool, *engine.Pack, *packtool.StoredRun) error) error {
	tool, library, done := a.packTool()
	defer done()
	pack, err := library.Resolve(ctx, scenarios.PackRef{Pack: args[0]})
	if err != nil {
		return err
	}
	// The pack compiles while the first run is read. A mistake in it is reported when it is used.
	go func() { _ = library.Compile(ctx, pack) }()
	for _, path := range packtool.ExpandRuns(args[1:]) {
		stored, err := packtool.ReadRun(path)
		if err == nil {
			err = visit(tool, pack, stored)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
