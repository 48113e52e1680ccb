package stripe_test

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestAFailedFirstPaymentIsNoError(t *testing.T) {
	w := newWorld(t)
	sub := subscribe(w, "cus_declined", "price_pro", "")
	w.Expect(sub, "status", "incomplete", "latest_invoice.status", "open", "latest_invoice.parent.subscription_details.subscription", sub.Get("id"))
	w.Expect(rows(w, "invoices"), "0.subscription", sub.Get("id"), "0.attempt_count", "1", "0.payment_intent", rows(w, "payment_intents").Get("0.id"))
	w.Expect(rows(w, "charges"), "0.status", "failed", "0.customer", "cus_declined")

	w.Wait(23 * time.Hour)
	w.Expect(get(w, "subscription", sub.Get("id")), "status", "incomplete_expired")
	w.Expect(get(w, "invoice", sub.Get("latest_invoice.id")), "status", "void")
	w.Expect(rows(w, "charges"), "#", "1")
}

func TestPaymentBehaviours(t *testing.T) {
	w := newWorld(t)
	refused(t, subscribe(w, "cus_declined", "price_pro", `, "payment_behavior": "error_if_incomplete"`), 402, "card_declined")
	refused(t, subscribe(w, "cus_3ds", "price_pro", `, "payment_behavior": "error_if_incomplete"`), 402, "subscription_payment_intent_requires_action")
	refused(t, subscribe(w, "cus_cardless", "price_pro", ""), 400, "resource_missing")
	refused(t, subscribe(w, "cus_good", "price_setup", ""), 400, badRequest)
	w.Expect(rows(w, "subscriptions"), "#", "0")
	w.Expect(rows(w, "charges"), "#", "2")

	sub := subscribe(w, "cus_cardless", "price_pro", `, "payment_behavior": "default_incomplete", "payment_settings": {"save_default_payment_method": "on_subscription"}`)
	w.Expect(sub, "status", "incomplete", "latest_invoice.attempted", "false")
	intent := w.Do("stripe_list_invoice_payments", `{"invoice": %q}`, sub.Get("latest_invoice.id")).Get("data.0.payment.payment_intent")
	card := w.Do("stripe_confirm_payment_intent", `{"payment_intent": %q, "payment_method": "pm_card_visa"}`, intent).Get("payment_method")
	w.Expect(get(w, "subscription", sub.Get("id")), "status", "active", "default_payment_method", card)
}

func TestRenewalsKeepToTheEndOfTheMonth(t *testing.T) {
	w := newWorld(t)
	w.Wait(29 * day)
	subscribe(w, "cus_good", "price_monthly", "")
	w.Wait(93 * day)
	var got []string
	for _, start := range column(rows(w, "invoices"), "", "lines.data.0.period.start") {
		seconds, _ := strconv.ParseInt(start, 10, 64)
		got = append(got, time.Unix(seconds, 0).UTC().Format("Jan 2"))
	}
	if want := []string{"Mar 31", "Apr 30", "May 31", "Jun 30"}; !slices.Equal(got, want) {
		t.Fatalf("billed on %v, want %v", got, want)
	}
	w.Expect(rows(w, "invoices"), "3.status", "paid", "3.amount_paid", "2900", "3.billing_reason", "subscription_cycle")
}

// withFailingCard subscribes a customer whose card then starts to decline.
func withFailingCard(w *twintest.World) twintest.Reply {
	sub := subscribe(w, "cus_good", "price_basic", "")
	w.Do("stripe_attach_payment_method", `{"payment_method": "pm_card_chargeCustomerFail", "customer": "cus_good"}`)
	w.Do("stripe_update_customer", `{"customer": "cus_good", "invoice_settings": {"default_payment_method": "pm_card_chargeCustomerFail"}}`)
	return sub
}

func TestAFailedRenewalIsRetriedThenCanceled(t *testing.T) {
	w := newWorld(t)
	id := withFailingCard(w).Get("id")
	w.Wait(31 * day)
	w.Expect(w.Do("stripe_get_subscription", `{"subscription": %q, "expand": ["customer"]}`, id), "status", "past_due", "customer.delinquent", "true")
	w.Wait(60 * day)
	w.Expect(get(w, "subscription", id), "status", "canceled", "cancellation_details.reason", "payment_failed")
	w.Expect(rows(w, "invoices"), "#", "2", "1.status", "open", "1.attempt_count", "4", "1.next_payment_attempt", twintest.Null)
	wantEvents(t, w, "invoice.payment_failed", "customer.subscription.updated", "customer.subscription.deleted")
}

