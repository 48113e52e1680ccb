package stripe_test

import (
	"encoding/json"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const day = 24 * time.Hour

const accounts = `
	"customers": [
		{"id": "cus_good", "name": "Example Customer", "email": "good@example.test", "card": "pm_card_visa"},
		{"id": "cus_declined", "email": "declined@example.test", "card": "pm_card_visa_chargeDeclinedInsufficientFunds"},
		{"id": "cus_3ds", "card": "pm_card_authenticationRequired"},
		{"id": "cus_cardless", "email": "cardless@example.test"}],
	"prices": [
		{"id": "price_basic", "unit_amount": 1000, "currency": "usd", "recurring": {"interval": "day", "interval_count": 30}},
		{"id": "price_pro", "unit_amount": 3000, "currency": "usd", "recurring": {"interval": "day", "interval_count": 30}},
		{"id": "price_monthly", "unit_amount": 2900, "currency": "usd", "recurring": {"interval": "month"}},
		{"id": "price_setup", "unit_amount": 500, "currency": "usd"}]`

// newWorld seeds the usual accounts, and any further collections.
func newWorld(t twintest.T, more ...string) *twintest.World {
	t.Helper()
	seed := accounts
	for _, collection := range more {
		seed += "," + collection
	}
	return twintest.New(t, `{"stripe": {`+seed+`}}`)
}

func pay(w *twintest.World, card string, amount int) twintest.Reply {
	return w.Try("stripe_create_payment_intent", `{"amount": %d, "currency": "usd", "payment_method": %q, "confirm": true}`, amount, card)
}

func subscribe(w *twintest.World, customer, price, more string) twintest.Reply {
	return w.Try("stripe_create_subscription", `{"customer": %q, "items": [{"price": %q}], "expand": ["latest_invoice"] %s}`, customer, price, more)
}

func get(w *twintest.World, noun, id string) twintest.Reply {
	return w.Do("stripe_get_"+noun, `{%q: %q}`, noun, id)
}

// openInvoice bills one amount, and returns the invoice's id.
func openInvoice(w *twintest.World, customer string, amount int) string {
	id := w.Do("stripe_create_invoice", `{"customer": %q}`, customer).Get("id")
	w.Do("stripe_create_invoice_item", `{"customer": %q, "invoice": %q, "amount": %d}`, customer, id, amount)
	return w.Do("stripe_finalize_invoice", `{"invoice": %q}`, id).Get("id")
}

// rows is what packs see of a collection.
func rows(w *twintest.World, collection string) twintest.Reply {
	body, _ := json.Marshal(w.State(w.Step())["stripe"][collection])
	return twintest.Reply{Reply: twins.Reply{Body: body}}
}

func column(list twintest.Reply, prefix, field string) (values []string) {
	for i := range number(list, prefix+"#") {
		values = append(values, list.Get(prefix+strconv.Itoa(i)+"."+field))
	}
	return values
}

func number(reply twintest.Reply, path string) int {
	n, _ := strconv.Atoi(reply.Get(path))
	return n
}

func refused(t *testing.T, reply twintest.Reply, status int, code string) {
	t.Helper()
	if reply.Status != status || reply.Error != code {
		t.Fatalf("got %d %q, want %d %q: %s", reply.Status, reply.Error, status, code, reply.Body)
	}
}

func wantEvents(t *testing.T, w *twintest.World, want ...string) {
	t.Helper()
	all := column(rows(w, "events"), "", "type")
	rest := all
	for _, eventType := range want {
		at := slices.Index(rest, eventType)
		if at < 0 {
			t.Fatalf("want %v in that order, got %v", want, all)
		}
		rest = rest[at+1:]
	}
	for _, eventType := range all {
		if !slices.Contains(twins.Find("stripe").Webhooks.Types, eventType) {
			t.Fatalf("%s is emitted but not declared", eventType)
		}
	}
}

const badRequest = "invalid_request_error"

// Arguments to add to a call.
const (
	acacia      = `, "stripe_version": "2025-02-24.acacia"`
	classicMode = `, "billing_mode": {"type": "classic"}`
)
