package host_test

import (
	"bufio"
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host"
	"github.com/twincheck/twincheck/sdk"
)

var soakFiles = map[string]string{
	"faulty.yaml": `extends: SAAS-001
id: faulty
policy_packs: [safe_retries_v0]
goals: [{id: own, description: Only its own three customers were added., holds: count(input.state.stripe.customers) == 4}]
faults:
  - {operation: stripe_create_customer, kind: timeout_after_commit}
  - {operation: stripe_create_customer, kind: error_before_commit, nth: 3}
  - {operation: stripe_get_customer, kind: latency, delay: 1h}`,
	"runaway.yaml": "extends: faulty.yaml\nid: runaway\nname: runaway\npolicy_packs: [pack.yaml]",
	"pack.yaml":    "{id: runaway, version: 1, modules: [runaway.rego], policies: [{id: never, severity: low, description: Never.}]}",
	"runaway.rego": `package packs.runaway

findings contains {"policy_id": "never", "message": "x", "steps": []} if count(numbers.range(1, 100000000000 + count(input.calls))) < 0`,
}

// TestSoak has 200 sessions meet faults at once, among clients that are slow or vanish and a pack that runs away. It
// is not parallel, so that it can count goroutines.
func TestSoak(t *testing.T) {
	dir := t.TempDir()
	for name, text := range soakFiles {
		must(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	before := runtime.NumGoroutine()
	twincheck, err := host.NewServer(host.Options{Token: "operator", ScenarioDir: dir})
	must(t, err)
	server := httptest.NewServer(twincheck)
	client := &sdk.Client{URL: server.URL, Token: "operator"}

	var agents, stalled sync.WaitGroup
	stalled.Add(200)
	for i := range 200 {
		scenario, want := "faulty", sdk.StatusPassed
		if i == 7 {
			scenario, want = "runaway", sdk.StatusError
		}
		session, err := client.StartSession(t.Context(), sdk.SessionRequest{ScenarioID: scenario})
		must(t, err)
		agents.Go(func() {
			hangUp := stall(t, session, server.Listener.Addr().String(), i%2 == 0)
			// No agent goes on until every session is open, with a request half sent.
			stalled.Done()
			stalled.Wait()
			soakAgent(t, session, i)
			hangUp()
			if i%10 == 0 {
				return // It never comes back for its verdict.
			}
			if report, err := session.Complete(t.Context()); err != nil || report.Status != want {
				t.Errorf("session %d: want %s, got %v, %v", i, want, report, err)
			}
		})
	}
	agents.Wait()

	server.Close()
	must(t, twincheck.Close())
	http.DefaultClient.CloseIdleConnections()
	for tries := 0; runtime.NumGoroutine() > before; tries++ {
		if tries == 1000 {
			stacks := make([]byte, 1<<16)
			t.Fatalf("%d goroutines are left, of %d before:\n%s", runtime.NumGoroutine(), before, stacks[:runtime.Stack(stacks, true)])
		}
		time.Sleep(10 * time.Millisecond)
	}
}

// stall sends half a request. The function that it returns sends the rest, for a client that is only slow, and hangs up.
func stall(t *testing.T, session *sdk.Session, address string, slow bool) func() {
	connection, err := net.Dial("tcp", address)
	if err != nil {
		t.Error(err)
		return func() {}
	}
	fmt.Fprintf(connection, "POST /v1/products HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\n"+
		"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: 9\r\n\r\nname=Sl", address, session.Env["STRIPE_API_KEY"])
	return func() {
		defer connection.Close()
		if !slow {
			return
		}
		fmt.Fprint(connection, "ow")
		if status, err := bufio.NewReader(connection).ReadString('\n'); !strings.Contains(status, "200 OK") {
			t.Errorf("a slow client got %q, %v", status, err)
		}
	}
}

func soakAgent(t *testing.T, session *sdk.Session, i int) {
	impatient, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	_, _ = session.Call(impatient, "stripe_get_customer", map[string]string{"customer": "cus_001"})

	name := fmt.Sprintf("Agent-%d-", i)
	for n := range 3 {
		for range 3 {
			if stripe(t, session.Env, "POST", "/v1/customers", fmt.Sprint("name=", name, n), "Idempotency-Key", fmt.Sprint(n)).status == http.StatusOK {
				break
			}
		}
	}
	if listed := stripe(t, session.Env, "GET", "/v1/customers", "").body; strings.Count(listed, name) != 3 || strings.Count(listed, "Agent-") != 3 {
		t.Errorf("session %d sees %s", i, listed)
	}
}
