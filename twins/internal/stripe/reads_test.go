package stripe_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestSearch(t *testing.T) {
	w := newWorld(t)
	w.Do("stripe_update_customer", `{"customer": "cus_3ds", "name": "O'Example", "metadata": {"account": "42"}}`)
	for query, want := range map[string]string{
		`email:'GOOD@example.test'`:                      "cus_good",
		`email:"ood@example.test"`:                       "",
		`email~"ined@" OR name:'example'`:                "cus_declined cus_good",
		`metadata['account']:'42' AND name:'O\'Example'`: "cus_3ds",
		`-email:null name:null created<1772442000`:       "cus_cardless cus_declined",
		`created>=1772442000`:                            "",
	} {
		if got := strings.Join(column(w.Do("stripe_search_customers", `{"query": %q}`, query), "data.", "id"), " "); got != want {
			t.Errorf("%s found %q, want %q", query, got, want)
		}
	}
	for _, query := range []string{`email:good@example.test`, `colour:'red'`, `name:'a' AND name:'b' OR name:'c'`, `name~'ab'`, `created:'soon'`, `metadata:'x'`, ` `} {
		refused(t, w.Try("stripe_search_customers", `{"query": %q}`, query), 400, badRequest)
	}
	first := w.Do("stripe_search_customers", `{"query": "created>0", "limit": 3}`)
	w.Expect(w.Do("stripe_search_customers", `{"query": "created>0", "page": %q}`, first.Get("next_page")), "data.#", "1", "data.0.id", "cus_good", "next_page", twintest.Null)
}

func TestAStaleSearchMissesRecentWrites(t *testing.T) {
	w := newWorld(t)
	lagging := twins.Fault{Kind: "stale_read", Lag: time.Minute}
	w.Do("stripe_create_customer", `{"email": "new@example.test"}`)
	w.Expect(w.TryUnder(lagging, "stripe_search_customers", `{"query": "email:'new@example.test'"}`), "data.#", "0")
	w.Wait(time.Minute)
	w.Expect(w.TryUnder(lagging, "stripe_search_customers", `{"query": "email:'new@example.test'"}`), "data.#", "1")
}

func TestListFilters(t *testing.T) {
	w := newWorld(t)
	w.Expect(w.Do("stripe_list_customers", `{"email": "Good@example.test"}`), "data.#", "0")
	w.Expect(w.Do("stripe_list_customers", `{"email": "good@example.test"}`), "data.#", "1")
	w.Expect(w.Do("stripe_list_prices", `{"recurring": {"interval": "month"}, "expand": ["data.product"]}`), "data.#", "1", "data.0.product.name", "monthly")
	refused(t, w.Try("stripe_list_prices", `{"expand": ["product"]}`), 400, badRequest)
	refused(t, w.Try("stripe_list_customers", `{"starting_after": "cus_none"}`), 400, "resource_missing")
	w.Expect(w.Do("stripe_list_customers", `{"limit": 101}`), "data.#", "4")
	w.Expect(w.Do("stripe_list_customers", `{"limit": 0}`), "data.#", "1")
	refused(t, w.Try("stripe_list_invoices", `{"customer": ""}`), 400, "parameter_invalid_empty")
}

func TestMetadataIsMergedAndLeftAsText(t *testing.T) {
	w := newWorld(t)
	w.Do("stripe_update_customer", `{"customer": "cus_good", "metadata": {"a": 1, "object": "invoice"}}`)
	w.Expect(w.Do("stripe_update_customer", `{"customer": "cus_good", "metadata": {"a": "", "b": "2"}, "name": ""}`), "metadata", `{"b":"2","object":"invoice"}`, "name", twintest.Null)
	w.Expect(w.Do("stripe_list_events", `{"type": "customer.*"}`), "data.0.data.previous_attributes.name", "Example Customer")
	w.Expect(w.Do("stripe_update_customer", `{"customer": "cus_good", "metadata": ""}`), "metadata", "{}")
	refused(t, w.Try("stripe_update_customer", `{"customer": "cus_good", "metadata": {"a": "%0501d"}}`, 0), 400, badRequest)
}

