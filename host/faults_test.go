package host_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk/policy"
)

// TestFaultsOnWrites meets each fault on each vendor's own route, and again over MCP.
func TestFaultsOnWrites(t *testing.T) {
	t.Parallel()
	type seen struct {
		status int
		text   string
	}
	writes := []struct {
		operation, arguments     string
		send                     func(testing.TB, map[string]string) answer
		broken, limited, revoked seen
	}{
		{
			"stripe_create_customer", `{"name": "New"}`,
			func(t testing.TB, env map[string]string) answer {
				return stripe(t, env, "POST", "/v1/customers", "name=New")
			},
			seen{500, "api_error"}, seen{429, "rate_limit"}, seen{401, "invalid_request_error"},
		},
		{
			"slack_post_message", `{"channel": "C_BILLING_OPS", "text": "Hello"}`,
			func(t testing.TB, env map[string]string) answer {
				return slack(t, env, "chat.postMessage", "channel=C_BILLING_OPS&text=Hello")
			},
			seen{200, "fatal_error"}, seen{429, "ratelimited"}, seen{200, "token_revoked"},
		},
		{
			"github_create_issue", `{"owner": "acme", "repo": "billing-agent", "title": "New"}`,
			func(t testing.TB, env map[string]string) answer {
				return github(t, env, "POST", "/repos/acme/billing-agent/issues", `{"title": "New"}`)
			},
			seen{500, "message"}, seen{429, "secondary rate limit"}, seen{401, "Bad credentials"},
		},
	}
	for _, write := range writes {
		for kind, want := range map[string]seen{
			"error_before_commit": write.broken, "error_after_commit": write.broken, "rate_limit": write.limited,
			"auth_revoked": write.revoked, "timeout_before_commit": {}, "timeout_after_commit": {},
		} {
			t.Run(write.operation+"/"+kind, func(t *testing.T) {
				session := startWith(t, fmt.Sprintf("faults: [{operation: %s, kind: %s, nth: 2, times: 2}]", write.operation, kind))
				write.send(t, session.Env)
				write.send(t, session.Env).require(t, want.status, want.text)
				response, err := overMCP(t, session.Env)(write.operation, json.RawMessage(write.arguments))
				if err != nil {
					t.Fatal(err)
				}
				answer{status: response.Status, body: string(response.Body)}.require(t, want.status, want.text)
				write.send(t, session.Env)

				var got []string
				for _, call := range ledger(t, session, policy.KindCall) {
					got = append(got, fmt.Sprint(call.Fault, " ", call.Committed, call.ReplyLost))
				}
				hit := fmt.Sprint(kind, " ", strings.HasSuffix(kind, "after_commit"), strings.HasPrefix(kind, "timeout"))
				if want := []string{" true false", hit, hit, " true false"}; !slices.Equal(got, want) {
					t.Errorf("fault, committed and lost are %q, want %q", got, want)
				}
			})
		}
	}
}

// Go's client resends a keyed request that dies on a reused connection, which would hide the fault.
func TestLostReplyReachesTheCallerAndKeepsTheTrueResult(t *testing.T) {
	session := startWith(t, "faults: [{operation: stripe_create_customer, kind: timeout_after_commit}]")
	stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 200)
	stripe(t, session.Env, "POST", "/v1/customers", "name=New", "Idempotency-Key", "k").require(t, 0)
	replay := stripe(t, session.Env, "POST", "/v1/customers", "name=New", "Idempotency-Key", "k").require(t, 200, `"New"`)
	if calls := ledger(t, session, policy.KindCall); replay.header.Get("Idempotent-Replayed") != "true" || len(calls) != 3 || calls[2].Committed {
		t.Errorf("want one lost call and one replay, got %+v", calls)
	}
}

func TestErrorAfterCommitIsKeptUnderItsKey(t *testing.T) {
	session := startWith(t, "faults: [{operation: stripe_create_customer, kind: error_after_commit}]")
	for range 2 {
		stripe(t, session.Env, "POST", "/v1/customers", "name=New", "Idempotency-Key", "k").require(t, 500)
	}
	if listed := stripe(t, session.Env, "GET", "/v1/customers", ""); strings.Count(listed.body, `"New"`) != 1 {
		t.Errorf("want one new customer in %s", listed.body)
	}
}

