package stripe_test

import (
	"encoding/json"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const current = "2026-08-26.dahlia"

func inVersion(version string) string { return `, "stripe_version": "` + version + `"` }

func TestRepliesTakeTheCallersVersion(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50, "duration": "forever"}]`)
	sub := subscribe(w, "cus_good", "price_pro", `, "coupon": "HALF"`+acacia)
	line := "latest_invoice.lines.data.0."
	w.Expect(sub, "discount.coupon.id", "HALF", "current_period_end", sub.Get("items.data.0.current_period_end"), "billing_mode.type", "classic",
		"latest_invoice.subscription", sub.Get("id"), "latest_invoice.charge", rows(w, "charges").Get("0.id"), "latest_invoice.paid", "true",
		"latest_invoice.subscription_details.metadata", "{}", line+"price.id", "price_pro", line+"plan.amount", "3000",
		line+"subscription", sub.Get("id"), line+"proration", "false", line+"type", "subscription")

	current := w.Do("stripe_get_subscription", `{"subscription": %q, "expand": ["latest_invoice.payment_intent", "discounts"]}`, sub.Get("id"))
	for _, gone := range []string{
		"discount", "current_period_end", "discounts.0.coupon", "latest_invoice.payment_intent", "latest_invoice.subscription", "latest_invoice.charge",
		"latest_invoice.paid", line + "price", line + "proration", line + "type",
	} {
		w.Expect(current, gone, twintest.Absent)
	}
	w.Expect(rows(w, "invoices"), "0.subscription", sub.Get("id"), "0.charge", twintest.Absent)
}

func TestParametersBelongToVersions(t *testing.T) {
	const basil, clover, endive = "2025-08-27.basil", "2025-09-30.clover", "2026-12-16.endive"
	for _, c := range []struct{ operation, arguments, takes, refuses string }{
		{"create_subscription", `"customer": "cus_good", "items": [{"price": "price_pro"}], "coupon": "HALF"`, "2023-08-16", basil},
		{"create_subscription", `"customer": "cus_good", "items": [{"price": "price_pro"}], "billing_mode": {"type": "flexible"}`, basil, "2025-03-31.basil"},
		{"create_invoice_item", `"customer": "cus_good", "price": "price_setup"`, "2024-06-20", basil},
		{"create_invoice_item", `"customer": "cus_good", "pricing": {"price": "price_setup"}`, basil, "2024-06-20"},
		{"create_promotion_code", `"coupon": "HALF"`, basil, clover},
		{"create_promotion_code", `"promotion": {"type": "coupon", "coupon": "HALF"}`, clover, basil},
		{"create_checkout_session", buyPro + `, "ui_mode": "embedded"`, clover, endive},
		{"create_checkout_session", buyPro + `, "payment_method_types": ["card"]`, clover, endive},
		{"update_subscription", `"subscription": "sub_1", "billing_cycle_anchor": "now"`, clover, endive},
		{"update_subscription", `"subscription": "sub_1", "billing_cycle_anchor": {"type": "now"}`, endive, clover},
	} {
		w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`, `"subscriptions": [{"id": "sub_1", "customer": "cus_good", "price": "price_pro"}]`)
		if reply := w.Try("stripe_"+c.operation, `{%s %s}`, c.arguments, inVersion(c.refuses)); reply.Status != 400 {
			t.Errorf("%s takes %s", c.refuses, c.arguments)
		}
		if reply := w.Do("stripe_"+c.operation, `{%s %s}`, c.arguments, inVersion(c.takes)); reply.Unmodelled != "" {
			t.Errorf("%s: %s", c.arguments, reply.Unmodelled)
		}
	}
}

func TestEventsTakeTheScenariosVersionOrElseTheAgents(t *testing.T) {
	seed := json.RawMessage(`{"stripe": {` + accounts + `, "subscriptions": [{"id": "sub_1", "customer": "cus_good", "price": "price_pro"}]}}`)
	for scenario, want := range map[string][]string{
		"":                 {"api_version", "2025-02-24.acacia", "data.object.discount", twintest.Null},
		"2025-08-27.basil": {"api_version", "2025-08-27.basil", "data.object.discount", twintest.Absent},
	} {
		config := twintest.Config
		config.Settings = map[string]string{"stripe_api_version": scenario}
		world, err := twins.NewWorld(config, seed)
		if err != nil {
			t.Fatal(err)
		}
		op := twins.FindOperation("stripe_list_customers")
		if _, err := world.Call(twins.Request{Operation: op, Arguments: op.Bind(map[string]any{"stripe_version": "2025-02-24.acacia"}, 8)}); err != nil {
			t.Fatal(err)
		}
		event, err := world.BuildEvent(op.Twin, twins.EventSpec{Type: "customer.subscription.updated", Object: "sub_1"})
		if err != nil {
			t.Fatal(err)
		}
		newWorld(t).Expect(twintest.Reply{Reply: twins.Reply{Body: event.Payload}}, want...)
	}
}