func TestARetryWithANewCardRecovers(t *testing.T) {
	w := newWorld(t)
	id := withFailingCard(w).Get("id")
	w.Wait(31 * day)
	w.Do("stripe_update_subscription", `{"subscription": %q, "default_payment_method": "pm_card_visa"}`, id)
	w.Wait(3 * day)
	w.Expect(w.Do("stripe_get_subscription", `{"subscription": %q, "expand": ["customer"]}`, id), "status", "active", "customer.delinquent", "false")
}

func TestTrials(t *testing.T) {
	for ending, want := range map[string]string{"create_invoice": "past_due", "pause": "paused", "cancel": "canceled"} {
		w := newWorld(t)
		sub := subscribe(w, "cus_cardless", "price_pro", `, "trial_period_days": 14, "trial_settings": {"end_behavior": {"missing_payment_method": "`+ending+`"}}`)
		paying := subscribe(w, "cus_good", "price_pro", `, "trial_period_days": 14`).Get("id")
		w.Expect(sub, "status", "trialing", "latest_invoice.total", "0", "pending_setup_intent", rows(w, "setup_intents").Get("0.id"))
		w.Wait(15 * day)
		w.Expect(get(w, "subscription", sub.Get("id")), "status", want)
		w.Expect(w.Do("stripe_get_subscription", `{"subscription": %q, "expand": ["latest_invoice"]}`, paying), "status", "active", "latest_invoice.amount_paid", "3000")
		wantEvents(t, w, "customer.subscription.trial_will_end")
	}
}

func changePlan(w *twintest.World, sub twintest.Reply, price, more string) twintest.Reply {
	return w.Try("stripe_update_subscription", `{"subscription": %q, "items": [{"id": %q, "price": %q}], "expand": ["latest_invoice"] %s}`,
		sub.Get("id"), sub.Get("items.data.0.id"), price, more)
}

func TestAPlanChangeHalfwayIsProrated(t *testing.T) {
	for _, c := range []struct{ price, options, now, next string }{
		{"price_pro", "", "1000", "4000"},
		{"price_pro", `, "proration_behavior": "none"`, "1000", "3000"},
		{"price_pro", `, "billing_cycle_anchor": "now"`, "2500", "2500"},
		{"price_monthly", "", "2400", "2400"},
	} {
		w := newWorld(t)
		sub := subscribe(w, "cus_good", "price_basic", classicMode)
		w.Wait(15 * day)
		w.Expect(changePlan(w, sub, c.price, c.options), "items.data.#", "1", "items.data.0.price.id", c.price, "latest_invoice.amount_paid", c.now)
		w.Wait(16 * day)
		w.Expect(w.Do("stripe_list_invoices", `{}`), "data.0.amount_paid", c.next)
	}
}

func TestAPlanChangeWhosePaymentFails(t *testing.T) {
	const now = `, "proration_behavior": "always_invoice"`
	w := newWorld(t)
	sub := withFailingCard(w)
	refused(t, changePlan(w, sub, "price_pro", now+`, "payment_behavior": "error_if_incomplete"`), 402, "card_declined")
	w.Expect(changePlan(w, sub, "price_pro", now+`, "payment_behavior": "pending_if_incomplete"`), "status", "active", "items.data.0.price.id", "price_basic")
	w.Wait(day)
	w.Expect(get(w, "subscription", sub.Get("id")), "pending_update", twintest.Null, "items.data.0.price.id", "price_basic")

	held := changePlan(w, sub, "price_pro", now+`, "payment_behavior": "pending_if_incomplete"`)
	w.Do("stripe_pay_invoice", `{"invoice": %q, "payment_method": "pm_card_visa"}`, held.Get("latest_invoice.id"))
	w.Expect(get(w, "subscription", sub.Get("id")), "pending_update", twintest.Null, "items.data.0.price.id", "price_pro")
	w.Expect(changePlan(w, sub, "price_monthly", `, "billing_cycle_anchor": "now", "proration_behavior": "none"`), "status", "past_due", "items.data.0.price.id", "price_monthly")
	wantEvents(t, w, "customer.subscription.pending_update_expired", "customer.subscription.pending_update_applied")
}

