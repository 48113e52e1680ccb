package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/author/registry"
	"github.com/twincheck/twincheck/host/internal/author/scaffold"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/scenarios"
)

func init() {
	register("pack", packPushCommand)
	register("pack", packPullCommand)
}

func (a *app) registry() *registry.Client {
	return registry.New(a.limits, func(message string) { fmt.Fprintln(a.stderr, "twincheck:", prose.Plain(message)) })
}

// sharedPack is a pack in a registry.
type sharedPack struct {
	ID      string `json:"id"`
	Version string `json:"version"`
	// Reference is by digest.
	Reference string `json:"reference"`
}

func (a *app) printReference(pack sharedPack) error {
	_, err := fmt.Fprintln(a.stdout, pack.Reference)
	return err
}

func packPushCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "push PACK oci://REGISTRY/NAME[:TAG]", Short: "Publish a pack to an OCI registry, and print its reference by digest", Args: needs(2, 2),
		Long: "Uploads a pack's manifest and modules with your Docker credentials, and prints its reference by digest.\n" +
			"The tag defaults to the pack's version. A pack that does not compile is refused, and so is one that would\n" +
			"move an existing version's tag. A tag such as latest may move.",
		Example: "  twincheck pack push refund_rules oci://registry.example/billing/refund_rules",
	}
	force := command.Flags().Bool("force", false, "move a version's tag that names another pack")
	return withListing(a, command, func(args []string) (sharedPack, error) {
		library := a.packLibrary()
		defer library.Close()
		pack, err := library.Resolve(command.Context(), scenarios.PackRef{Pack: args[0]})
		if err == nil {
			err = library.Compile(command.Context(), pack)
		}
		if err != nil {
			return sharedPack{}, err
		}
		pinned, err := a.registry().Push(command.Context(), pack.Pack, args[1], *force)
		return sharedPack{pack.ID, pack.Version, pinned}, err
	}, a.printReference)
}

func packPullCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "pull oci://REGISTRY/NAME(:TAG|@DIGEST)", Short: "Fetch a pack into the cache, and print its reference by digest", Args: needs(1, 1),
		Long: "Fetches a pack into the cache, after which its reference works offline, and prints its reference by digest.\n" +
			"Any command that names an oci:// pack fetches it too.",
		Example: "  twincheck pack pull oci://registry.example/billing/refund_rules:0.1.0 --out policy_packs",
	}
	out := command.Flags().String("out", "", "also write the pack's files under this `folder`, overwriting none")
	return withListing(a, command, func(args []string) (sharedPack, error) {
		files, pinned, err := a.registry().Pull(command.Context(), args[0])
		if err != nil {
			return sharedPack{}, err
		}
		library := a.packLibrary()
		defer library.Close()
		pack, err := library.FromFiles(pinned, files)
		if err != nil {
			return sharedPack{}, fmt.Errorf("%s: %w", args[0], err)
		}
		if *out != "" {
			// Only what the manifest names: an artifact may hold other files, such as a hook for git.
			own := scaffold.Files{files.Manifest: pack.Contents.Manifest.Data}
			for _, module := range pack.Contents.Modules {
				own[pack.Path(module)] = module.Data
			}
			err = own.Write(*out)
		}
		return sharedPack{pack.ID, pack.Version, pinned}, err
	}, a.printReference)
}