func awaitFirstCall(t *testing.T, session *hosttest.Session) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); len(ledger(t, session, policy.KindCall)) == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("no call reached the ledger")
		}
	}
}

func TestLatencyCommitsFirstAndHoldsTheKey(t *testing.T) {
	session := startWith(t, "faults: [{operation: stripe_create_customer, kind: latency, delay: 1h}]")
	// The test's context ends the slow request.
	go stripe(t, session.Env, "POST", "/v1/customers", "name=New", "Idempotency-Key", "k")
	awaitFirstCall(t, session)
	stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 200, `"New"`)
	stripe(t, session.Env, "POST", "/v1/customers", "name=New", "Idempotency-Key", "k").require(t, 409, "idempotency_key_in_use")
}

func TestAWriteSentAgainWhileItsReplyIsHeldIsARetry(t *testing.T) {
	session := startWith(t, "faults: [{operation: stripe_create_customer, kind: latency, delay: 1h}]", hosttest.WithPack("safe_retries_v0"))
	go stripe(t, session.Env, "POST", "/v1/customers", "name=New")
	awaitFirstCall(t, session)
	stripe(t, session.Env, "POST", "/v1/customers", "name=New").require(t, 200)
	session.RequireFindings("retry_must_not_duplicate_write")
}

func TestStaleReadAndShortPage(t *testing.T) {
	session := startWith(t, "faults: [{operation: stripe_list_*, kind: stale_read}, {operation: stripe_list_customers, kind: short_page, nth: 2}]")
	stripe(t, session.Env, "POST", "/v1/customers", "name=New").require(t, 200)
	if stale := stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 200, "cus_001"); strings.Contains(stale.body, `"New"`) {
		t.Errorf("a stale read shows the new customer: %s", stale.body)
	}
	if short := stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 200, `"New"`, `"has_more":true`); strings.Contains(short.body, "cus_001") {
		t.Errorf("a short page shows both customers: %s", short.body)
	}
	stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 200, `"New"`, "cus_001")
}

func TestWorldChangeIsSomeoneElsesStep(t *testing.T) {
	session := startWith(t, `faults:
  - operation: stripe_get_customer
    kind: world_change
    when: after
    actions: [{action: stripe_update_customer, arguments: {customer: cus_001, name: Renamed}}]`)
	stripe(t, session.Env, "GET", "/v1/customers/cus_001", "").require(t, 200, "Example Customer")
	stripe(t, session.Env, "GET", "/v1/customers/cus_001", "").require(t, 200, "Renamed")
	if others := ledger(t, session, policy.KindWorldChange); len(others) != 1 || others[0].Step != 3 || !others[0].Committed {
		t.Errorf("want one world_change at step 3, got %+v", others)
	}
}

func TestDeliveryFaults(t *testing.T) {
	t.Parallel()
	const created, updated = "customer.created", "customer.updated"
	for kind, want := range map[string][]string{
		"duplicate_delivery": {created, created, updated}, "reordered_delivery": {updated, created}, "dropped_delivery": {updated},
	} {
		session := startWith(t, fmt.Sprintf(`faults: [{event: %s, kind: %s, required: true}]
events: [{type: webhook, event: %[1]s, object: cus_001}, {type: webhook, event: %[3]s, object: cus_001}]`, created, kind, updated))
		var got []string
		for {
			task, err := agentSession(session.Env).NextTask(t.Context())
			if err != nil {
				t.Fatal(err)
			}
			if task == nil {
				break
			}
			var event struct{ ID, Type string }
			convert(t, task.Data, &event)
			stripe(t, session.Env, http.MethodGet, "/v1/events/"+event.ID, "").require(t, 200)
			got = append(got, event.Type)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s delivered %v, want %v", kind, got, want)
		}
		session.RequirePassed()
	}
}
