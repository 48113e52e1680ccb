package stripe_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const (
	buySetup = `"mode": "payment", "line_items": [{"price": "price_setup", "quantity": 2}]`
	buyPro   = `"mode": "subscription", "line_items": [{"price": "price_pro", "quantity": 1}]`
)

func checkout(w *twintest.World, terms string) string {
	return w.Do("stripe_create_checkout_session", `{"success_url": "https://example.test/done", %s}`, terms).Get("id")
}

func visit(w *twintest.World, verb, session, more string) twintest.Reply {
	return w.Try("stripe_"+verb+"_checkout", `{"session": %q %s}`, session, more)
}

func wantExactEvents(t *testing.T, w *twintest.World, want string) {
	t.Helper()
	wantEvents(t, w)
	if got := column(rows(w, "events"), "", "type"); !slices.Equal(got, strings.Fields(want)) {
		t.Fatalf("got the events %v, want %s", got, want)
	}
}

func TestCheckoutSendsStripesEvents(t *testing.T) {
	for terms, want := range map[string]string{
		buySetup: `payment_intent.created charge.succeeded payment_intent.succeeded charge.updated checkout.session.completed`,
		`"mode": "setup", "currency": "usd", "customer": "cus_cardless"`: `setup_intent.created payment_method.attached setup_intent.succeeded
			checkout.session.completed`,
		buyPro: `customer.created payment_method.attached customer.subscription.created invoice.created payment_intent.created invoice.finalized
			charge.succeeded payment_intent.succeeded invoice.paid invoice.payment_succeeded invoice_payment.paid checkout.session.completed`,
		buyPro + acacia: `customer.created payment_method.attached customer.subscription.created invoice.created payment_intent.created
			invoice.updated invoice.finalized charge.succeeded payment_intent.succeeded invoice.updated invoice.paid invoice.payment_succeeded
			customer.subscription.updated checkout.session.completed`,
		buyPro + `, "subscription_data": {"trial_period_days": 14}`: `customer.created setup_intent.created payment_method.attached
			setup_intent.succeeded customer.subscription.created invoice.created invoice.finalized invoice.paid invoice.payment_succeeded
			checkout.session.completed`,
	} {
		w := newWorld(t)
		w.Expect(visit(w, "complete", checkout(w, terms), ""), "status", "complete", "url", twintest.Null)
		wantExactEvents(t, w, want)
	}
}

func TestCheckoutChargesNothingUntilItIsCompleted(t *testing.T) {
	w := newWorld(t)
	id := checkout(w, buySetup+`, "metadata": {"on": "session"}, "payment_intent_data": {"metadata": {"on": "payment"}}`)
	w.Expect(w.Do("stripe_get_checkout_session", `{"session": %q}`, id), "amount_total", "1000", "payment_status", "unpaid",
		"payment_intent", twintest.Null, "line_items", twintest.Absent)
	declined := visit(w, "decline", id, "")
	w.Expect(declined, "status", "open", "payment_status", "unpaid")
	refused(t, w.Try("stripe_confirm_payment_intent", `{"payment_intent": %q, "payment_method": "pm_card_visa"}`, declined.Get("payment_intent")), 400, badRequest)

	w.Expect(visit(w, "complete", id, ""), "payment_status", "paid", "customer", twintest.Null, "payment_intent", declined.Get("payment_intent"))
	w.Expect(rows(w, "payment_intents"), "#", "1", "0.amount_received", "1000", "0.metadata", `{"on":"payment"}`)
	refused(t, visit(w, "complete", id, ""), 400, badRequest)
	refused(t, w.Try("stripe_expire_checkout_session", `{"session": %q}`, id), 400, badRequest)
}

