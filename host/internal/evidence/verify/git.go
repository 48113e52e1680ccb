package verify

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
)

// dirtyFilesKept bounds what a signature says of a tree.
const dirtyFilesKept = 20

// Git is the code under test.
type Git struct {
	Commit string `json:"commit"`
	// Dirty means that the tree had changed or untracked files.
	Dirty bool `json:"dirty"`
	// DirtyFiles are the first of them, from the top of the repository, and MoreDirty counts the rest.
	DirtyFiles []string `json:"dirty_files,omitempty"`
	MoreDirty  int      `json:"more_dirty,omitempty"`
}

// Dirt names the dirty files in brackets, after a space. It is empty if none is known.
func (g *Git) Dirt() string {
	switch names := strings.Join(g.DirtyFiles, ", "); {
	case names == "":
		return ""
	case g.MoreDirty > 0:
		return fmt.Sprintf(" (%s and %d more)", names, g.MoreDirty)
	default:
		return " (" + names + ")"
	}
}

// ReadGit describes the repository of the working directory. Untracked files do not make it dirty if they are at the
// given paths, or are twincheck's own output.
func ReadGit(ctx context.Context, ignored ...string) (*Git, error) {
	head, err := git(ctx, "rev-parse", "--show-toplevel", "HEAD")
	if err != nil {
		return nil, err
	}
	top, commit, _ := strings.Cut(strings.TrimSpace(head), "\n")
	status, err := git(ctx, "status", "--porcelain", "-z", "--no-renames", "--untracked-files=all", "--ignore-submodules=none")
	var excused, dirty []string
	for _, path := range ignored {
		// Naming the whole tree, as `--out .` does, excuses nothing.
		if relative, err := filepath.Rel(realPath(top), realPath(path)); err == nil && relative != "." {
			excused = append(excused, filepath.ToSlash(relative)+"/")
		}
	}
	for entry := range strings.SplitSeq(status, "\x00") {
		if entry == "" {
			continue
		}
		untracked, name := strings.HasPrefix(entry, "??"), entry[len("?? "):]
		isExcused := slices.ContainsFunc(excused, func(prefix string) bool { return strings.HasPrefix(name+"/", prefix) })
		if !untracked || !isExcused && !isOutput(filepath.Join(top, name)) {
			dirty = append(dirty, strings.ToValidUTF8(name, "?"))
		}
	}
	kept := min(len(dirty), dirtyFilesKept)
	return &Git{commit, kept > 0, dirty[:kept], len(dirty) - kept}, err
}

// isOutput goes by the names that twincheck writes, so that other files cannot hide in a folder of runs.
func isOutput(path string) bool {
	isRun := func(folder string) bool {
		_, err := os.Stat(filepath.Join(folder, runfolder.ManifestFile))
		return err == nil
	}
	switch dir, name := filepath.Split(path); {
	case name == "twincheck.xml" || name == "twincheck.sarif":
		return true
	case slices.Contains(slices.Concat(dataFiles, pageFiles, []string{runfolder.ManifestFile, runfolder.SignatureFile}), name):
		return isRun(dir)
	case name == "index.html":
		entries, _ := os.ReadDir(dir) // What cannot be read holds no run.
		return slices.ContainsFunc(entries, func(entry os.DirEntry) bool { return isRun(filepath.Join(dir, entry.Name())) })
	case strings.HasSuffix(name, ".yaml") && isRun(strings.TrimSuffix(path, ".yaml")):
		return true
	}
	// The shell has made the file for this command's result before the command starts.
	result, _ := os.Stdout.Stat()
	file, _ := os.Stat(path)
	return os.SameFile(result, file) && file.Size() == 0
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
