package verify

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
)

// Git is the code under test.
type Git struct {
	Commit string `json:"commit"`
	// Dirty means that the tree had changed or untracked files.
	Dirty bool `json:"dirty"`
}

// ReadGit describes the repository of the working directory. Untracked files at the given paths do not make it dirty.
func ReadGit(ctx context.Context, ignored ...string) (*Git, error) {
	head, err := git(ctx, "rev-parse", "--show-toplevel", "HEAD")
	if err != nil {
		return nil, err
	}
	top, commit, _ := strings.Cut(strings.TrimSpace(head), "\n")
	status, err := git(ctx, "status", "--porcelain", "-z", "--untracked-files=all", "--ignore-submodules=none")
	state := &Git{Commit: commit}
	var excused []string
	for _, path := range ignored {
		// Naming the whole tree, as `--out .` does, excuses nothing.
		if relative, err := filepath.Rel(realPath(top), realPath(path)); err == nil && relative != "." {
			excused = append(excused, "?? "+filepath.ToSlash(relative)+"/")
		}
	}
	for entry := range strings.SplitSeq(status, "\x00") {
		counts := entry != ""
		for _, prefix := range excused {
			counts = counts && !strings.HasPrefix(entry+"/", prefix)
		}
		state.Dirty = state.Dirty || counts
	}
	return state, err
}

func realPath(path string) string {
	path, _ = filepath.Abs(path) // git has found the working directory.
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}

func git(ctx context.Context, args ...string) (string, error) {
	out, err := exec.CommandContext(ctx, "git", append([]string{"--no-optional-locks"}, args...)...).Output()
	if exit, ran := errors.AsType[*exec.ExitError](err); ran {
		reason, _, _ := bytes.Cut(exit.Stderr, []byte("\n"))
		err = fmt.Errorf("git %s: %s", args[0], reason)
	}
	return string(out), err
}