func TestACheckoutSubscriptionRenewsOnTheBuyersCard(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`, `"promotion_codes": [{"code": "WELCOME", "coupon": "HALF"}]`)
	id := checkout(w, `"mode": "subscription", "customer": "cus_cardless", "allow_promotion_codes": true, "subscription_data": {"metadata": {"team": "7"}},
		"line_items": [{"price": "price_pro", "quantity": 2}, {"price": "price_setup", "quantity": 1}]`)
	visit(w, "decline", id, "")
	w.Expect(rows(w, "subscriptions"), "#", "0")
	done := visit(w, "complete", id, `, "promotion_code": "welcome", "card": "pm_card_authenticationRequiredOnSetup"`)
	w.Expect(done, "amount_total", "3250", "total_details.amount_discount", "3250")
	w.Expect(get(w, "invoice", done.Get("invoice")), "amount_paid", "3250")
	w.Wait(31 * day)
	w.Expect(w.Do("stripe_get_subscription", `{"subscription": %q, "expand": ["latest_invoice"]}`, done.Get("subscription")),
		"status", "active", "metadata.team", "7", "latest_invoice.amount_paid", "6000")
	w.Expect(rows(w, "promotion_codes"), "0.times_redeemed", "1")
}

func TestCheckoutCanInvoiceAPayment(t *testing.T) {
	w := newWorld(t)
	done := visit(w, "complete", checkout(w, `"mode": "payment", "invoice_creation": {"enabled": true}, "customer_email": "new@example.test",
		"line_items": [{"quantity": 3, "price_data": {"currency": "eur", "unit_amount": 700, "product_data": {"name": "Credits"}}}]`), "")
	w.Expect(get(w, "invoice", done.Get("invoice")), "status", "paid", "amount_paid", "2100", "customer_email", "new@example.test", "lines.data.0.description", "Credits")
	w.Expect(rows(w, "charges"), "#", "1", "0.currency", "eur")
}

func TestACheckoutSessionExpires(t *testing.T) {
	w := newWorld(t)
	left, tried := checkout(w, buyPro), checkout(w, buySetup)
	visit(w, "decline", tried, "")
	w.Expect(visit(w, "abandon", left, ""), "status", "expired")
	w.Wait(day - time.Minute)
	w.Expect(rows(w, "checkout_sessions"), "1.status", "open")
	w.Wait(time.Minute)
	w.Expect(rows(w, "checkout_sessions"), "1.status", "expired")
	wantExactEvents(t, w, `payment_intent.created charge.failed payment_intent.payment_failed checkout.session.expired
		payment_intent.canceled checkout.session.expired`)
}

func TestCheckoutRefusesWhatStripeDoes(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`)
	for _, terms := range []string{
		`"mode": "payment"`,
		`"mode": "payment", "line_items": [{"price": "price_pro", "quantity": 1}]`,
		`"mode": "payment", "line_items": [{"price": "price_setup"}]`,
		`"mode": "subscription", "line_items": [{"price": "price_setup", "quantity": 1}]`,
		buyPro + `, "customer": "cus_good", "customer_email": "good@example.test"`,
		buyPro + `, "allow_promotion_codes": true, "discounts": [{"coupon": "HALF"}]`,
		buyPro + `, "payment_intent_data": {"description": "Pro"}`,
		buyPro + `, "expires_at": 1772442060`,
		buyPro + `, "ui_mode": "embedded"` + inVersion(current),
	} {
		if reply := w.Try("stripe_create_checkout_session", `{%s}`, terms); reply.Status != 400 {
			t.Errorf("%s: got %d", terms, reply.Status)
		}
	}
	w.Expect(rows(w, "checkout_sessions"), "#", "0")
}

func TestAPaymentLinkSellsUntilItsLimit(t *testing.T) {
	w := newWorld(t)
	id := w.Do("stripe_create_payment_link", `{"line_items": [{"price": "price_pro", "quantity": 1}], "metadata": {"offer": "spring"},
		"restrictions": {"completed_sessions": {"limit": 2}}}`).Get("id")
	for range 2 {
		w.Expect(w.Do("stripe_pay_payment_link", `{"payment_link": %q}`, id), "mode", "subscription", "payment_link", id, "metadata.offer", "spring")
	}
	refused(t, w.Try("stripe_pay_payment_link", `{"payment_link": %q}`, id), 400, badRequest)
	w.Expect(rows(w, "subscriptions"), "#", "2")
}

func TestSeededCheckoutSessions(t *testing.T) {
	w := newWorld(t, `"subscriptions": [{"id": "sub_1", "customer": "cus_good", "price": "price_pro"}]`, `"payment_links": [{"price": "price_setup"}]`,
		`"checkout_sessions": [{"id": "cs_open", "price": "price_pro"}, {"id": "cs_paid", "price": "price_setup", "status": "complete"},
			{"id": "cs_linked", "price": "price_pro", "subscription": "sub_1"}]`)
	w.Expect(rows(w, "checkout_sessions"), "0.status", "open", "1.payment_status", "paid", "2.customer", "cus_good")
	w.Expect(rows(w, "charges"), "#", "2")
	w.Expect(rows(w, "events"), "#", "0")
}

func TestThePortalFollowsItsConfiguration(t *testing.T) {
	w := newWorld(t)
	portal := func(more string) string {
		return w.Do("stripe_create_portal_session", `{"customer": "cus_good" %s}`, more).Get("id")
	}
	subscribe(w, "cus_good", "price_basic", classicMode)
	w.Expect(w.Do("stripe_cancel_in_portal", `{"session": %q}`, portal("")), "status", "active", "cancel_at_period_end", "true")
	sub := subscribe(w, "cus_good", "price_basic", inVersion(current))
	w.Expect(w.Do("stripe_switch_in_portal", `{"session": %q, "price": "price_pro"}`, portal("")), "plan.id", "price_pro")
	w.Expect(w.Do("stripe_cancel_in_portal", `{"session": %q, "feedback": "unused"}`, portal("")),
		"cancel_at_period_end", "false", "cancel_at", sub.Get("items.data.0.current_period_end"), "cancellation_details.feedback", "unused")

	id := w.Do("stripe_create_portal_configuration", `{"features": {"subscription_cancel": {"enabled": true}}}`).Get("id")
	w.Expect(w.Do("stripe_update_portal_configuration", `{"configuration": %q, "features": {"subscription_cancel": {"mode": "immediately"}}}`, id),
		"features.subscription_cancel.enabled", "true")
	subscribe(w, "cus_good", "price_basic", "")
	strict := portal(`, "configuration": "` + id + `"`)
	refused(t, w.Try("stripe_switch_in_portal", `{"session": %q, "price": "price_pro"}`, strict), 400, badRequest)
	w.Expect(w.Do("stripe_cancel_in_portal", `{"session": %q}`, strict), "status", "canceled")
	refused(t, w.Try("stripe_create_portal_session", `{"customer": "cus_cardless",
		"flow_data": {"type": "subscription_cancel", "subscription_cancel": {"subscription": %q}}}`, sub.Get("id")), 400, "resource_missing")
}
