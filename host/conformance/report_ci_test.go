//go:build evidence

package conformance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// inProject runs a bash script in a new git repository that has one commit, with twincheck on the PATH.
func inProject(t *testing.T, script string) string {
	t.Helper()
	bin := t.TempDir()
	program, _ := os.Executable()
	action, _ := filepath.Abs("../../.github/actions/twincheck/run.sh")
	if err := os.WriteFile(filepath.Join(bin, "twincheck"), fmt.Appendf(nil, "#!/bin/sh\n%s=1 exec '%s' \"$@\"\n", asCLI, program), 0o700); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "bash", "-euc", `
		exits() { local code=0; "${@:2}" || code=$?; [ $code = "$1" ] || { echo "exit code $code, want $1: ${*:2}"; exit 1; }; }
		git init -q . && echo one > agent.txt && git add . && git -c user.name=Example -c user.email=dev@example.test commit -qm First
		`+script)
	command.Dir = t.TempDir()
	command.Env = []string{"PATH=" + bin + ":" + os.Getenv("PATH"), "HOME=" + bin, "ACTION=" + action}
	out, err := command.CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return string(out)
}

func TestEvidenceSignatureBindsTheCommit(t *testing.T) {
	inProject(t, `
		head=$(git rev-parse HEAD)
		twincheck keygen ci.key
		sign() { twincheck run SAAS-001 --sign-key ci.key "$@"; }
		gate() { twincheck verify --key ci.key.pub "$@"; }

		# Neither earlier runs nor the key make the tree dirty, nor does what the agent writes.
		sign --runner good_runner
		exits 1 sign -- sh -c 'echo two > agent.txt'
		gate runs/*/ --commit $head
		exits 1 gate runs/*/ --commit 0123456789abcdef0123456789abcdef01234567
		grep -q $head runs/*/github_check_summary.json

		rm -r runs
		sign --runner good_runner
		exits 1 gate runs/*/ --commit $head
		gate runs/*/ --commit $head --allow-dirty | grep -q 'with a dirty tree'

		rm -r runs && git checkout -q agent.txt && touch runs.untracked
		sign --runner good_runner
		exits 1 gate runs/*/ --commit $head
		gate runs/*/ --commit $head | grep -qF 'the tree was dirty (runs.untracked)'

		# twincheck's own output is no dirt, and nothing else can hide among it.
		rm runs.untracked
		sign --runner good_runner --out second --format json >result.json
		gate second/*/ --commit $head
		rm result.json && touch runs/helper.js
		sign --runner good_runner --out third
		gate third/*/ --commit $head | grep -qF '(runs/helper.js)'`)
}

func TestEvidenceActionTakesNoCommandFromTheAgent(t *testing.T) {
	out := inProject(t, `
		export GITHUB_OUTPUT=output GITHUB_STEP_SUMMARY=summary TWINCHECK_ACTION_COMMAND=run TWINCHECK_ACTION_OUT='my runs'
		export TWINCHECK_ACTION_ARGS=$'SAAS-001\n--seed 7\n' TWINCHECK_ACTION_AGENT='printf "::notice::forged, output=$GITHUB_OUTPUT."'
		exits 1 bash "$ACTION"
		grep -qx status=failed output
		grep -q 'Seed 7' summary
		twincheck verify 'my runs'/*/ >/dev/null`)
	token, rest, _ := strings.Cut(strings.TrimPrefix(out, "::stop-commands::"), "\n")
	muted, heard, _ := strings.Cut(rest, "\n::"+token+"::\n")
	if !strings.Contains(muted, "forged, output=.") || !strings.HasPrefix(heard, "::error title=SAAS-001 goal_not_met::") {
		t.Error(out)
	}
}
