package host_test

import (
	"encoding/json"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/host/internal/play/webhook"
)

// heard is what a service notes of each delivery: its path, its type and why it is a retry.
type heard chan string

func (h heard) note(r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	var event struct{ Type string }
	_ = json.Unmarshal(body, &event) // A form has no type.
	h <- strings.TrimSpace(r.URL.Path + " " + event.Type + " " + r.Header.Get("X-Slack-Retry-Reason"))
}

func (h heard) require(t *testing.T, deliveries ...string) {
	t.Helper()
	for _, want := range deliveries {
		select {
		case got := <-h:
			if got != want {
				t.Fatalf("got %q, want %q", got, want)
			}
		case <-time.After(time.Minute):
			t.Fatalf("%q never came", want)
		}
	}
}

const (
	stripeEvent  = "{type: webhook, event: customer.created, object: cus_001}"
	slackEvent   = "{type: webhook, payload: {type: event_callback, event: {type: message}}}"
	slackCommand = "{type: webhook, event: slash_command, payload: {channel: C_BILLING_OPS, command: /refund}}"
)

func TestEachVendorHasItsAddressOnAPickedPort(t *testing.T) {
	t.Parallel()
	session := startWith(t, "events: ["+stripeEvent+","+slackEvent+"]",
		hosttest.WithWebhookURL("http://127.0.0.1:0/rest"), hosttest.WithVendorWebhookURL("slack", "http://127.0.0.1:0/slack"))
	listener, err := net.Listen("tcp", "127.0.0.1:"+session.Env["PORT"])
	if err != nil {
		t.Fatal(err)
	}
	deliveries := make(heard, 10)
	service := &httptest.Server{Listener: listener, Config: &http.Server{Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { deliveries.note(r) })}}
	service.Start()
	defer service.Close()
	deliveries.require(t, "/slack url_verification", "/rest customer.created", "/slack event_callback")
}

func TestSlackSaysWhyItRetriesAndStopsWhenTold(t *testing.T) {
	t.Parallel()
	deliveries := make(heard, 10)
	var attempts atomic.Int32
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		deliveries.note(r)
		switch attempts.Add(1) {
		case 1:
			<-r.Context().Done()
		case 2:
			w.Header().Set("X-Slack-No-Retry", "1")
			w.WriteHeader(http.StatusInternalServerError)
		}
	}))
	defer service.Close()
	startWith(t, "events: ["+slackEvent+", {type: advance_clock, by: 1h},"+stripeEvent+"]", hosttest.WithWebhookURL(service.URL+"/"))
	deliveries.require(t, "/ event_callback", "/ event_callback http_timeout", "/ customer.created")
}

func TestAnEventThatCouldNotReachTheServiceIsReported(t *testing.T) {
	t.Parallel()
	deliveries := make(heard, 10)
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if deliveries.note(r); r.Header.Get("Content-Type") != "application/json" {
			http.NotFound(w, r)
		}
	}))
	defer service.Close()
	session := startWith(t, "events: ["+stripeEvent+","+slackCommand+","+slackEvent+"]", hosttest.WithVendorWebhookURL("slack", service.URL+"/"))
	deliveries.require(t, "/ url_verification", "/", "/ event_callback")
	trace, err := session.Trace(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	lost := strings.Join(session.Verdict().Reasons, "\n")
	if !strings.Contains(lost, "no address for stripe") || !strings.Contains(lost, "no route (it answered 404)") || trace.Calls[0].Error != "challenge_failed" {
		t.Errorf("undelivered: %s; the handshake: %+v", lost, trace.Calls[0])
	}
}

func TestBadAddressesAreRefused(t *testing.T) {
	for written, want := range map[string]string{
		"stirpe=http://a.test": `did you mean "stripe"`, "stripe=socket": "only Slack", "socket": "only Slack", "slack=": "not a URL",
		"http://a.test:0/": "its own machine", "http://a.test http://b.test": "two addresses", "slack=socket Slack=http://a.test": "slack has two",
	} {
		if _, err := webhook.ParseAddresses(strings.Fields(written)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", written, err, want)
		}
	}
	if addresses, err := webhook.ParseAddresses([]string{"http://a.test/?vendor=stripe"}); err != nil || addresses[0].Vendor != "" {
		t.Errorf("got %v, %v", addresses, err)
	}
}
