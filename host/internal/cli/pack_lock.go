package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/internal/judge/project"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

func init() { register("pack", packLockCommand) }

type lockedTags struct {
	Path string      `json:"path"`
	Tags []lockedTag `json:"tags"`
}

type lockedTag struct {
	Reference string `json:"reference"`
	Digest    string `json:"digest"`
	// Previous is empty for a tag that was not pinned.
	Previous string `json:"previous,omitempty"`
}

func packLockCommand(a *app) *cobra.Command {
	command := &cobra.Command{
		Use: "lock [oci://REGISTRY/NAME:TAG...]", Short: "Create or update twincheck.lock, which pins each oci:// tag to a digest",
		Long: "Asks the registries what each tag names today, and updates twincheck.lock. With no argument, it takes the tags\n" +
			"of twincheck.yaml, of the scenarios below it and of the lock. Nothing else moves a tag that is pinned.",
		Example: "  twincheck pack lock",
	}
	return withListing(a, command, func(tags []string) (lockedTags, error) { return a.updateLock(command.Context(), tags) }, func(locked lockedTags) error {
		terminal := prose.NewTerminal(a.stdout)
		for _, tag := range locked.Tags {
			change := cmp.Or(map[string]string{"": "new", tag.Digest: "unchanged"}[tag.Previous], "was "+tag.Previous)
			terminal.Printf("%s  %s  (%s)\n", prose.Plain(tag.Reference), tag.Digest, change)
		}
		terminal.Printf("Wrote %s\n", prose.Plain(locked.Path))
		return nil
	})
}

// updateLock writes nothing unless every tag gives a pack.
func (a *app) updateLock(ctx context.Context, tags []string) (locked lockedTags, err error) {
	file, fileErr := project.Find(a.limits.Files())
	lock, err := project.FindLock(a.limits.Files())
	if err = cmp.Or(fileErr, err); err != nil {
		return locked, err
	}
	lock.Path = cmp.Or(lock.Path, project.LockFile)
	if len(tags) == 0 {
		tags = lock.Tags(file, a.limits.Files())
	}
	if len(tags) == 0 {
		return locked, errors.New("neither twincheck.yaml nor a scenario here names an oci:// tag, so there is nothing to pin")
	}
	library := a.packLibrary()
	defer library.Close()
	for _, tag := range tags {
		if !project.IsTag(tag) {
			return locked, fmt.Errorf("%q is not a tag such as oci://registry.example/team/pack:1.0.0", tag)
		}
		files, err := a.registry().Refresh(ctx, tag)
		if err != nil {
			return locked, err
		}
		if _, err := library.FromFiles(tag, files); err != nil {
			return locked, fmt.Errorf("%s: %w", tag, err)
		}
		_, sum, _ := strings.Cut(files.Reference, "@")
		locked.Tags, lock.Packs[tag] = append(locked.Tags, lockedTag{tag, sum, lock.Packs[tag]}), sum
	}
	locked.Path = lock.Path
	return locked, writeLock(lock)
}
