package cli

import (
	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/packtool"
	"github.com/twincheck/twincheck/host/internal/judge"
)

func init() { register("pack", packCheckCommand) }

// packResults is what pack check and pack test print as JSON.
type packResults[T any] struct {
	Status judge.Status `json:"status"`
	Packs  []T          `json:"packs"`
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
		Long: "Checks each pack's manifest, compiles its Rego against the schema of the input, and checks what its Wasm\n" +
			"modules import. With no PACK, checks the pack in this folder or else those in ./policy_packs.\n\n" +
			"Exit codes: 0 no mistake, 2 a broken pack.",
		Example: "  twincheck pack check refund_rules",
	}
	var status judge.Status
	listing := withListing(a, command, func(args []string) (packResults[packtool.Checked], error) {
		results := packResults[packtool.Checked]{Status: judge.Passed}
		names, err := packtool.Expand(args)
		tool, _, done := a.packTool()
		defer done()
		for _, name := range names {
			checked := tool.Check(command.Context(), name)
			results.Status, results.Packs = judge.Worst(results.Status, checked.Status), append(results.Packs, checked)
		}
		status = results.Status
		return results, err
	}, func(results packResults[packtool.Checked]) error {
		for _, checked := range results.Packs {
			checked.WriteText(a.stdout)
		}
		return nil
	})
	listing.PostRunE = func(*cobra.Command, []string) error { return exitCode(status.ExitCode()) }
	return listing
}
