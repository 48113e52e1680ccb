package cli

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/twins"
)

func addLimitFlags(flags *pflag.FlagSet, l *limits.Limits) {
	flags.Var((*sizeFlag)(&l.RequestBytes), "max-request-size", "largest request body")
	flags.Var((*sizeFlag)(&l.FileBytes), "max-file-size", "largest scenario or manifest, after aliases")
	flags.Var((*sizeFlag)(&l.ActionLogBytes), "max-action-log-size", "largest action log")
	flags.Var((*countFlag)(&l.Calls), "max-calls", "most calls in a session")
	flags.Var((*sizeFlag)(&l.StateBytes), "max-state-size", "most that the twins' state may grow in a session")
	flags.Var((*countFlag)(&l.Nesting), "max-nesting", "deepest nesting in a file or in arguments")
	flags.Var((*sizeFlag)(&l.ModuleBytes), "max-module-size", "largest Wasm module")
	flags.Var((*durationFlag)(&l.PackTime), "pack-timeout", "most CPU time for one evaluation of one pack")
	flags.Var((*sizeFlag)(&l.PackMemory), "pack-memory", "most memory for one pack")
	flags.Var((*sizeFlag)(&l.PackOutput), "max-pack-output", "most output from one pack")
}

// sizeFlag is a positive number of bytes.
type sizeFlag int64

func (*sizeFlag) Type() string     { return "size" }
func (f *sizeFlag) String() string { return humanize.IBytes(uint64(*f)) }
func (f *sizeFlag) Set(text string) error {
	size, err := humanize.ParseBytes(text)
	if err != nil || size == 0 || size > 1<<50 {
		return errors.New("want a size such as 512KiB or 8MiB")
	}
	*f = sizeFlag(size)
	return nil
}

// countFlag is a positive whole number.
type countFlag int

func (*countFlag) Type() string     { return "count" }
func (f *countFlag) String() string { return strconv.Itoa(int(*f)) }
func (f *countFlag) Set(text string) error {
	count, err := strconv.Atoi(text)
	if err != nil || count < 1 {
		return errors.New("want a whole number from 1")
	}
	*f = countFlag(count)
	return nil
}

// durationFlag is a positive duration, written as in a scenario.
type durationFlag time.Duration

func (*durationFlag) Type() string     { return "duration" }
func (f *durationFlag) String() string { return time.Duration(*f).String() }
func (f *durationFlag) Set(text string) error {
	d, err := twins.ParseDuration(text)
	if err != nil || d <= 0 {
		return errors.New("want a duration such as 500ms, 90s or 5m")
	}
	*f = durationFlag(d)
	return nil
}

func explainFlagError(command *cobra.Command, err error) error {
	if name, isUnknown := strings.CutPrefix(err.Error(), "unknown flag: "); isUnknown {
		var names []string
		command.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
		if nearest := userfile.Nearest(name, names); nearest != "" {
			return fmt.Errorf("%w (did you mean %s?)", err, nearest)
		}
	}
	return fmt.Errorf("%w; see `%s --help`", err, command.CommandPath())
}

func unknown(what, name string, valid []string) error {
	return fmt.Errorf("unknown %s %q%s", what, name, userfile.Suggest(name, valid))
}

// needs checks the number of arguments, and on a mistake shows how the command is used.
func needs(least, most int) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("usage: %s", command.UseLine())
		case most >= 0 && len(args) > most:
			return fmt.Errorf("%q is one argument too many; usage: %s", args[most], command.UseLine())
		}
		return nil
	}
}
