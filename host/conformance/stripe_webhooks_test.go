package conformance

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/stripe/stripe-go/v85"

	"github.com/twincheck/twincheck/host/hosttest"
)

type stripeDelivery struct {
	Body      string `json:"body"`
	Signature string `json:"signature"`
}

// stripeDeliveries runs the tour and a renewal, and returns a delivery of each event that Stripe lists.
func stripeDeliveries(t *testing.T) (*hosttest.Session, []stripeDelivery) {
	t.Helper()
	arrivals := make(chan stripeDelivery, 1000)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		arrivals <- stripeDelivery{string(body), r.Header.Get("Stripe-Signature")}
	}))
	t.Cleanup(receiver.Close)
	session := hosttest.Start(t, stripeAccount, hosttest.WithWebhookURL(receiver.URL))
	client := newStripeGo(t, session, session.Env["STRIPE_API_BASE"])
	client.tour()
	if err := session.AdvanceClock(t.Context(), 35*24*time.Hour); err != nil {
		t.Fatal(err)
	}
	var deliveries []stripeDelivery
	receive := func() string {
		select {
		case delivery := <-arrivals:
			deliveries = append(deliveries, delivery)
		case <-time.After(time.Minute):
			t.Fatalf("only %d events were delivered", len(deliveries))
		}
		return deliveries[len(deliveries)-1].Body
	}
	// The scenario's event waits behind those that the agent caused, and is listed only once it has been sent.
	for fromScenario := false; !fromScenario; {
		fromScenario = strings.Contains(receive(), `"charge.dispute.created"`)
	}
	for listed := len(stripeAll(client.V1Events.List(t.Context(), &stripe.EventListParams{}).All(t.Context()))); len(deliveries) < listed; {
		receive()
	}
	return session, deliveries
}

func TestStripesSDKsAcceptEveryWebhook(t *testing.T) {
	spec := requireStripeSpec(t)
	session, deliveries := stripeDeliveries(t)
	seen := map[stripe.EventType]bool{}
	for _, d := range deliveries {
		event, err := stripe.ConstructEvent([]byte(d.Body), d.Signature, session.Env["STRIPE_WEBHOOK_SECRET"])
		if _, forged := stripe.ConstructEvent([]byte(d.Body), d.Signature, "another secret"); err != nil || forged == nil {
			t.Fatalf("with the secret: %v; with another: %v", err, forged)
		}
		if err := spec.check(spec.Components.Schemas["event"].Value, []byte(d.Body)); err != nil {
			t.Errorf("%s: %v", event.Type, err)
		}
		seen[event.Type] = true
	}
	if !seen[stripe.EventTypeChargeDisputeCreated] || !seen[stripe.EventTypeRefundCreated] || !seen[stripe.EventTypeInvoicePaymentFailed] {
		t.Errorf("want events from the scenario, the agent and the clock, got %v", seen)
	}

	file := filepath.Join(t.TempDir(), "deliveries.json")
	if err := os.WriteFile(file, stripeOK(json.Marshal(deliveries)), 0o600); err != nil {
		t.Fatal(err)
	}
	if accepted := string(runNode(t, session.Environ(), "stripe_verify.mjs", file)); accepted != strconv.Itoa(len(deliveries)) {
		t.Errorf("stripe-node accepted %s of %d", accepted, len(deliveries))
	}
}
