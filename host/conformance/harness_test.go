package conformance

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"os/exec"
	"slices"
	"testing"

	"github.com/twincheck/twincheck/host"
	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// asCLI makes the test binary act as twincheck. An agent does not inherit it, like every TWINCHECK_ variable.
const asCLI = "TWINCHECK_TEST_AS_CLI"

// atExit ends what tests share.
var atExit []func()

func TestMain(m *testing.M) {
	if os.Getenv(asCLI) != "" {
		os.Exit(host.Main())
	}
	m.Run()
	for _, end := range atExit {
		end()
	}
}

func twincheckCommand(t testing.TB, args ...string) *exec.Cmd {
	t.Helper()
	program, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), program, args...)
	command.Env = append(os.Environ(), asCLI+"=1")
	return command
}

type cliRun struct {
	sdk.Report
	Path         string `json:"path"`
	ScenarioPath string `json:"scenario_path"`
}

type cliResult struct {
	Status   string   `json:"status"`
	Runs     []cliRun `json:"runs"`
	ExitCode int
	Stderr   string
}

// runTwincheck runs a command such as run or explore, with --format json and a scratch --out.
func runTwincheck(t testing.TB, subcommand string, args ...string) cliResult {
	t.Helper()
	command := twincheckCommand(t, append([]string{subcommand, "--format", "json", "--out", t.TempDir()}, args...)...)
	var stderr bytes.Buffer
	command.Stderr = &stderr
	stdout, err := command.Output()
	if _, exited := errors.AsType[*exec.ExitError](err); err != nil && !exited {
		t.Fatal(err)
	}
	result := cliResult{ExitCode: command.ProcessState.ExitCode(), Stderr: stderr.String()}
	if err := json.Unmarshal(stdout, &result); err != nil {
		t.Fatalf("%v in %q\n%s", err, stdout, result.Stderr)
	}
	return result
}

// runNode runs a script with the given variables, such as a session's Environ, and returns what it printed.
func runNode(t testing.TB, env []string, script string, args ...string) []byte {
	t.Helper()
	command := exec.CommandContext(t.Context(), "node", append([]string{script}, args...)...)
	command.Env = append(os.Environ(), env...)
	var stderr bytes.Buffer
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		t.Fatalf("node %s: %v\n%s%s", script, err, stdout, stderr.String())
	}
	return stdout
}

// requireEveryOperation fails unless each of a twin's operations has succeeded in one of the sessions.
func requireEveryOperation(t testing.TB, twin string, sessions ...*hosttest.Session) {
	t.Helper()
	var succeeded, missing []string
	for _, session := range sessions {
		trace, err := session.Trace(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		for _, call := range trace.Calls {
			if call.Kind == policy.KindCall && call.Error == "" {
				succeeded = append(succeeded, call.Operation)
			}
		}
	}
	for _, op := range twins.Operations() {
		if op.Twin.Name == twin && !slices.Contains(succeeded, op.Name) {
			missing = append(missing, op.Name)
		}
	}
	if len(missing) > 0 || len(succeeded) == 0 {
		t.Errorf("never succeeded: %v", missing)
	}
}
