package servertest

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/store"
)

func (s *server) audit(token string) (lines []string) {
	s.t.Helper()
	for _, e := range decode[struct{ Events []store.Event }](s.send(token, "GET /workspace/audit", "").require(200)).Events {
		lines = append(lines, strings.Join([]string{e.Kind, e.Action, e.Target, e.Detail}, " "))
	}
	return lines
}

func (s *server) requireAudited(token string, starts ...string) {
	s.t.Helper()
	lines := s.audit(token)
	for _, start := range starts {
		if !slices.ContainsFunc(lines, func(line string) bool { return strings.HasPrefix(line, start) }) {
			s.t.Errorf("no line starts with %q:\n%s", start, strings.Join(lines, "\n"))
		}
	}
}

// Each switch is thrown on one replica, and holds at once on the other.
func TestKillSwitches(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s, replica := serve(t, "--store", address), serve(t, "--store", address)
	own, other := s.workspace("acme"), s.workspace("other")
	ci := s.token(own, `{"role": "operator", "name": "ci"}`)
	x, aborted, leaked := replica.open(ci.Token, "plain"), replica.open(ci.Token, "plain"), replica.open(ci.Token, "plain")

	replica.createCustomer(aborted, "Enough").require(200)
	s.send(own, aborted.route("POST /abort"), "").require(200, `"status":"closed"`)
	replica.createCustomer(aborted, "Late").require(403, "aborted")
	replica.send(own, aborted.route("POST /complete"), "").require(200, `"status":"inconclusive"`, "aborted")

	s.send(own, "DELETE /workspace/tokens/"+ci.ID, "").require(204)
	replica.send(ci.Token, "GET /sessions", "").require(401, "token_revoked")
	s.send(own, "DELETE /workspace/tokens/"+leaked.ID, "").require(204)
	replica.createCustomer(leaked, "Late").require(401)

	s.send(admin, "POST /workspaces/acme/suspend", "").require(200)
	replica.send(own, "GET /sessions", "").require(403, "workspace_suspended")
	replica.createCustomer(x, "Late").require(403, "suspended")
	replica.send(other, "GET /sessions", "").require(200)
	s.send(admin, "POST /workspaces/acme/resume", "").require(200)
	replica.createCustomer(x, "Resumed").require(200)
	s.send(admin, "POST /workspaces/default/suspend", "").require(409)

	brief := s.token(own, `{"role": "viewer", "expires_in": "1ms"}`)
	eventually(t, "the token expires", func() bool {
		return strings.Contains(replica.send(brief.Token, "GET /sessions", "").body, "token_expired")
	})
	s.requireAudited(own, "admin create_workspace acme", "admin create_token "+ci.ID+" operator", "admin revoke_token "+ci.ID, "admin suspend_workspace acme",
		"access abort_session /sessions/"+aborted.ID, "denial list_sessions /sessions token_revoked", "denial stripe_route  workspace_suspended")
	if lines := strings.Join(s.audit(other), "\n"); strings.Contains(lines, "acme") || strings.Contains(lines, aborted.ID) {
		t.Errorf("one workspace reads of another:\n%s", lines)
	}
}

func TestAuditLogIsAppendOnly(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s := serve(t, "--store", address)
	s.send("", "GET /sessions", "").require(401)
	for _, statement := range []string{"DELETE FROM audit", "UPDATE audit SET kind = 'access'"} {
		if _, err := openDatabase(t, address).Exec(statement); err == nil || !strings.Contains(err.Error(), "append-only") {
			t.Errorf("%s gave %v", statement, err)
		}
	}
	s.requireAudited(admin, "denial list_sessions /sessions unauthorized")
}

// inBothModes runs a test on a server without a store, and on one with.
func inBothModes(t *testing.T, args []string, test func(*testing.T, *server)) {
	t.Parallel()
	t.Run("memory", func(t *testing.T) { test(t, serve(t, args...)) })
	t.Run("stored", func(t *testing.T) { test(t, serveStored(t, args...)) })
}

func TestSessionLifetime(t *testing.T) {
	inBothModes(t, []string{"--session-lifetime", "1ms", "--max-sessions", "1"}, func(t *testing.T, s *server) {
		x := s.open(admin, "plain")
		eventually(t, "the session ends", func() bool { return s.createCustomer(x, "Late").status == 403 })
		s.send(admin, x.route("POST /complete"), "").require(200, `"status":"inconclusive"`, "--session-lifetime")
		s.open(admin, "plain")
	})
}

func TestOpenSessionsHaveAQuota(t *testing.T) {
	inBothModes(t, []string{"--max-sessions", "2"}, func(_ *testing.T, s *server) {
		x := s.open(admin, "plain")
		s.send(admin, x.route("POST /fork"), "").require(201)
		s.send(admin, "POST /sessions", `{"scenario_id": "plain"}`).require(429, "quota_exceeded", "--max-sessions")
		s.send(admin, x.route("POST /fork"), "").require(429)
		s.send(admin, x.route("POST /abort"), "").require(200)
		s.open(admin, "plain")
		if listed := decode[struct{ Sessions []store.Session }](s.send(admin, "GET /sessions", "").require(200, `"status":"closed"`)); len(listed.Sessions) != 3 {
			s.t.Errorf("got %+v", listed)
		}
	})
}

