package cli

import (
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/render/formats"
)

// withResult makes a command of work that ends in a result. It adds --format, and the exit code is the status's.
func (a *app) withResult(command *cobra.Command, work func(*cobra.Command, []string) (*formats.Result, error)) *cobra.Command {
	name := command.Flags().String("format", "text", "how to print the result: "+strings.Join(formats.FormatNames(), ", "))
	completeWith(command, "format", formats.FormatNames()...)
	command.RunE = func(command *cobra.Command, args []string) error {
		format, err := formats.FindFormat(*name)
		if err != nil {
			return err
		}
		endLine := a.quoteStderr(*name)
		outcome, err := work(command, args)
		endLine()
		if out := command.Flags().Lookup("out"); err == nil && out != nil {
			err = outcome.WriteIndex(out.Value.String())
		}
		if err != nil {
			// A program that reads the output gets an answer too.
			_ = format(a.stdout, formats.Failure(err))
			return err
		}
		if err := format(a.stdout, outcome); err != nil {
			return err
		}
		return exitCode(outcome.Status.ExitCode())
	}
	return command
}

// withListing makes a command of work that ends in a value, printed as text or as JSON.
func withListing[T any](a *app, command *cobra.Command, work func([]string) (T, error), text func(T) error) *cobra.Command {
	format := command.Flags().String("format", "text", "how to print: json, text")
	completeWith(command, "format", "json", "text")
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *format != "text" && *format != "json" {
			return unknown("format", *format, []string{"json", "text"})
		}
		value, err := work(args)
		switch {
		case err != nil:
			return err
		case *format == "text":
			return text(value)
		default:
			return a.printJSON(value)
		}
	}
	return command
}

func (a *app) printJSON(value any) error {
	data, err := runfolder.Encode(value)
	if err == nil {
		_, err = a.stdout.Write(data)
	}
	return err
}

func addOutFlag(command *cobra.Command) *string {
	return command.Flags().String("out", "runs", "the `folder` that runs are written under")
}

// checkWritable finds out before an agent runs that its result could not be kept.
func checkWritable(dir string) error {
	err := os.MkdirAll(dir, 0o755)
	if err == nil {
		var probe string
		if probe, err = os.MkdirTemp(dir, ".probe"); err == nil {
			return os.Remove(probe)
		}
	}
	return fmt.Errorf("--out: %w", err)
}
