package host_test

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
)

// printed is how a command ended.
type printed struct {
	code           int
	stdout, stderr string
}

// twincheckIn runs the command line in dir. Arguments such as NAME=value that come first go to its environment.
func twincheckIn(t testing.TB, dir string, args ...string) printed {
	t.Helper()
	first := slices.IndexFunc(args, func(arg string) bool { return !strings.Contains(arg, "=") })
	command := exec.CommandContext(t.Context(), "twincheck", args[first:]...)
	var stdout, stderr bytes.Buffer
	command.Dir, command.Stdout, command.Stderr = dir, &stdout, &stderr
	command.Env = slices.Concat(os.Environ(), []string{"GITHUB_STEP_SUMMARY=", "GITHUB_SHA="}, args[:first])
	if err := command.Run(); command.ProcessState == nil {
		t.Fatal(err)
	}
	return printed{command.ProcessState.ExitCode(), stdout.String(), stderr.String()}
}

func (p printed) exits(t testing.TB, code int, parts ...string) printed {
	t.Helper()
	for _, part := range append(parts, "") {
		if p.code != code || !strings.Contains(p.stdout+p.stderr, part) {
			t.Fatalf("exit code %d, want %d with %q\n%s%s", p.code, code, part, p.stdout, p.stderr)
		}
	}
	return p
}

// runFolder is a run that a test may alter.
type runFolder struct {
	t    testing.TB
	path string
}

// newRun runs `twincheck run` in dir.
func newRun(t testing.TB, dir string, args ...string) runFolder {
	t.Helper()
	ran := twincheckIn(t, dir, append([]string{"run", "--format", "json"}, args...)...)
	var result struct{ Runs []struct{ Path string } }
	if err := json.Unmarshal([]byte(ran.stdout), &result); err != nil || len(result.Runs) != 1 {
		t.Fatalf("%v\n%s%s", err, ran.stdout, ran.stderr)
	}
	return runFolder{t, filepath.Join(dir, result.Runs[0].Path)}
}

func copyOfFolder(t testing.TB, from string) string {
	t.Helper()
	to := filepath.Join(t.TempDir(), "copy")
	failOn(t, os.CopyFS(to, os.DirFS(from)))
	return to
}

func failOn(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func (r runFolder) copy(t testing.TB) runFolder { return runFolder{t, copyOfFolder(t, r.path)} }

func (r runFolder) do(command string, args ...string) printed {
	return twincheckIn(r.t, r.t.TempDir(), append([]string{command, r.path}, args...)...)
}

func (r runFolder) read(name string) string {
	r.t.Helper()
	data, err := os.ReadFile(filepath.Join(r.path, name))
	failOn(r.t, err)
	return string(data)
}

func (r runFolder) contents() map[string]string {
	entries, err := os.ReadDir(r.path)
	failOn(r.t, err)
	contents := map[string]string{}
	for _, entry := range entries {
		contents[entry.Name()] = r.read(entry.Name())
	}
	return contents
}

func (r runFolder) write(name, text string) {
	failOn(r.t, os.WriteFile(filepath.Join(r.path, name), []byte(text), 0o644))
}

func (r runFolder) remove(name string) { failOn(r.t, os.Remove(filepath.Join(r.path, name))) }

func (r runFolder) replace(name, old, replacement string) {
	r.t.Helper()
	if !strings.Contains(r.read(name), old) {
		r.t.Fatalf("%s has no %q", name, old)
	}
	r.write(name, strings.ReplaceAll(r.read(name), old, replacement))
}

// forge replaces text, and mends the manifest.
func (r runFolder) forge(name, old, replacement string) {
	r.t.Helper()
	r.replace(name, old, replacement)
	r.editManifest(func(m *runfolder.Manifest) {
		at := slices.IndexFunc(m.Files, func(f runfolder.FileRecord) bool { return f.Path == name })
		m.Files[at] = runfolder.RecordOf(name, []byte(r.read(name)))
	})
}

func (r runFolder) editManifest(edit func(*runfolder.Manifest)) {
	var manifest runfolder.Manifest
	failOn(r.t, json.Unmarshal([]byte(r.read(runfolder.ManifestFile)), &manifest))
	edit(&manifest)
	data, err := runfolder.Encode(manifest)
	failOn(r.t, err)
	r.write(runfolder.ManifestFile, string(data))
}

// drop removes files, from the manifest too.
func (r runFolder) drop(names ...string) {
	for _, name := range names {
		r.remove(name)
	}
	r.editManifest(func(m *runfolder.Manifest) {
		m.Files = slices.DeleteFunc(m.Files, func(f runfolder.FileRecord) bool { return slices.Contains(names, f.Path) })
	})
}
