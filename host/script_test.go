package host_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/twincheck/twincheck/host"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"twincheck": func() { os.Exit(host.Main()) }})
}

// TestScripts runs the transcripts in testdata/script. Each starts beside a copy of testdata/acme.
func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		RequireUniqueNames:  true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("XDG_CACHE_HOME", filepath.Join(env.WorkDir, ".cache"))
			return os.CopyFS(filepath.Join(env.WorkDir, "acme"), os.DirFS("testdata/acme"))
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits, "only": only},
	})
}

// exits CODE PROGRAM ARGS... runs a program that must end with exactly that code.
func exits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		code = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

// only NAME GLOB sets a variable to the one path that matches.
func only(ts *testscript.TestScript, _ bool, args []string) {
	matches, err := filepath.Glob(ts.MkAbs(args[1]))
	ts.Check(err)
	if len(matches) != 1 {
		ts.Fatalf("%s matches %v, want one path", args[1], matches)
	}
	ts.Setenv(args[0], matches[0])
}
