package stripe_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestSeedsImplyTheirConsequences(t *testing.T) {
	w := newWorld(t, `"subscriptions": [
			{"id": "sub_late", "customer": "cus_declined", "items": [{"price": "price_pro", "quantity": 2}], "status": "past_due", "created": "-100d"},
			{"id": "sub_fine", "customer": "cus_good", "price": "price_basic", "current_period_end": "+10d"}]`,
		`"invoices": [{"id": "in_failed", "customer": "cus_declined", "amount_due": 700, "attempt_count": 1, "due_date": "-3d", "livemode": false, "object": "invoice"}]`)
	w.Expect(w.Do("stripe_get_subscription", `{"subscription": "sub_late", "expand": ["latest_invoice.payment_intent.latest_charge"] %s}`, acacia),
		"latest_invoice.amount_due", "6000", "latest_invoice.payment_intent.latest_charge.status", "failed")
	w.Expect(w.Do("stripe_get_invoice", `{"invoice": "in_failed", "expand": ["payment_intent"] %s}`, acacia),
		"status", "open", "lines.data.0.amount", "700", "payment_intent.last_payment_error.decline_code", "insufficient_funds")
	w.Expect(w.Do("stripe_list_charges", `{"customer": "cus_good"}`), "data.#", "1", "data.0.amount_captured", "1000")
	w.Expect(rows(w, "events"), "#", "0")

	w.Wait(11 * day)
	w.Expect(w.Do("stripe_list_invoices", `{"subscription": "sub_fine", "status": "paid"}`), "data.#", "2")
	w.Expect(get(w, "invoice", "in_failed"), "attempt_count", "1")
}

func TestExplicitObjectsWin(t *testing.T) {
	w := newWorld(t,
		`"invoices": [{"id": "in_1", "customer": "cus_good", "amount_due": 900, "status": "paid", "payment_intent": "pi_1"}]`,
		`"payment_intents": [{"id": "pi_1", "created": "-2d"}]`,
		`"charges": [{"id": "ch_2", "payment_intent": "pi_1", "created": "-5m"}, {"id": "ch_1", "payment_intent": "pi_1", "failure_code": "expired_card", "created": "-1d"}]`,
		`"refunds": [{"charge": "ch_2", "amount": 400}]`,
		`"credit_notes": [{"invoice": "in_1", "amount": 100, "credit_amount": 100}]`,
		`"disputes": [{"id": "dp_1", "charge": "ch_2", "amount": 500}]`,
		`"events": [{"id": "evt_1", "type": "charge.dispute.created", "data": {"object": "dp_1"}}]`)
	w.Expect(rows(w, "payment_intents"), "#", "1", "0.status", "succeeded", "0.amount", "900", "0.latest_charge", "ch_2", "0.invoice", "in_1")
	w.Expect(rows(w, "charges"), "#", "2", "0.failure_message", "Your card has expired.", "1.amount_refunded", "400", "1.disputed", "true")
	w.Expect(get(w, "event", "evt_1"), "data.object.amount", "500")
	w.Expect(get(w, "customer", "cus_good"), "balance", "-100")
}

func TestASeededChallengeRestartsWhateverTheCustomersCard(t *testing.T) {
	w := newWorld(t, `"payment_intents": [{"id": "pi_1", "customer": "cus_good", "amount": 900, "status": "requires_action", "metadata": {"attempts": 1}}]`)
	w.Expect(w.Do("stripe_confirm_payment_intent", `{"payment_intent": "pi_1"}`), "status", "requires_action", "metadata.attempts", "1")
}

func TestSeedsAreListedByTheirTimes(t *testing.T) {
	w := newWorld(t, `"payment_intents": [{"id": "pi_new", "amount": 900, "created": "-1m"}, {"id": "pi_old", "amount": 900, "created": "-9d"}]`,
		`"invoices": [{"customer": "cus_good", "amount_due": 500, "status": "paid", "created": "-2d"}]`)
	if got := column(w.Do("stripe_list_payment_intents", `{}`), "data.", "id"); len(got) != 3 || !slices.Equal([]string{got[0], got[2]}, []string{"pi_new", "pi_old"}) {
		t.Errorf("listed %v", got)
	}
}

func TestBadSeedsNameTheirCause(t *testing.T) {
	for seed, want := range map[string]string{
		`"payment_intents": [{"amount": 100, "customer": "cus_godo"}]`:                                   `stripe.payment_intents.0.customer: "cus_godo" is not among the seeded customers (did you mean "cus_good"?)`,
		`"payment_methods": [{"card": "pm_card_vsia"}]`:                                                  `payment_methods.0.card: "pm_card_vsia" is not one`,
		`"products": [{"id": "p"}, {"id": "p"}]`:                                                         `products.1.id: the id "p" is used twice`,
		`"products": [{"livemode": true}]`:                                                               "products.0.livemode: only synthetic data",
		`"invoices": [{"customer": "cus_good"}]`:                                                         "invoices.0.amount_due: is required",
		`"invoices": [{"customer": "cus_good", "payment_intent": "pi_x"}]`:                               "invoices.0.payment_intent",
		`"subscriptions": [{"customer": "cus_good", "items": [{"price": "price_setup"}]}]`:               "subscriptions.0.items.0.price: \"price_setup\" is not a recurring price",
		`"subscriptions": [{"customer": "cus_good"}]`:                                                    "subscriptions.0: A subscription must have",
		`"subscriptions": [{"customer": "cus_good", "price": "price_pro", "current_period_end": "-1d"}]`: "would have renewed",
		`"charges": [{"id": "ch", "amount": 100}], "refunds": [{"charge": "ch", "amount": 101}]`:         "refunds.0: Refund amount ($1.01) is greater",
		`"coupons": [{"percent_off": 101}]`:                                                              "coupons.0: percent_off must be",
	} {
		_, err := twins.NewWorld(twintest.Config, json.RawMessage(`{"stripe": {`+accounts+","+seed+"}}"))
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", seed, err, want)
		}
	}
}
