package cli

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/server/httpapi"
	"github.com/twincheck/twincheck/host/internal/server/sessions"
	"github.com/twincheck/twincheck/scenarios"
)

func workspaceUploadCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "upload [SCENARIO...] [--pack PACK]...", Short: "Add scenarios and packs to your workspace",
		Long: "Add scenarios and packs to your workspace, in place of any with the same ids. A pack that a scenario names by\n" +
			"its path is uploaded too, and named by its id from then on.",
		Example: "  twincheck workspace upload refund_timeout.yaml\n  twincheck workspace upload --pack acme_refunds/pack.yaml",
	}
	server := addRemoteFlags(command)
	named := command.Flags().StringArray("pack", nil, "a `pack` to upload: a manifest's path, or its folder")
	command.RunE = func(command *cobra.Command, args []string) error {
		if len(args)+len(*named) == 0 {
			return fmt.Errorf("usage: %s", command.UseLine())
		}
		u := uploader{a, server, a.packLibrary(), map[string]bool{}}
		defer u.packs.Close()
		for _, name := range *named {
			if _, err := u.pack(command.Context(), scenarios.PackRef{Pack: name}); err != nil {
				return err
			}
		}
		for _, name := range args {
			found, err := scenarios.Find(name, a.limits.Files())
			for i := 0; err == nil && i < len(found); i++ {
				err = u.scenario(command.Context(), found[i])
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	return command
}

type uploader struct {
	*app
	server *remote
	packs  *judge.Library
	// sent holds the digests of the packs uploaded so far.
	sent map[string]bool
}

// scenario sends the resolved form, since the server cannot read the files that it extends.
func (u uploader) scenario(ctx context.Context, scenario *scenarios.Scenario) (err error) {
	for i, ref := range scenario.PolicyPacks {
		if _, missing := os.Stat(filepath.Join(ref.Dir, ref.Pack)); missing == nil || strings.ContainsAny(ref.Pack, `./\`) {
			if scenario.PolicyPacks[i].Pack, err = u.pack(ctx, ref); err != nil {
				return err
			}
		}
	}
	listing, err := ask[sessions.Listing](u.server, http.MethodPost, "/scenarios", scenario)
	if err != nil {
		return fmt.Errorf("scenario %s: %w", scenario.ID, err)
	}
	return u.sayf("Uploaded scenario %s", listing.ID)
}

// pack returns the id by which the server knows it.
func (u uploader) pack(ctx context.Context, ref scenarios.PackRef) (string, error) {
	pack, err := u.packs.Resolve(ctx, ref)
	if err != nil {
		return "", err
	}
	if pack.IsBuiltin() || u.sent[pack.Digest] {
		return pack.ID, nil
	}
	// The manifest goes deep enough that the modules beside and above it are all inside the upload.
	depth := 0
	for _, module := range pack.Contents.Modules {
		depth = max(depth, strings.Count(module.Name, "../"))
	}
	folder := strings.Repeat("pack/", depth)
	upload := httpapi.PackUpload{Manifest: folder + "pack.yaml", Files: map[string][]byte{folder + "pack.yaml": pack.Contents.Manifest.Data}}
	for _, module := range pack.Contents.Modules {
		upload.Files[path.Join(folder, module.Name)] = module.Data
	}
	info, err := ask[judge.PackInfo](u.server, http.MethodPost, "/packs", upload)
	if err != nil {
		return "", fmt.Errorf("pack %s: %w", pack.ID, err)
	}
	u.sent[pack.Digest] = true
	return info.ID, u.sayf("Uploaded pack %s %s", info.ID, info.Version)
}
