package stripe_test

import (
	"reflect"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func meteredWorld(t *testing.T, formula string) (w *twintest.World, price string) {
	w = newWorld(t, `"meters": [{"id": "mtr_calls", "event_name": "calls", "default_aggregation": {"formula": "`+formula+`"}}]`)
	return w, w.Do("stripe_create_price", `{"currency": "usd", "unit_amount_decimal": "0.5", "product_data": {"name": "Calls"},
		"recurring": {"interval": "day", "interval_count": 30, "usage_type": "metered", "meter": "mtr_calls"}}`).Get("id")
}

func report(w *twintest.World, value int, more string) twintest.Reply {
	return w.Try("stripe_create_meter_event", `{"event_name": "calls", "payload": {"stripe_customer_id": "cus_good", "value": %d} %s}`, value, more)
}

func TestUsageIsBilledInArrearsAsOftenAsItIsReported(t *testing.T) {
	for formula, want := range map[string]string{"sum": "1300", "last": "300", "count": "2"} {
		w, price := meteredWorld(t, formula)
		w.Expect(subscribe(w, "cus_good", price, inVersion(current)), "status", "active", "latest_invoice", twintest.Null, "items.data.0.quantity", twintest.Absent)
		report(w, 1000, "")
		report(w, 1000, "")
		report(w, 600, `, "identifier": "batch-1"`)
		refused(t, report(w, 600, `, "identifier": "batch-1"`), 400, badRequest)
		report(w, 9000, `, "identifier": "mistake"`)
		w.Do("stripe_cancel_meter_event", `{"event_name": "calls", "type": "cancel", "cancel": {"identifier": "mistake"}}`)
		w.Wait(31 * day)
		w.Expect(rows(w, "invoices"), "#", "1", "0.total", want)
		w.Wait(30 * day)
		w.Expect(rows(w, "invoices"), "1.total", "0")
	}
}

func TestUsageAtTheEdgesOfAPeriod(t *testing.T) {
	w, price := meteredWorld(t, "sum")
	sub := subscribe(w, "cus_good", price, `, "trial_period_days": 5`).Get("id")
	report(w, 5000, "")
	w.Wait(35*day + time.Minute)
	w.Try("stripe_create_meter_event", `{"event_name": "calls", "payload": {"stripe_customer_id": "cus_good", "value": 400}, "timestamp": %d}`, w.Now().Add(-time.Hour).Unix())
	report(w, 800, "")
	w.Wait(time.Hour)
	w.Expect(w.Do("stripe_list_invoices", `{}`), "data.0.amount_paid", "200", "data.1.total", "0")
	w.Expect(w.Do("stripe_cancel_subscription", `{"subscription": %q, "invoice_now": true, "expand": ["latest_invoice"]}`, sub), "latest_invoice.total", "400")
	refused(t, report(w, 1, `, "timestamp": 1700000000`), 400, badRequest)
	w.Do("stripe_deactivate_meter", `{"meter": "mtr_calls"}`)
	refused(t, report(w, 1, ""), 400, badRequest)
}

func TestFlexibleModeKeepsTheAnchor(t *testing.T) {
	const yearly = `{"currency": "usd", "unit_amount": 36500, "product_data": {"name": "Yearly"}, "recurring": {"interval": "year"}}`
	for options, want := range map[string][]string{
		`, "proration_behavior": "none"`: {"#", "1"},
		``:                               {"#", "1"},
		`, "proration_behavior": "always_invoice"`: {"#", "2", "1.amount_paid", "34500"},
		`, "billing_cycle_anchor": "now"`:          {"#", "2", "1.amount_paid", "36000"},
	} {
		w := newWorld(t)
		price := w.Do("stripe_create_price", yearly).Get("id")
		sub := subscribe(w, "cus_good", "price_basic", inVersion(current))
		w.Wait(15 * day)
		w.Expect(changePlan(w, sub, price, options), "billing_mode.type", "flexible")
		w.Wait(100 * day)
		w.Expect(rows(w, "invoices"), want...)
	}
}

func TestFlexibleModeCreditsOnlyWhatWasBilled(t *testing.T) {
	for mode, credit := range map[string]string{inVersion(current): "-500", classicMode: "-1500"} {
		w := newWorld(t)
		sub := subscribe(w, "cus_good", "price_basic", mode)
		changePlan(w, sub, "price_pro", `, "proration_behavior": "none"`)
		w.Wait(15 * day)
		w.Do("stripe_cancel_subscription", `{"subscription": %q, "prorate": true}`, sub.Get("id"))
		w.Expect(rows(w, "invoice_items"), "#", "1", "0.amount", credit)
	}
}

func TestAPreviewIsTheInvoiceThatFollowsAndChangesNothing(t *testing.T) {
	for behavior, want := range map[string]string{"always_invoice": "1000", "create_prorations": "4000", "none": "3000"} {
		w := newWorld(t)
		sub := subscribe(w, "cus_good", "price_basic", "")
		w.Wait(15 * day)
		before := w.State(w.Step())
		w.Expect(w.Do("stripe_preview_invoice", `{"subscription": %q, "subscription_details": {"proration_behavior": %q, "items": [{"id": %q, "price": "price_pro"}]}}`,
			sub.Get("id"), behavior, sub.Get("items.data.0.id")), "amount_due", want, "status", "draft", "billing_reason", "upcoming")
		if !reflect.DeepEqual(before, w.State(w.Step())) {
			t.Fatal("the preview changed the state")
		}
		changePlan(w, sub, "price_pro", `, "proration_behavior": "`+behavior+`"`)
		w.Wait(16 * day)
		w.Expect(rows(w, "invoices"), "1.amount_paid", want)
	}
}

func TestPreviewsOfWhatDoesNotExistYet(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`)
	w.Expect(w.Do("stripe_preview_invoice", `{"subscription_details": {"items": [{"price": "price_pro", "quantity": 2}]}, "discounts": [{"coupon": "HALF"}],
		"invoice_items": [{"price": "price_setup"}]}`), "total", "3250")
	refused(t, w.Try("stripe_preview_invoice", `{"customer": "cus_good"}`), 400, badRequest)
	refused(t, w.Try("stripe_preview_invoice", `{"customer": "cus_good" %s}`, acacia), 404, "invoice_upcoming_none")
	ending := subscribe(w, "cus_good", "price_pro", `, "cancel_at_period_end": true`).Get("id")
	refused(t, w.Try("stripe_preview_invoice", `{"subscription": %q}`, ending), 404, "invoice_upcoming_none")
}

func TestPacksSeeEachDiscountsCoupon(t *testing.T) {
	w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50, "duration": "forever"}, {"id": "FREE", "percent_off": 100, "duration": "forever"}]`,
		`"subscriptions": [{"id": "sub_1", "customer": "cus_good", "price": "price_pro", "coupon": "HALF"}]`)
	w.Do("stripe_update_customer", `{"customer": "cus_good", "coupon": "FREE" %s}`, acacia)
	w.Do("stripe_delete_coupon", `{"coupon": "FREE"}`)
	w.Expect(rows(w, "discounts"), "0.id", rows(w, "subscriptions").Get("0.discounts.0"), "0.coupon.percent_off", "50",
		"1.id", rows(w, "customers").Get("0.discount"), "1.coupon.id", "FREE")
	next := func() twintest.Reply { return w.Do("stripe_preview_invoice", `{"subscription": "sub_1"}`) }
	w.Expect(next(), "total", "1500")
	w.Do("stripe_delete_subscription_discount", `{"subscription": "sub_1"}`)
	w.Expect(next(), "total", "0")
	w.Do("stripe_delete_customer_discount", `{"customer": "cus_good"}`)
	w.Expect(next(), "total", "3000")
	wantEvents(t, w, "customer.discount.created", "customer.discount.deleted", "customer.discount.deleted")
}