func TestDefaultQuotasSpareTheOperator(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	own, refused := s.workspace("acme"), 0
	for range 101 {
		s.open(admin, "plain")
		if s.send(own, "POST /sessions", `{"scenario_id": "plain"}`).status == 429 {
			refused++
		}
	}
	if refused != 1 {
		t.Errorf("a partner was refused %d of 101 sessions, want 1", refused)
	}
}

func TestSizesHaveQuotas(t *testing.T) {
	t.Parallel()
	s := serveStored(t, "--max-session-size", "64KiB", "--max-uploads-size", "3KiB")
	x := s.open(admin, "plain")
	s.send(x.token(), x.route("POST /twin/slack_post_message"), fmt.Sprintf(`{"channel": "C_OPS", "text": %q}`, strings.Repeat("long ", 7000))).require(200)
	s.createCustomer(x, "Late").require(403, "--max-session-size")
	s.send(admin, x.route("POST /complete"), "").require(200, `"status":"inconclusive"`)
	padding := "description: " + strings.Repeat("x", 2000)
	s.send(admin, "POST /scenarios", scenarioWith(t, "first", padding)).require(201)
	s.send(admin, "POST /scenarios", scenarioWith(t, "first", padding)).require(201)
	s.send(admin, "POST /scenarios", scenarioWith(t, "second", padding)).require(413, "--max-uploads-size")
}

func TestRateLimitIsForEachToken(t *testing.T) {
	t.Parallel()
	s := serveStored(t, "--rate-limit", "1")
	own := s.workspace("acme")
	x, calm := s.open(own, "plain"), s.token(own, `{"role": "viewer"}`)
	answered := 0
	for _, try := range []func() answer{
		func() answer { return s.createCustomer(x, "Again") },
		func() answer { return s.send(own, "GET /workspace", "") },
	} {
		var a answer
		eventually(t, "the token is limited", func() bool {
			if a = try(); strings.Contains(a.body, "Again") {
				answered++
			}
			return a.status != 200
		})
		if a.require(429).header.Get("Retry-After") == "" {
			t.Errorf("no Retry-After in %v", a.header)
		}
	}
	s.send(calm.Token, x.route("GET "), "").require(200, fmt.Sprintf(`"calls":%d}`, answered))
}

func TestNoSecretReachesTheStore(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s := serve(t, "--store", address)
	own := s.workspace("acme")
	x := s.open(own, "plain")
	s.restart() // The server now knows the session's credential by its hash alone.
	liveKey := "sk_" + "live_" + strings.Repeat("a1", 12)
	secrets := []string{x.token()[4:], own[4:], x.Env["SLACK_SIGNING_SECRET"], liveKey}
	text := strings.Join(secrets, "+")
	first := s.createCustomer(x, text).require(200)
	s.send(x.Env["SLACK_BOT_TOKEN"], "POST /api/chat.postMessage", "channel=C_OPS&text=Mail+billing@"+"acme-partner.org+or+billing@acme.test").require(200, `"ok":true`)
	s.send(x.Env["STRIPE_API_KEY"], "GET /v1/"+text, "").require(404)
	s.send(own, "GET /sessions/"+text, "").require(404)
	s.send(own, "POST /scenarios", scenarioWith(t, "leaky", "description: "+liveKey)).require(400, "live key")
	s.send(own, "POST /sessions", `{"scenario_id": "plain", "webhook_url": "`+s.url+"/"+liveKey+`"}`).require(400, "live-looking")
	s.token(own, `{"role": "viewer", "name": "`+liveKey+`"}`)
	s.restart()
	s.createCustomer(x, text).require(200, decode[struct{ ID string }](first).ID)
	s.send(own, x.route("POST /complete"), "").require(200)
	s.send(own, x.route("GET /artifacts/run_manifest.json"), "").require(200, `"secrets_masked": true`)
	contents(t, address).require(0, "sk_live_MASKED", "acme-partner.org").lacks(secrets...).lacks(admin)
	s.requireAudited(own, "warning sensitive_data "+x.ID+" live-looking key", "warning sensitive_data "+x.ID+" real-looking email", "warning sensitive_data upload_scenario live")
	answer{t: t, body: s.logs.text() + strings.Join(s.audit(own), "")}.lacks(secrets...).lacks("acme-partner.org")
}

