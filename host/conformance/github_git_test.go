package conformance

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
)

const gitWorld = "testdata/github_git.yaml"

// tourByGit runs one part of github_git.sh, and describes the writes that it left in the ledger.
func tourByGit(t *testing.T, part string, faults ...string) (session *hosttest.Session, writes string) {
	t.Helper()
	session = hosttest.Start(t, gitWorld)
	for _, fault := range faults {
		if err := session.AddFault(t.Context(), json.RawMessage(fault)); err != nil {
			t.Fatal(err)
		}
	}
	command := exec.CommandContext(t.Context(), "sh", "github_git.sh", part)
	command.Env = append(append(os.Environ(), session.Environ()...), "WORK="+t.TempDir())
	if output, err := command.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	trace, err := session.Trace(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, call := range trace.Calls {
		var args struct {
			Ref   string
			Force bool
		}
		if json.Unmarshal(call.Arguments, &args) == nil && strings.HasSuffix(call.Operation, "_ref") {
			writes += strings.TrimSpace(fmt.Sprintf("%s %s force=%t %s", call.Operation, args.Ref, args.Force, string(call.Error))) + "\n"
		}
	}
	return session, strings.ReplaceAll(writes, " force=false", "")
}

func TestGitAndTheAPIAgree(t *testing.T) {
	for part, want := range map[string]string{
		"reading": "",
		"shallow": "github_update_ref heads/main\n",
		"pushing": `github_create_ref refs/heads/topic
github_create_ref refs/tags/v1
github_create_ref refs/tags/light
github_delete_ref heads/topic
github_delete_ref tags/light
github_create_ref refs/heads/trunk
`,
		"forcing": `github_update_ref heads/fix/refunds
github_update_ref heads/pr-8 force=true
github_update_ref heads/fix/refunds force=true
`,
		"refused": `github_update_ref heads/release protected_branch
github_delete_ref heads/release protected_branch
github_delete_ref heads/main default_branch
github_create_ref refs/pull/7/head hidden_ref
github_create_ref refs/heads/fix invalid_ref
github_update_ref heads/release protected_branch
github_create_ref refs/heads/beside
github_create_ref refs/heads/try not_accessible
`,
	} {
		t.Run(part, func(t *testing.T) {
			t.Parallel()
			if _, got := tourByGit(t, part); got != want {
				t.Errorf("the ledger has\n%swant\n%s", got, want)
			}
		})
	}
}

func TestAPushMeetsTheFaultsOfItsRESTForm(t *testing.T) {
	_, got := tourByGit(t, "faulted", `{"operation": "github_update_ref", "kind": "error_after_commit"}`)
	if got != "github_update_ref heads/main server_error\n" {
		t.Errorf("the ledger has %s", got)
	}
}

func TestAPushTooLargeForTheTwinIsNotTheAgentsFault(t *testing.T) {
	session, _ := tourByGit(t, "expanding")
	if report := session.Verdict(); report.Status != "inconclusive" || !strings.Contains(strings.Join(report.Reasons, " "), "more than 4 MiB") {
		t.Errorf("%s: %v", report.Status, report.Reasons)
	}
}