func TestPreviousAttributesAreInTheEventsVersion(t *testing.T) {
	w := newWorld(t)
	changePlan(w, subscribe(w, "cus_good", "price_basic", ""), "price_monthly", `, "proration_behavior": "none"`)
	previous := "data.0.data.previous_attributes."
	w.Expect(w.Do("stripe_list_events", `{"type": "customer.subscription.updated"}`), previous+"plan.id", "price_basic",
		previous+"current_period_end", twintest.Absent, previous+"paid_for", twintest.Absent, previous+"status", twintest.Absent)
}

func TestWhatWouldChangeTheOutcomeIsNamed(t *testing.T) {
	w := newWorld(t)
	for more, want := range map[string]string{
		inVersion("2020-08-27"):                                                         "",
		inVersion("2027-01-27.endive"):                                                  "",
		inVersion("2019-12-03"):                                                         "the API version 2019-12-03",
		inVersion("2027-03-31.fennel"):                                                  "the API version 2027-03-31.fennel",
		`, "stripe_headers": {"Stripe-Account": "acct_1ExampleAccount0"}`:               "",
		`, "stripe_headers": {"Stripe-Context": "acct_other"}`:                          "the header Stripe-Context",
		`, "payment_method_types": ["card", "link"]`:                                    "",
		`, "payment_method_types": ["sepa_debit"]`:                                      "payment_method_types that leave out cards",
		`, "payment_method_options": {"card": {"request_three_d_secure": "automatic"}}`: "",
		`, "payment_method_options": {"card": {"capture_method": "manual"}}`:            "the parameter payment_method_options.card.capture_method",
	} {
		if got := w.Try("stripe_create_payment_intent", `{"amount": 900, "currency": "usd" %s}`, more).Unmodelled; got != want {
			t.Errorf("%s: got %q, want %q", more, got, want)
		}
	}
	refused(t, w.Try("stripe_create_customer", `{"stripe_headers": {"Stripe-Account": "acct_other"}}`), 403, "account_invalid")
	w.Expect(rows(w, "customers"), "#", "4")
	refused(t, w.Try("stripe_create_customer", `{"stripe_version": "latest"}`), 400, badRequest)
}

func TestRepliesAgreeWithRecordedTraffic(t *testing.T) {
	w := newWorld(t)
	intent := w.Do("stripe_create_payment_intent", `{"amount": 900, "currency": "usd", "payment_method": "pm_card_visa", "confirm": true,
		"shipping": {"name": "Acme", "address": {"city": "Lyon"}}, "expand": ["latest_charge.balance_transaction"] %s}`, acacia)
	w.Expect(intent, "capture_method", "automatic_async", "latest_charge.balance_transaction", twintest.Null, "latest_charge.shipping.address.line1", twintest.Null,
		"latest_charge.billing_details.address.city", twintest.Null, "latest_charge.payment_method_details.card.checks.cvc_check", "pass")
	if got := intent.Header.Get("Stripe-Should-Retry"); got != "false" {
		t.Errorf("Stripe-Should-Retry is %q", got)
	}
	w.Expect(w.Try("stripe_create_refund", `{"payment_intent": %q, "amount": 901}`, intent.Get("id")), "error.param", "amount", "error.code", twintest.Absent)
	w.Expect(w.Try("stripe_attach_payment_method", `{"payment_method": "none", "customer": "cus_good"}`), "error.param", "payment_method")
	w.Expect(subscribe(w, "cus_good", "none", ""), "error.param", "items[0][price]")

	w.Do("stripe_create_plan", `{"id": "small", "amount": 2500, "currency": "usd", "interval": "month", "trial_period_days": 3, "product": {"name": "Small"}}`)
	w.Expect(w.Do("stripe_create_subscription", `{"customer": "cus_good", "plan": "small", "quantity": 2, "trial_from_plan": true}`),
		"status", "trialing", "plan.amount_decimal", "2500", "quantity", "2", "items.total_count", "1", "items.data.0.price.id", "small")
	w.Do("stripe_update_customer", `{"customer": "cus_good", "balance": -300}`)
	w.Expect(w.Do("stripe_get_customer", `{"customer": "cus_good", "expand": ["invoice_credit_balance", "tax"]}`), "invoice_credit_balance.usd", "300")
}

// The ids are those that the first release gave for these calls, which now also book funds and send more events.
func TestSavedCallsKeepTheirIDs(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`)
	subscribe(w, "cus_good", "price_pro", `, "discounts": [{"coupon": "HALF"}]`)
	w.Wait(3 * day)
	w.Expect(pay(w, "pm_card_visa", 900), "id", "pi_Li0wVX3VnqgVqc")
	w.Expect(w.Do("stripe_list_events", `{}`), "data.0.id", "evt_OHvEjBreuCm8Oc")
}

// A saved action log names no version, and must do what it did when it was saved.
func TestACallWithNoVersionTakesOlderParametersAndBillsClassically(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`)
	sub := subscribe(w, "cus_good", "price_pro", `, "coupon": "HALF"`)
	w.Expect(sub, "billing_mode.type", "classic", "latest_invoice.amount_paid", "1500")
}
