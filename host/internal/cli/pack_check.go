package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/packtool"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/formats"
)

func init() { register("pack", packCheckCommand) }

// packResults is what pack check and pack test print as JSON.
type packResults[T interface{ Run() formats.Run }] struct {
	Status judge.Status `json:"status"`
	Packs  []T          `json:"packs"`
}

// print returns the exit code, unless it cannot print.
func (r packResults[T]) print(a *app, name string, format formats.Format, text func(T)) (err error) {
	switch name {
	case "json":
		err = a.printJSON(r)
	case "text":
		for _, pack := range r.Packs {
			text(pack)
		}
	default:
		var runs []formats.Run
		for _, pack := range r.Packs {
			runs = append(runs, pack.Run())
		}
		err = format(a.stdout, formats.Of(runs...))
	}
	if err != nil {
		return err
	}
	return exitCode(r.Status.ExitCode())
}

// packTool gives an author's command a library whose packs' logs reach stderr. Done closes both.
func (a *app) packTool() (tool *packtool.Tool, library *judge.Library, done func()) {
	options := a.packOptions()
	options.Logs = a.stderr
	library = judge.NewLibrary(options)
	tool = packtool.New(library, a.limits)
	return tool, library, func() {
		tool.Close()
		library.Close()
	}
}

func packCheckCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use:   "check [PACK...]",
		Short: "Find mistakes in packs without running them",
		Long: "Checks each pack's manifest, the names, types and values in its Rego, and what its Wasm modules import,\n" +
			"as every command that loads a pack does. With no PACK, checks the pack in this folder or else those in ./policy_packs.\n\n" +
			"Exit codes: 0 no mistake, 2 a broken pack.",
		Example: "  twincheck pack check refund_rules",
	}
	name := command.Flags().String("format", "text", "how to print the result: "+strings.Join(formats.FormatNames(), ", "))
	completeWith(command, "format", formats.FormatNames()...)
	command.RunE = func(command *cobra.Command, args []string) error {
		format, err := formats.FindFormat(*name)
		if err != nil {
			return err
		}
		names, err := packtool.Expand(args)
		if err != nil {
			_ = format(a.stdout, formats.Failure(err)) // A program that reads the output gets an answer too.
			return err
		}
		tool, _, done := a.packTool()
		defer done()
		results := packResults[packtool.Checked]{Status: judge.Passed}
		for _, name := range names {
			checked := tool.Check(command.Context(), name)
			results.Status, results.Packs = judge.Worst(results.Status, checked.Status), append(results.Packs, checked)
		}
		return results.print(a, *name, format, func(checked packtool.Checked) { checked.WriteText(a.stdout) })
	}
	return command
}