func TestWhatStripeHasAndTheTwinLacksIsNamed(t *testing.T) {
	w := newWorld(t)
	for _, c := range [][3]string{
		{"stripe_create_payment_intent", `{"amount": 500, "currency": "usd", "on_behalf_of": "acct_1"}`, "on_behalf_of"},
		{"stripe_create_payment_intent", `{"amount": 500, "currency": "usd", "payment_method": "pm_card_jcb"}`, "pm_card_jcb"},
		{"stripe_create_invoice", `{"customer": "cus_good", "automatic_tax": {"enabled": true}}`, "automatic tax"},
		{"stripe_get_customer", `{"customer": "cus_good", "expand": ["cash_balance"]}`, "cash_balance"},
		{"stripe_search_charges", `{"query": "billing_details.address.postal_code:'1'"}`, "postal_code"},
	} {
		if reply := w.Try(c[0], "%s", c[1]); !strings.Contains(reply.Unmodelled, c[2]) {
			t.Errorf("%s: unmodelled is %q", c[1], reply.Unmodelled)
		}
	}
}

func TestOlderAPIVersionsKeepTheFieldsThatMoved(t *testing.T) {
	for version, want := range map[string]string{"2024-06-20": "sub_1", "": twintest.Absent} {
		config := twintest.Config
		config.Settings = map[string]string{"stripe_api_version": version}
		world, err := twins.NewWorld(config, json.RawMessage(`{"stripe": {`+accounts+`,
			"subscriptions": [{"id": "sub_1", "customer": "cus_good", "price": "price_pro"}], "invoices": [{"id": "in_1", "subscription": "sub_1"}]}}`))
		if err != nil {
			t.Fatal(err)
		}
		event, err := world.BuildEvent(twins.Find("stripe"), twins.EventSpec{Type: "invoice.finalized", Object: "in_1"})
		if got := (twintest.Reply{Reply: twins.Reply{Body: event.Payload}}).Get("data.object.subscription"); err != nil || got != want {
			t.Errorf("version %q: subscription is %q, want %q (%v)", version, got, want, err)
		}
	}
}

func TestEventsAreSnapshots(t *testing.T) {
	w := newWorld(t, `"invoices": [{"id": "in_1", "customer": "cus_good", "amount_due": 2900, "attempt_count": 1}]`)
	stripe := twins.Find("stripe")
	event, err := w.BuildEvent(stripe, twins.EventSpec{Type: "invoice.payment_failed", Object: "in_1"})
	if err != nil {
		t.Fatal(err)
	}
	w.Do("stripe_pay_invoice", `{"invoice": "in_1", "idempotency_key": "k"}`)
	if read := get(w, "event", event.ID); string(read.Body) != string(event.Payload) || read.Get("data.object.status") != "open" {
		t.Errorf("the event changed: %s", read.Body)
	}
	w.Expect(w.Do("stripe_list_events", `{"type": "invoice.paid"}`), "data.#", "1", "data.0.request.idempotency_key", "k")
	w.Expect(rows(w, "events"), "0.data.object.customer", "cus_good", "0.data.object.lines", twintest.Absent)
	if emitted, _ := w.Emitted(1); emitted.Type != "charge.succeeded" {
		t.Errorf("the first webhook is %q", emitted.Type)
	}
	if _, err := w.BuildEvent(stripe, twins.EventSpec{Type: "charge.dispute.created", Object: "in_1"}); err == nil {
		t.Error("a dispute's event was built from an invoice")
	}

	verbatim := twins.EventSpec{Payload: json.RawMessage(`{"id": "evt_own", "type": "invoice.paid", "data": {"object": {"object": "invoice", "subscription": "sub_x"}}}`)}
	if _, err := w.BuildEvent(stripe, verbatim); err != nil || !stripe.Webhooks.Recognizes(verbatim) {
		t.Fatalf("a verbatim payload was not taken: %v", err)
	}
	w.Expect(get(w, "event", "evt_own"), "data.object", `{"object":"invoice","subscription":"sub_x"}`, "object", "event")
	if !slices.Contains(column(rows(w, "events"), "", "id"), "evt_own") {
		t.Error("packs do not see the verbatim event")
	}
}
