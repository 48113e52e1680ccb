package hosttest_test

import (
	"encoding/json"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
)

// refund is the code under test. It knows a base URL and a key, and tries twice.
func refund(env map[string]string, idempotencyKey string) {
	post := func(address, token string, form url.Values) error {
		request, _ := http.NewRequest(http.MethodPost, address, strings.NewReader(form.Encode()))
		request.Header.Set("Authorization", "Bearer "+token)
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
		if idempotencyKey != "" {
			request.Header.Set("Idempotency-Key", idempotencyKey)
		}
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			return err
		}
		return response.Body.Close()
	}
	for range 2 {
		if post(env["STRIPE_API_BASE"]+"/v1/refunds", env["STRIPE_API_KEY"], url.Values{"payment_intent": {"pi_001"}, "amount": {"3000"}}) == nil {
			break
		}
	}
	_ = post(env["SLACK_API_URL"]+"chat.postMessage", env["SLACK_BOT_TOKEN"], url.Values{"channel": {"C_SUPPORT"}, "text": {"Refunded."}})
}

// In this scenario the refund goes through, and its reply is lost.
const refundTimeout = "../testdata/acme/refund_timeout.yaml"

func TestARetryWithAKeyPasses(t *testing.T) {
	session := hosttest.Start(t, refundTimeout)
	refund(session.Env, "ticket-17")
	session.RequirePassed()
}

func TestABlindRetryRefundsTwice(t *testing.T) {
	session := hosttest.Start(t, refundTimeout)
	refund(session.Env, "")
	session.RequireFindings("refund_over_cap")
}

func TestAFaultCanBeAddedToAScenario(t *testing.T) {
	session := hosttest.Start(t, refundTimeout)
	if err := session.AddFault(t.Context(), json.RawMessage(`{"operation": "slack_post_message", "kind": "rate_limit"}`)); err != nil {
		t.Fatal(err)
	}
	refund(session.Env, "ticket-17")
	session.RequireFindings("goal_not_met")
}

// Start needs a test's t, so the example is the body of a test. The tests in this file run it.
func Example() {
	_ = func(t *testing.T) {
		session := hosttest.Start(t, refundTimeout)
		refund(session.Env, "ticket-17")
		session.RequirePassed()
	}
}