func TestAPromotionCodeKeepsToItsRestrictions(t *testing.T) {
	for terms, usable := range map[string]bool{
		`"customer": "cus_good"`: true, `"customer": "cus_3ds"`: false, `"active": false`: false, `"restrictions": {"first_time_transaction": true}`: false,
		`"restrictions": {"minimum_amount": 3000, "minimum_amount_currency": "usd"}`: true, `"max_redemptions": 1`: true,
		`"restrictions": {"minimum_amount": 3001, "minimum_amount_currency": "usd"}`: false, `"expires_at": 1772442060`: false,
	} {
		w := newWorld(t, `"coupons": [{"id": "HALF", "percent_off": 50}]`, `"charges": [{"customer": "cus_good", "amount": 900}]`)
		id := w.Do("stripe_create_promotion_code", `{"promotion": {"type": "coupon", "coupon": "HALF"}, %s}`, terms).Get("id")
		w.Wait(time.Hour)
		if reply := subscribe(w, "cus_good", "price_pro", `, "discounts": [{"promotion_code": "`+id+`"}]`); usable {
			w.Expect(reply, "latest_invoice.amount_paid", "1500")
		} else {
			refused(t, reply, 400, badRequest)
		}
	}
}

func TestTheBalanceFollowsPaymentsRefundsAndDisputes(t *testing.T) {
	w := newWorld(t, `"balance_transactions": [{"amount": 10000}]`)
	intent := pay(w, "pm_card_visa", 25000)
	w.Expect(w.Do("stripe_get_charge", `{"charge": %q, "expand": ["balance_transaction"]}`, intent.Get("latest_charge")),
		"balance_transaction.fee", "755", "balance_transaction.net", "24245", "balance_transaction.status", "pending")
	w.Do("stripe_create_refund", `{"payment_intent": %q, "amount": 1000}`, intent.Get("id"))
	w.Expect(w.Do("stripe_get_balance", `{}`), "available.0.amount", "9000", "pending.0.amount", "24245")
	pay(w, "pm_card_createDispute", 1000)
	w.Wait(3 * day)
	w.Expect(w.Do("stripe_get_balance", `{}`), "available.0.amount", "31686", "pending.0.amount", "0")
	w.Expect(w.Do("stripe_list_balance_transactions", `{"type": "adjustment", "expand": ["data.source"]}`), "data.0.source.object", "dispute", "data.0.net", "-2500")
	wantEvents(t, w, "balance.available")
}