func TestCancelling(t *testing.T) {
	w := newWorld(t)
	now, later := subscribe(w, "cus_good", "price_pro", "").Get("id"), subscribe(w, "cus_good", "price_basic", "").Get("id")
	w.Expect(w.Do("stripe_update_subscription", `{"subscription": %q, "cancel_at_period_end": true}`, later), "status", "active")
	w.Wait(15 * day)
	w.Expect(w.Do("stripe_cancel_subscription", `{"subscription": %q, "prorate": true, "invoice_now": true}`, now), "status", "canceled")
	refused(t, w.Try("stripe_cancel_subscription", `{"subscription": %q}`, now), 404, "resource_missing")
	w.Expect(w.Do("stripe_list_subscriptions", `{"customer": "cus_good"}`), "data.#", "1")
	w.Wait(60 * day)
	w.Expect(w.Do("stripe_list_subscriptions", `{"status": "canceled"}`), "data.#", "2")
	w.Expect(get(w, "customer", "cus_good"), "balance", "-1500")
	w.Expect(rows(w, "charges"), "#", "2")
}

func TestCouponsLastAsLongAsTheySay(t *testing.T) {
	for terms, want := range map[string][]string{
		`"percent_off": 25`: {"2250", "3000", "3000", "3000"},
		`"amount_off": 500, "currency": "usd", "duration": "forever"`:         {"2500", "2500", "2500", "2500"},
		`"percent_off": 50, "duration": "repeating", "duration_in_months": 1`: {"1500", "1500", "3000", "3000"},
	} {
		w := newWorld(t)
		w.Do("stripe_create_coupon", `{"id": "OFFER", "max_redemptions": 1, %s}`, terms)
		subscribe(w, "cus_good", "price_pro", `, "discounts": [{"coupon": "OFFER"}]`)
		refused(t, subscribe(w, "cus_good", "price_pro", `, "discounts": [{"coupon": "OFFER"}]`), 400, "coupon_expired")
		w.Wait(91 * day)
		if got := column(rows(w, "invoices"), "", "amount_paid"); !slices.Equal(got, want) {
			t.Errorf("%s: paid %v, want %v", terms, got, want)
		}
	}
}

func TestDeletingACustomerStopsTheirBilling(t *testing.T) {
	w := newWorld(t)
	id := subscribe(w, "cus_good", "price_pro", "").Get("id")
	w.Do("stripe_delete_customer", `{"customer": "cus_good"}`)
	w.Wait(40 * day)
	w.Expect(w.Do("stripe_get_subscription", `{"subscription": %q, "expand": ["customer"]}`, id), "status", "canceled", "customer.deleted", "true")
	w.Expect(get(w, "customer", "cus_good"), "deleted", "true", "email", twintest.Absent)
	w.Expect(rows(w, "charges"), "#", "1")
}

func TestEndingAtThePeriodsEndCollectsItsProrations(t *testing.T) {
	w := newWorld(t)
	sub := subscribe(w, "cus_good", "price_basic", "")
	w.Wait(15 * day)
	changePlan(w, sub, "price_pro", `, "cancel_at_period_end": true`)
	w.Wait(60 * day)
	w.Expect(rows(w, "invoices"), "#", "2", "1.amount_paid", "1000")
	w.Expect(get(w, "subscription", sub.Get("id")), "status", "canceled")
}

func TestAPausedSubscriptionResumesOnlyOncePaid(t *testing.T) {
	w := newWorld(t, `"subscriptions": [{"id": "sub_1", "customer": "cus_3ds", "price": "price_pro", "status": "paused"}]`)
	w.Expect(w.Do("stripe_resume_subscription", `{"subscription": "sub_1"}`), "status", "paused")
	w.Do("stripe_complete_challenge", `{"customer": "cus_3ds"}`)
	w.Expect(get(w, "subscription", "sub_1"), "status", "active")
	wantEvents(t, w, "invoice.paid", "customer.subscription.resumed")
}
