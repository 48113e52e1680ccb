package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/packtool"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/formats"
)

func init() { register("pack", packTestCommand) }

type packTestFlags struct {
	packtool.TestOptions
	format         string
	watch, verbose bool
}

func packTestCommand(a *app) *cobra.Command {
	var flags packTestFlags
	command := &cobra.Command{
		Use:   "test [PACK...]",
		Short: "Run packs' Rego unit tests and cases",
		Long: "Runs the *_test.rego and *.case.yaml files beside each pack's modules, and the tests that its manifest lists.\n" +
			"With no PACK, tests the pack in this folder or else those in ./policy_packs.\n\n" +
			"Exit codes: 0 passed; 1 a test failed, no test fires a policy, coverage is too low or a mutant survived;\n" +
			"2 a broken pack or test.",
		Example: "  twincheck pack test refund_rules --watch\n  twincheck pack test --min-coverage 90 --mutate --format junit",
		RunE:    func(command *cobra.Command, args []string) error { return a.packTest(command.Context(), args, flags) },
	}
	command.Flags().Float64Var(&flags.MinCoverage, "min-coverage", 0, "fail under this `percentage` of Rego lines covered")
	command.Flags().BoolVar(&flags.Mutate, "mutate", false, "flip comparisons and drop conditions, and list the changes that no test notices")
	command.Flags().BoolVar(&flags.watch, "watch", false, "test again whenever a file changes")
	command.Flags().BoolVarP(&flags.verbose, "verbose", "v", false, "list the tests that pass too, with what they print")
	command.Flags().StringVar(&flags.format, "format", "text", "how to print the result: "+strings.Join(formats.FormatNames(), ", "))
	completeWith(command, "format", formats.FormatNames()...)
	return command
}

func (a *app) packTest(ctx context.Context, args []string, flags packTestFlags) error {
	format, err := formats.FindFormat(flags.format)
	if err != nil {
		return err
	}
	if inRange := flags.MinCoverage >= 0 && flags.MinCoverage <= 100; !inRange {
		return errors.New("--min-coverage is a percentage, from 0 to 100")
	}
	names, err := packtool.Expand(args)
	if err != nil {
		_ = format(a.stdout, formats.Failure(err)) // A program that reads the output gets an answer too.
		return err
	}
	endLine := a.quoteStderr(flags.format)
	tool, _, done := a.packTool()
	defer done()
	round := func() (used []string) {
		results := packResults[packtool.Tested]{Status: judge.Passed}
		for _, name := range names {
			tested := tool.Test(ctx, name, flags.TestOptions)
			results.Status, results.Packs = judge.Worst(results.Status, tested.Status), append(results.Packs, tested)
			used = append(used, tested.Files...)
		}
		endLine()
		err = results.print(a, flags.format, format, func(tested packtool.Tested) { tested.WriteText(a.stdout, flags.verbose) })
		return used
	}
	if !flags.watch {
		round()
		return err
	}
	return packtool.Watch(ctx, names, func() []string {
		defer fmt.Fprint(a.stderr, "\nWatching for changes. Ctrl-C stops.\n\n")
		return round()
	})
}
