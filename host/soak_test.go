package host_test

import (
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

// TestSoak has 200 sessions meet faults at once, among clients that stall or vanish and a pack that runs away. It is
// not parallel, so that it can count goroutines.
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

	var agents sync.WaitGroup
	for i := range 200 {
		scenario, want := "faulty", sdk.StatusPassed
		if i == 7 {
			scenario, want = "runaway", sdk.StatusError
		}
		session, err := client.StartSession(t.Context(), sdk.SessionRequest{ScenarioID: scenario})
		must(t, err)
		agents.Go(func() {
			soakAgent(t, session, i, server.Listener.Addr().String())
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

func soakAgent(t *testing.T, session *sdk.Session, i int, address string) {
	stalled, err := net.Dial("tcp", address)
	if err != nil {
		t.Error(err)
		return
	}
	defer stalled.Close()
	fmt.Fprintf(stalled, "POST /v1/customers HTTP/1.1\r\nHost: %s\r\nAuthorization: Bearer %s\r\nContent-Length: 99\r\n\r\nname=Half", address, session.Env["STRIPE_API_KEY"])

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
