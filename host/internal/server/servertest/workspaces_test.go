package servertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/server/store"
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
