package servertest

import (
	"net/http"
	"slices"
	"strings"
	"testing"
)

func TestOlderEndedSessionsKeepOnlyTheirVerdicts(t *testing.T) {
	t.Parallel()
	s := serve(t, "--out", t.TempDir())
	judged, aborted := s.open(admin, "plain"), s.open(admin, "plain")
	s.createCustomer(judged, "Kept").require(200)
	s.send(judged.token(), judged.route("POST /complete"), "").require(200)
	verdict := s.send(admin, judged.route("GET /report"), "").require(200).body
	s.send(admin, aborted.route("POST /abort"), "").require(200)
	var newest session
	for range 256 {
		newest = s.open(admin, "plain")
		s.send(admin, newest.route("POST /abort"), "").require(200)
	}
	for _, old := range []session{judged, aborted} {
		eventually(t, "an old session is released", func() bool { return s.send(admin, old.route("POST /reset"), "").status == http.StatusGone })
	}
	s.send(admin, judged.route("GET /report"), "").require(200, verdict)
	s.send(admin, judged.route("GET /trace"), "").require(200, "Kept")
	s.send(admin, judged.route("GET /artifacts/report.html"), "").require(200, "Kept")
	s.send(admin, "GET /sessions/"+judged.ID, "").require(200, `"calls":1`)
	s.send(admin, aborted.route("POST /complete"), "").require(200, "the session was aborted")
	s.rpc(admin, "tools/call", `{"name": "stripe_list_customers", "arguments": {"session_id": "`+judged.ID+`"}}`).require(200, "only its verdict")
	s.send(admin, "DELETE /sessions/"+judged.ID, "").require(204)
	s.send(admin, newest.route("POST /fork"), "").require(201)
}

func TestTheAuditLogHasARetention(t *testing.T) {
	t.Parallel()
	s := serveStored(t, "--audit-retention", "1s")
	s.workspace("early")
	eventually(t, "old lines are deleted, and a line says so", func() bool {
		lines := s.audit(admin)
		has := func(part string) bool {
			return slices.ContainsFunc(lines, func(line string) bool { return strings.Contains(line, part) })
		}
		return has("audit_retention") && !has("early")
	})
}

func TestRequestsWithNoValidTokenHaveARate(t *testing.T) {
	t.Parallel()
	s := serve(t, "--rate-limit", "2")
	for _, route := range []string{"GET /sessions", "GET /v1/customers"} {
		eventually(t, "a stranger is slowed down", func() bool { return s.send("guess", route, "").status == http.StatusTooManyRequests })
	}
	s.send(admin, "GET /sessions", "").require(200)
}
