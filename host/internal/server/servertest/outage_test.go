//go:build linux || postgres

package servertest

import (
	"sync"
	"testing"
)

// checkOutage has the store fail under load, and come back.
func checkOutage(t *testing.T, s *server, breakStore, mendStore func(*server)) {
	loads := newLoads(s, "plain", 4)
	everyLoad(loads, func(l *load) { l.runFor(s, 5) })
	var breaking sync.WaitGroup
	breaking.Go(func() { breakStore(s) })
	everyLoad(loads, func(l *load) {
		for l.step(s) {
		}
	})
	for _, l := range loads {
		if l.last.require(503).header.Get("Retry-After") == "" {
			t.Errorf("a 503 has no Retry-After: %v", l.last.header)
		}
	}
	breaking.Wait()
	// A smaller write may still fit, so each way in is tried until it is refused.
	x := loads[0].session
	refused := func(token, route, body string) (a answer) {
		for n := 0; a.status != 503; n++ {
			if a = s.send(token, route, body); n == 100 {
				t.Fatalf("%s is still answered with %d %s", route, a.status, a.body)
			}
		}
		return a.lacks("sqlite", "SQL", "127.0.0.1")
	}
	refused(x.Env["STRIPE_API_KEY"], "GET /v1/customers", "").require(503, `"type":"api_error"`)
	refused(x.Env["SLACK_BOT_TOKEN"], "POST /api/auth.test", "").require(503, `"ok":false`)
	refused(admin, "POST /sessions", `{"scenario_id": "plain"}`).require(503, `"code":"unavailable"`)
	s.send("", "GET /healthz", "").require(200)
	s.send(admin, "GET /metrics", "").require(200, "twincheck_store_failures_total").lacks("twincheck_store_failures_total 0\n")

	mendStore(s)
	for _, l := range loads {
		eventually(t, "the server recovers", func() bool { return l.step(s) })
		l.runFor(s, 5)
	}
	s.send("", "GET /readyz", "").require(200)
	s.restart()
	for _, l := range loads {
		l.verify(s)
		s.send(admin, l.route("POST /complete"), "").require(200, `"status":"passed"`)

	}
}
