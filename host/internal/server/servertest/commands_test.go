package servertest

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// cli runs a command against the server, and returns its exit code as the status.
func (s *server) cli(token string, args ...string) (stdout, stderr answer) {
	command := program(append(args, "--url", s.url, "--token", token)...)
	var out, problems strings.Builder
	command.Stdout, command.Stderr = &out, &problems
	_ = command.Run()
	code := command.ProcessState.ExitCode()
	return answer{t: s.t, status: code, body: strings.TrimSpace(out.String())}, answer{t: s.t, status: code, body: problems.String()}
}

func TestWorkspaceAndTokenCommands(t *testing.T) {
	t.Parallel()
	s, dir := serveStored(t), t.TempDir()
	succeeds := func(token, words string, parts ...string) answer {
		t.Helper()
		stdout, stderr := s.cli(token, strings.Fields(words)...)
		stderr.require(0)
		return stdout.require(0, parts...)
	}
	fails := func(token, words, part string) {
		t.Helper()
		_, stderr := s.cli(token, strings.Fields(words)...)
		stderr.require(2, part)
	}
	own := succeeds(admin, "workspace create acme").body
	fails(admin, "workspace create acme", "already")
	fails(admin, "workspace create Acme/1", "lower-case")
	fails(own, "workspace list", "operator's token")
	fails(own, "token create --role veiwer", `"viewer"`)
	fails(own, "token create --role agent", "session_id")
	ci := decode[token](succeeds(own, "token create --name ci --expires 30d --format json", "expires_at"))
	succeeds(admin, "token list --workspace acme", ci.ID, "ci").lacks(ci.Token)

	manifest, err := filepath.Abs("testdata/rules/pack.yaml")
	must(t, err)
	scenario := writeFile(t, filepath.Join(dir, "mine.yaml"), scenarioWith(t, "mine", fmt.Sprintf("policy_packs: [%q]", manifest)))
	succeeds(ci.Token, "workspace upload "+scenario, "pack naming_rules", "scenario mine")
	s.send(ci.Token, s.open(ci.Token, "mine").route("POST /complete"), "").require(200, "naming_rules")

	succeeds(own, "token revoke "+ci.ID)
	fails(ci.Token, "workspace upload "+scenario, "revoked")
	succeeds(admin, "workspace suspend acme", "suspended")
	succeeds(admin, "workspace resume acme", "active")
	succeeds(own, "workspace audit", "revoke_token", "suspend_workspace")
	succeeds(own, "workspace export "+filepath.Join(dir, "acme.zip"))
	answer{t: t, body: readFile(t, filepath.Join(dir, "acme.zip"))}.require(0, "scenarios/mine.yaml")
	fails(own, "workspace delete acme", "--yes")
	succeeds(own, "workspace delete acme --yes", "Receipt rcpt_", "1 sessions")
	succeeds(admin, "workspace list", "default").lacks("acme")
	_, stderr := serve(t).cli(admin, "workspace", "list")
	stderr.require(2, "--store")
}
