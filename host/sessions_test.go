package host_test

import (
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mark3labs/mcp-go/mcp"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/host/internal/server/mcpapi"
	"github.com/twincheck/twincheck/sdk"
	"github.com/twincheck/twincheck/sdk/policy"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestAgentSeesNoAnswers(t *testing.T) {
	session := hosttest.Start(t, "SAAS-001")
	base, token := session.Env["TWINCHECK_URL"]+"/sessions/"+session.ID, session.Env["TWINCHECK_TOKEN"]
	for _, route := range []string{"GET ", "GET /trace", "GET /report", "GET /patch_hints", "POST /reset", "POST /fork", "POST /faults", "POST /clock", "DELETE "} {
		method, path, _ := strings.Cut(route, " ")
		send(t, method, base+path, token, "").require(t, 403, `"code":"forbidden"`)
		send(t, method, base+path, "", "").require(t, 401, `"code":"unauthorized"`)
	}
	send(t, "GET", base+"/tasks/next", token, "").require(t, 200, `"task":{"id":"task_1",`+session.Env["TWINCHECK_TASK"][1:])
	send(t, "GET", base+"/tasks/next", token, "").require(t, 200, `{"done":true}`)
	if done := send(t, "POST", base+"/complete", token, "").require(t, 200); strings.Contains(done.body, "goal_not_met") {
		t.Errorf("the agent was told its verdict: %s", done.body)
	}
	stripe(t, session.Env, "POST", "/v1/customers", "").require(t, 403, "complete")
	session.RequireFindings("goal_not_met")
}

func TestForkResetFaultsAndClock(t *testing.T) {
	session := startWith(t, "")
	stripe(t, session.Env, "POST", "/v1/customers", "name=Shared").require(t, 200)
	fork, err := session.Fork(t.Context())
	must(t, err)
	stripe(t, fork.Env, "POST", "/v1/customers", "name=Forked").require(t, 200)
	stripe(t, fork.Env, "GET", "/v1/customers", "").require(t, 200, "Shared", "Forked")
	if parent := stripe(t, session.Env, "GET", "/v1/customers", ""); strings.Contains(parent.body, "Forked") {
		t.Errorf("the fork changed its parent: %s", parent.body)
	}

	must(t, session.AddFault(t.Context(), json.RawMessage(`{"operation": "stripe_*", "kind": "rate_limit", "retry_after": 7}`)))
	stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 429)
	if err := session.AddFault(t.Context(), json.RawMessage(`{"operation": "stripe_*", "kind": "rate_limt"}`)); err == nil || !strings.Contains(err.Error(), `"rate_limit"`) {
		t.Errorf("want a suggestion, got %v", err)
	}
	must(t, session.AdvanceClock(t.Context(), 48*time.Hour))
	stripe(t, session.Env, "GET", "/v1/customers", "").require(t, 200)
	if calls := ledger(t, session, policy.KindCall); calls[3].Time.Sub(calls[2].Time) != 48*time.Hour+time.Second || calls[2].RetryAfterMS != 7000 {
		t.Errorf("want a wait of 7 s asked for, and two days and a tick gone: %+v", calls[2:])
	}

	must(t, session.Reset(t.Context()))
	if calls := ledger(t, session, policy.KindCall); len(calls) != 0 {
		t.Errorf("a reset left %d calls", len(calls))
	}
	must(t, fork.Delete(t.Context()))
	stripe(t, fork.Env, "GET", "/v1/customers", "").require(t, 401)
}

func TestUnmodelledRoutesAreNamed(t *testing.T) {
	session := startWith(t, `stubs: [{route: "GET /v1/tax_rates/{id}", body: {percentage: 20}}]`)
	stripe(t, session.Env, "GET", "/v1/tax_rates/txr_1", "").require(t, 200, `{"percentage":20}`)
	stripe(t, session.Env, "POST", "/v1/payouts", "").require(t, 404, `"type":"invalid_request_error"`)
	slack(t, session.Env, "reminders.add", "").require(t, 200, "unknown_method")
	github(t, session.Env, "GET", "/api/v3/gists", "").require(t, 404, "documentation_url")
	report := session.Verdict()
	for _, route := range []string{"POST /v1/payouts", "reminders.add", "GET /api/v3/gists"} {
		if report.Status != sdk.StatusInconclusive || !strings.Contains(report.String(), route) || strings.Contains(report.String(), "tax_rates") {
			t.Errorf("want inconclusive for %s, got %v", route, report)
		}
	}
}

