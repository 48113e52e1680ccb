package servertest

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Five sets of four sessions each live through twenty kills.
func TestHundredKillsLoseNothing(t *testing.T) {
	t.Parallel()
	const nth, times = 10, 30
	var tasks []string
	for n := range 200 {
		tasks = append(tasks, fmt.Sprintf("{type: task, prompt: Task %d}", n))
	}
	s := serveStored(t, "--scenarios", scenarioFolder(t, "busy", "events: ["+strings.Join(tasks, ", ")+"]",
		fmt.Sprintf("faults: [{operation: stripe_create_customer, kind: rate_limit, nth: %d, times: %d}]", nth, times)))
	random := rand.New(rand.NewPCG(1, 2))
	for range 5 {
		loads := newLoads(s, "busy", 4)
		for range 20 {
			killUnderLoad(s, loads, 1+random.Int64N(50), time.Duration(random.Int64N(int64(2*time.Millisecond))))
			s.start()
		}
		for _, l := range loads {
			l.runFor(s, 2*(nth+times)-min(l.steps, 2*(nth+times)))
			faulted := 0
			for i, call := range l.verify(s) {
				if due := i+1 >= nth && i+1 < nth+times; due != (call.Fault != "") {
					t.Fatalf("call %d met the fault %q", i+1, call.Fault)
				} else if due {
					faulted++
				}
			}
			if faulted == 0 || l.limited > faulted {
				t.Fatalf("the agent met the fault %d times, and the ledger has it %d times", l.limited, faulted)
			}
		}
	}
}

// killUnderLoad sends SIGKILL a moment after so many answers, while every agent is still calling.
func killUnderLoad(s *server, loads []*load, answers int64, moment time.Duration) {
	var answered atomic.Int64
	due := make(chan struct{})
	announce := sync.OnceFunc(func() { close(due) })
	var killer sync.WaitGroup
	killer.Go(func() {
		<-due
		time.Sleep(moment)
		s.kill()
	})
	everyLoad(loads, func(l *load) {
		for l.step(s) {
			if answered.Add(1) == answers {
				announce()
			}
		}
		if announce(); l.last.status != 0 || answered.Load() < answers {
			s.t.Errorf("a living server gave %d %s", l.last.status, l.last.body)
		}
	})
	killer.Wait()
}

func TestScenarioAndPacksArePinned(t *testing.T) {
	t.Parallel()
	packs := t.TempDir()
	must(t, os.CopyFS(filepath.Join(packs, "naming_rules"), os.DirFS("testdata/rules")))
	folder := scenarioFolder(t, "pinned", "policy_packs: [naming_rules]")
	s := serveStored(t, "--scenarios", folder, "--packs", packs)
	x := s.open(admin, "pinned")
	s.createCustomer(x, "Placeholder").require(200)

	must(t, os.RemoveAll(filepath.Join(packs, "naming_rules")))
	writeFile(t, filepath.Join(folder, "pinned.yaml"), scenarioWith(t, "pinned", "events: [{type: task, prompt: Something else.}]"))
	s.restart()
	s.send(x.token(), x.route("GET /tasks/next"), "").require(200, "Add a customer.")
	fork := decode[session](s.send(admin, x.route("POST /fork"), "").require(201))
	s.send(admin, x.route("POST /complete"), "").require(200, "no_placeholder_name", `"status":"failed"`)
	manifest := s.send(admin, x.route("GET /artifacts/run_manifest.json"), "").require(200).lacks(packs).body

	s.restart()
	s.send(admin, x.route("GET /artifacts/run_manifest.json"), "").require(200, manifest)
	s.send(admin, x.route("POST /complete"), "").require(200, "no_placeholder_name")
	s.send(admin, x.route("GET /patch_hints"), "").require(200, "no_placeholder_name")
	s.send(admin, x.route("GET "), "").require(200, `"status":"failed"`)
	s.createCustomer(x, "Late").require(403, "complete")
	s.send(fork.Env["STRIPE_API_KEY"], "GET /v1/customers", "").require(200, "Placeholder")
	s.send(admin, fork.route("POST /reset"), "").require(200)
	s.restart()
	s.send(admin, fork.route("POST /complete"), "").require(200, "goal_not_met").lacks("A customer has a placeholder")
}

func TestIdleSessionsLeaveMemory(t *testing.T) {
	t.Parallel()
	s := serveStored(t, "--session-idle", "1ms")
	x := s.open(admin, "plain")
	first := s.createCustomer(x, "Kept").require(200)
	eventually(t, "the session leaves memory", func() bool {
		return strings.Contains(s.send(admin, "GET /metrics", "").body, "twincheck_sessions_in_memory 0\n")
	})
	s.createCustomer(x, "Kept").require(200, first.body)
}

// The server dies while the service holds a delivery. Its successor gives that one up and retries, signing as before.
func TestWebhooksCarryOnAfterAKill(t *testing.T) {
	t.Parallel()
	received, release := make(chan http.Header, 10), make(chan struct{})
	service := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		r.Header.Set("Body", string(body))
		received <- r.Header
		<-release
	}))
	defer service.Close()
	s := serveStored(t, "--scenarios", scenarioFolder(t, "pushed",
		`events: [{type: webhook, service: slack, payload: {type: event_callback, event_id: Ev1, event: {type: app_mention, text: Hello}}}]`))
	x := decode[session](s.send(admin, "POST /sessions", fmt.Sprintf(`{"scenario_id": "pushed", "webhook_url": %q}`, service.URL)).require(201))
	first := <-received
	s.kill()
	close(release)
	s.start()
	second := <-received
	for _, header := range []http.Header{first, second} {
		if want := "v0=" + hmacHex(x.Env["SLACK_SIGNING_SECRET"], "v0:"+header.Get("X-Slack-Request-Timestamp")+":"+header.Get("Body")); header.Get("X-Slack-Signature") != want {
			t.Errorf("not signed with the session's secret: %v", header)
		}
	}
	var ledger []policy.Call
	eventually(t, "the retry is recorded", func() bool {
		ledger = s.ledger(admin, x)
		return ledger[len(ledger)-1].Status == 200
	})
	if len(ledger) != 2 || ledger[0].Error != "delivery_failed" {
		t.Errorf("want a failed delivery and its retry, got %+v", ledger)
	}
}