func TestDeletionRemovesTheData(t *testing.T) {
	t.Parallel()
	address, out := newStore(t), t.TempDir()
	s := serve(t, "--store", address, "--out", out)
	own, other := s.workspace("acme"), s.workspace("other")
	s.send(own, "POST /packs", packUpload(t, nil)).require(201)
	s.send(own, "POST /scenarios", scenarioWith(t, "mine", "description: AcmeScenarioText")).require(201)
	x, kept := s.open(own, "mine"), s.open(other, "plain")
	s.createCustomer(x, "AcmeCustomerName").require(200)
	s.createCustomer(kept, "OtherCustomerName").require(200)
	s.send(own, x.route("POST /complete"), "").require(200)
	contents(t, address).require(0, "AcmeCustomerName", "AcmeScenarioText")

	receipt := decode[store.Receipt](s.send(own, "DELETE /workspace", "").require(200))
	if receipt.Sessions != 1 || receipt.Records != 3 || receipt.Artifacts < 6 || receipt.Uploads != 2 || receipt.Tokens != 2 || receipt.Pins != 1 {
		t.Errorf("got %+v", receipt)
	}
	contents(t, address).require(0, "OtherCustomerName").lacks("AcmeCustomerName", "AcmeScenarioText")
	if written, _ := filepath.Glob(filepath.Join(out, "*")); len(written) > 0 {
		t.Errorf("a partner's run was written to %v", written)
	}
	s.send(own, "GET /sessions", "").require(401)
	s.createCustomer(x, "Late").require(401)
	s.requireAudited(admin, `admin delete_workspace acme {"receipt_id":"`+receipt.ID)
	if lines := s.audit(s.workspace("acme")); len(lines) != 2 {
		t.Errorf("a new workspace of the same name inherits %v", lines)
	}
	s.send(admin, "DELETE /workspace", "").require(409)
}

func TestRetention(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	for _, s := range []*server{serve(t, "--retention", "1ms"), serve(t, "--retention", "1ms", "--store", address)} {
		ended, open := s.open(admin, "plain"), s.open(admin, "plain")
		s.createCustomer(ended, "EndedCustomerName").require(200)
		s.send(admin, ended.route("POST /abort"), "")
		eventually(t, "the session is deleted", func() bool { return s.send(admin, ended.route("GET "), "").status == 404 })
		s.createCustomer(open, "OpenCustomerName").require(200)
		if slices.Contains(s.args, address) {
			s.requireAudited(admin, `admin retention  {"receipt_id"`)
		}
	}
	eventually(t, "its data is gone", func() bool { return !strings.Contains(contents(t, address).body, "EndedCustomerName") })
}

func TestExport(t *testing.T) {
	t.Parallel()
	s := serveStored(t)
	own := s.workspace("acme")
	s.send(own, "POST /packs", packUpload(t, nil)).require(201)
	s.send(own, "POST /scenarios", scenarioWith(t, "mine")).require(201)
	judged, open, foreign := s.open(own, "mine"), s.open(own, "plain"), s.open(admin, "plain")
	s.createCustomer(open, "StillOpen").require(200)
	s.send(own, judged.route("POST /complete"), "").require(200)
	body := s.send(own, "GET /workspace/export", "").require(200).lacks(foreign.ID).body
	archive, err := zip.NewReader(bytes.NewReader([]byte(body)), int64(len(body)))
	must(t, err)
	for name, part := range map[string]string{
		"workspace.json": "acme", "tokens.json": "first owner", "audit.jsonl": "upload_pack", "scenarios/mine.yaml": "customer_added",
		"packs/naming_rules/naming.rego": "package packs", "sessions/" + open.ID + "/trace.json": "StillOpen",
		"sessions/" + judged.ID + "/policy_report.json": "goal_not_met", "sessions/" + judged.ID + ".json": "failed",
	} {
		data, err := fs.ReadFile(archive, name)
		must(t, err)
		answer{t: t, body: string(data)}.require(0, part).lacks(own)
	}
}

func TestSignedLinks(t *testing.T) {
	t.Parallel()
	address := newStore(t)
	s, keyless := serve(t, "--store", address, "--link-key", linkKey), serve(t, "--store", address)
	own := s.workspace("acme")
	x, other := s.open(own, "plain"), s.open(own, "plain")
	create := x.route("POST /artifacts/report.md/link")
	s.send(own, create, "").require(409)
	s.send(own, x.route("POST /complete"), "").require(200)
	s.send(own, other.route("POST /complete"), "").require(200)
	link := func(body string) string {
		return "GET " + strings.TrimPrefix(decode[struct{ URL string }](s.send(own, create, body).require(201)).URL, s.url)
	}
	good := link("")
	if a := s.send("", good, "").require(200, "goal_not_met"); !strings.HasPrefix(a.header.Get("Content-Security-Policy"), "sandbox") {
		t.Errorf("got %v", a.header)
	}
	for _, changed := range [][2]string{{"report.md", "trace.json"}, {x.ID, other.ID}, {"expires=", "expires=1"}, {"signature=", "signature=0"}} {
		s.send("", strings.Replace(good, changed[0], changed[1], 1), "").require(403, "invalid_link")
	}
	s.send("", link(`{"expires_in": "1ns"}`), "").require(403, "invalid_link")
	s.send(own, create, `{"expires_in": "2h"}`).require(400, "at most")
	keyless.send(own, create, "").require(501, "--link-key")
	keyless.send("", good, "").require(403)
	s.requireAudited(own, "access follow_link /links/"+x.ID)
	s.send(admin, "POST /workspaces/acme/suspend", "").require(200)
	s.send("", good, "").require(403, "suspended")
}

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