func TestMalformedRequestsChangeNothing(t *testing.T) {
	session := startWith(t, "")
	stripe(t, session.Env, "POST", "/v1/customers", "name=%zz").require(t, 400, "invalid_request_error")
	stripe(t, session.Env, "POST", "/v1/customers", "nickname=x").require(t, 400, "parameter_unknown")
	stripe(t, session.Env, "POST", "/v1/customers", "name="+strings.Repeat("x", 1<<20)).require(t, 413, "--max-request-size")
	slack(t, session.Env, "chat.postMessage", `{"channel": `).require(t, 200, `"ok":false`)
	github(t, session.Env, "POST", "/repos/acme/billing-agent/issues", `{"title": `).require(t, 400, "message")
	github(t, session.Env, "POST", "/repos/acme/billing-agent/issues", `{"title": ["x"]}`).require(t, 422, "message")
	if calls := ledger(t, session, policy.KindCall); len(calls) != 5 || slices.ContainsFunc(calls, func(c policy.Call) bool { return c.Committed }) {
		t.Errorf("want five refusals in the ledger, got %+v", calls)
	}
}

func TestTraceHoldsNoSecret(t *testing.T) {
	session := startWith(t, "")
	liveKey := "sk_" + "live_" + strings.Repeat("a1", 12)
	secrets := []string{session.Env["STRIPE_API_KEY"], session.Env["STRIPE_WEBHOOK_SECRET"], session.Env["TWINCHECK_URL"], liveKey}
	slack(t, session.Env, "chat.postMessage", "channel=C_BILLING_OPS&text="+strings.Join(secrets, "+")).require(t, 200, `"ok":true`)
	file := base64.StdEncoding.EncodeToString([]byte("KEY=" + liveKey))
	github(t, session.Env, "PUT", "/repos/acme/billing-agent/contents/.env", `{"message": "Add", "content": "`+file+`"}`).require(t, 201)
	secrets = append(secrets, file)
	written, err := json.Marshal(ledger(t, session, policy.KindCall))
	must(t, err)
	for _, secret := range secrets {
		if strings.Contains(string(written), secret) || !strings.Contains(string(written), "sk_live_MASKED") {
			t.Errorf("%s is not masked in %s", secret, written)
		}
	}
}

func TestToolsNarrowWhatMCPOffers(t *testing.T) {
	session := startWith(t, "tools: [slack_post_*]")
	client, err := mcpapi.Connect(t.Context(), session.Env["TWINCHECK_MCP_URL"])
	must(t, err)
	defer client.Close()
	listed, err := client.ListTools(t.Context(), mcp.ListToolsRequest{})
	must(t, err)
	for _, tool := range listed.Tools {
		if tool.Name != "sandbox_get_task" && !strings.HasPrefix(tool.Name, "slack_post_") {
			t.Errorf("%s is offered", tool.Name)
		}
	}
	if _, err := overMCP(t, session.Env)("stripe_list_customers", nil); err == nil || len(listed.Tools) < 2 {
		t.Errorf("a tool that is not offered gave %v, and %d are offered", err, len(listed.Tools))
	}
}

func TestRealNowAndRelativeSeeds(t *testing.T) {
	before := time.Now().Add(-time.Second)
	session := startWith(t, "now: real\ninitial_state: {stripe: {customers: [{id: cus_001, created: -2d}]}}")
	now, err := time.Parse(time.RFC3339, session.Env["TWINCHECK_NOW"])
	must(t, err)
	var customer struct{ Created int64 }
	must(t, json.Unmarshal([]byte(stripe(t, session.Env, "GET", "/v1/customers/cus_001", "").body), &customer))
	if now.Before(before) || customer.Created != now.Add(-48*time.Hour).Unix() {
		t.Errorf("now is %v and the customer was created at %d", now, customer.Created)
	}
}

// A service that fails once is sent the event again, later on the virtual clock, and may call back meanwhile.
func TestPushedWebhookIsRetriedAndMayCallBack(t *testing.T) {
	env, types := make(chan map[string]string, 1), make(chan string, 10)
	attempts := 0
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var event struct{ Type string }
		body, _ := io.ReadAll(r.Body)
		if json.Unmarshal(body, &event) != nil || r.Header.Get("Stripe-Signature") == "" {
			t.Errorf("not a signed event: %s", body)
		}
		if attempts++; attempts == 1 {
			w.WriteHeader(http.StatusInternalServerError)
		} else if attempts == 2 {
			stripe(t, <-env, "POST", "/v1/customers/cus_001", "name=Renamed")
		}
		types <- event.Type
	}))
	defer service.Close()
	session := startWith(t, "events: [{type: webhook, event: customer.created, object: cus_001}]", hosttest.WithWebhookURL(service.URL))
	env <- session.Env
	if got, want := []string{<-types, <-types, <-types}, []string{"customer.created", "customer.created", "customer.updated"}; !slices.Equal(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
	if sent := ledger(t, session, policy.KindDelivery); sent[0].Status != 500 || sent[1].Status != 200 || sent[1].Time.Sub(sent[0].Time) < time.Minute {
		t.Errorf("want a failure, then a later success: %+v", sent[:2])
	}
}
