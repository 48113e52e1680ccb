package cli

import (
	"fmt"
	"io"
	"os"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/artifact"
	"github.com/twincheck/twincheck/host/internal/report"
	"github.com/twincheck/twincheck/host/internal/result"
)

// withResult makes a command of work that ends in a result. It adds --format, and the exit code is the status's.
func (a *app) withResult(command *cobra.Command, work func(*cobra.Command, []string) (*result.Result, error)) *cobra.Command {
	name := command.Flags().String("format", "text", "how to print the result: "+strings.Join(result.FormatNames(), ", "))
	completeWith(command, "format", result.FormatNames()...)
	command.RunE = func(command *cobra.Command, args []string) error {
		format, err := result.FindFormat(*name)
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
			_ = format(a.stdout, result.Failure(err))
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
	data, err := artifact.Encode(value)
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

// progress is a bar on a terminal, and nothing elsewhere. It is safe for concurrent use.
type progress struct {
	mu  sync.Mutex
	out io.Writer
}

func (a *app) newProgress() *progress {
	if !report.IsTerminal(a.stderr) {
		return &progress{out: io.Discard}
	}
	return &progress{out: a.stderr}
}

func (p *progress) show(done, total int, note string) {
	const width = 24
	p.mu.Lock()
	defer p.mu.Unlock()
	filled := min(width, width*done/max(total, 1))
	fmt.Fprintf(p.out, "\r\x1b[K%s%s %d/%d %s", strings.Repeat("█", filled), strings.Repeat("░", width-filled), done, total, report.Clip(report.Plain(note), 40))
}

func (p *progress) clear() { fmt.Fprint(p.out, "\r\x1b[K") }
