package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/spf13/cobra"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/audit"
	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/judge/project"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// severityFlag is one of the severities, or empty if the flag was not given.
type severityFlag string

func (*severityFlag) Type() string     { return "severity" }
func (f *severityFlag) String() string { return string(*f) }
func (f *severityFlag) Set(text string) error {
	if !slices.Contains(engine.Severities(), text) {
		return unknown("severity", text, engine.Severities())
	}
	*f = severityFlag(text)
	return nil
}

func addFailOnFlag(command *cobra.Command, severity *severityFlag) {
	command.Flags().Var(severity, "fail-on", "show lower findings as warnings: low, medium, high or critical (default: twincheck.yaml's, or low)")
	completeWith(command, "fail-on", engine.Severities()...)
}

// judging is how a command that gives verdicts differs from the project file.
type judging struct {
	project.Beside
	failOn severityFlag
	// ownPacks leaves out the project's packs, which are written for the twins.
	ownPacks bool
}

// projectLibrary is packLibrary under the project file, for a command that gives verdicts. The tools for authors
// use none, since a waiver must not change what a test of a pack or scenario sees.
func (a *app) projectLibrary(ctx context.Context, options judge.Options, with judging) (*judge.Library, error) {
	file, err := project.Find(a.limits.Files())
	if err != nil {
		return nil, err
	}
	options.Project, options.Fetch = file.Project, a.lockedFetch(true)
	options.Project.FailOn = cmp.Or(string(with.failOn), file.FailOn)
	if with.ownPacks {
		options.Project.Packs = nil
	}
	library := judge.NewLibrary(options)
	with.IDs = append(with.IDs, audit.Pack)
	if err := file.Check(ctx, library, a.limits.Files(), with.Beside); err != nil {
		_ = library.Close() // The first error is the one that matters.
		return nil, err
	}
	return library, nil
}

// lockedFetch pulls a tag by the digest that the lock has for it. With pinNew, it adds a tag that the lock lacks.
func (a *app) lockedFetch(pinNew bool) func(context.Context, string) (judge.Files, error) {
	client := a.registry()
	var writing sync.Mutex
	return func(ctx context.Context, reference string) (judge.Files, error) {
		if !project.IsTag(reference) {
			return client.Fetch(ctx, reference)
		}
		writing.Lock()
		defer writing.Unlock()
		lock, err := project.FindLock(a.limits.Files())
		if err != nil {
			return judge.Files{}, err
		}
		if sum, pinned := lock.Packs[reference]; pinned {
			return client.Fetch(ctx, reference+"@"+sum)
		}
		files, err := client.Fetch(ctx, reference)
		if err != nil || !pinNew || lock.Path == "" {
			return files, err
		}
		_, lock.Packs[reference], _ = strings.Cut(files.Reference, "@")
		if err = writeLock(lock); err == nil {
			fmt.Fprintln(a.stderr, prose.Plain(fmt.Sprintf("twincheck: pinned %s in %s; commit that file", reference, lock.Path)))
		}
		return files, err
	}
}

func writeLock(lock project.Lock) error {
	data, err := lock.Encode()
	if err != nil {
		return err
	}
	return runfolder.Replace(lock.Path, data)
}
