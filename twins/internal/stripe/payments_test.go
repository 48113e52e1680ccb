package stripe_test

import (
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestDeclinesLeaveAFailedChargeAndAnUnpaidIntent(t *testing.T) {
	for card, want := range map[string][2]string{
		"pm_card_visa_chargeDeclined":                  {"card_declined", "generic_decline"},
		"pm_card_visa_chargeDeclinedInsufficientFunds": {"card_declined", "insufficient_funds"},
		"pm_card_visa_chargeDeclinedStolenCard":        {"card_declined", "stolen_card"},
		"pm_card_chargeDeclinedExpiredCard":            {"expired_card", "expired_card"},
		"pm_card_chargeDeclinedIncorrectCvc":           {"incorrect_cvc", "incorrect_cvc"},
		"pm_card_chargeCustomerFail":                   {"card_declined", "generic_decline"},
	} {
		w := newWorld(t)
		reply := pay(w, card, 2000)
		refused(t, reply, 402, want[0])
		w.Expect(reply, "error.type", "card_error", "error.decline_code", want[1], "error.payment_intent.status", "requires_payment_method",
			"error.payment_intent.last_payment_error.payment_method.object", "payment_method")
		w.Expect(rows(w, "charges"), "#", "1", "0.status", "failed", "0.failure_code", want[0], "0.id", reply.Get("error.charge"))
		wantEvents(t, w, "payment_intent.created", "charge.failed", "payment_intent.payment_failed")
		w.Expect(w.Do("stripe_confirm_payment_intent", `{"payment_intent": %q, "payment_method": "pm_card_visa"}`, reply.Get("error.payment_intent.id")),
			"status", "succeeded", "last_payment_error", twintest.Null, "amount_received", "2000")
	}
}

func TestThreeDSecure(t *testing.T) {
	w := newWorld(t)
	first := pay(w, "pm_card_authenticationRequired", 2000)
	id := first.Get("id")
	w.Expect(first, "status", "requires_action", "amount_received", "0", "next_action.type", "use_stripe_sdk")
	w.Expect(rows(w, "charges"), "#", "0")

	if again := w.Do("stripe_confirm_payment_intent", `{"payment_intent": %q}`, id); again.Get("status") != "requires_action" ||
		again.Get("next_action") == first.Get("next_action") {
		t.Fatalf("confirming again did not restart the challenge: %s", again.Body)
	}
	w.Do("stripe_fail_challenge", `{"payment_intent": %q}`, id)
	w.Expect(get(w, "payment_intent", id), "status", "requires_payment_method", "last_payment_error.code", "payment_intent_authentication_failure")
	refused(t, w.Try("stripe_complete_challenge", `{"payment_intent": %q}`, id), 400, "payment_intent_unexpected_state")

	w.Expect(w.Do("stripe_confirm_payment_intent", `{"payment_intent": %q, "payment_method": "pm_card_authenticationRequired", "return_url": "https://acme.test"}`, id),
		"next_action.redirect_to_url.return_url", "https://acme.test")
	w.Do("stripe_complete_challenge", `{"payment_intent": %q}`, id)
	w.Expect(get(w, "payment_intent", id), "status", "succeeded", "next_action", twintest.Null)

	for _, option := range []string{"off_session", "error_on_requires_action"} {
		refused(t, w.Try("stripe_create_payment_intent",
			`{"amount": 2000, "currency": "usd", "payment_method": "pm_card_authenticationRequired", "confirm": true, %q: true}`, option), 402, "authentication_required")
	}
}

func TestManualCapture(t *testing.T) {
	w := newWorld(t)
	hold := func() string {
		return w.Do("stripe_create_payment_intent", `{"amount": 5000, "currency": "usd", "payment_method": "pm_card_visa", "confirm": true, "capture_method": "manual"}`).Get("id")
	}
	id, forgotten := hold(), hold()
	refused(t, w.Try("stripe_create_refund", `{"payment_intent": %q}`, id), 400, "charge_not_refundable")
	refused(t, w.Try("stripe_capture_payment_intent", `{"payment_intent": %q, "amount_to_capture": 5001}`, id), 400, "amount_too_large")
	w.Expect(w.Do("stripe_capture_payment_intent", `{"payment_intent": %q, "amount_to_capture": 3000}`, id), "status", "succeeded", "amount_received", "3000")
	refused(t, w.Try("stripe_cancel_payment_intent", `{"payment_intent": %q}`, id), 400, "payment_intent_unexpected_state")
	w.Expect(w.Do("stripe_create_refund", `{"payment_intent": %q}`, id), "amount", "3000")
	w.Wait(8 * day)
	w.Expect(get(w, "payment_intent", forgotten), "status", "canceled", "amount_capturable", "0")
}

func TestPaymentsThatStripeRefuses(t *testing.T) {
	w := newWorld(t)
	theirs := get(w, "customer", "cus_good").Get("invoice_settings.default_payment_method")
	for arguments, code := range map[string]string{
		`"amount": 49, "currency": "usd"`:                                           "amount_too_small",
		`"amount": 100000000, "currency": "usd"`:                                    "amount_too_large",
		`"amount": 19.99, "currency": "usd"`:                                        "parameter_invalid_integer",
		`"amount": 100, "currency": "dollars"`:                                      badRequest,
		`"currency": "usd"`:                                                         "parameter_missing",
		`"amount": 100, "currency": "usd", "amounts": 1`:                            "parameter_unknown",
		`"amount": 100, "currency": "usd", "customer": "cus_none"`:                  "resource_missing",
		`"amount": 100, "currency": "usd", "customer": "cus_good", "confirm": true`: "payment_intent_unexpected_state",
		`"amount": 100, "currency": "usd", "payment_method": "` + theirs + `"`:      badRequest,
		`"amount": 100, "currency": "usd", "expand": ["amount"]`:                    badRequest,
	} {
		refused(t, w.Try("stripe_create_payment_intent", "{%s}", arguments), 400, code)
		if changes := w.Changes(w.Step()); len(changes) > 0 {
			t.Errorf("%s changed %v", arguments, changes)
		}
	}
}

func TestRefunds(t *testing.T) {
	w := newWorld(t, `"payment_intents": [{"id": "pi_1", "customer": "cus_good", "amount": 9000, "currency": "JPY"}]`)
	w.Do("stripe_create_refund", `{"payment_intent": "pi_1", "amount": 3000}`)
	w.Do("stripe_create_refund", `{"payment_intent": "pi_1", "amount": 3000}`)
	w.Expect(w.Try("stripe_create_refund", `{"payment_intent": "pi_1", "amount": 3001}`),
		"error.message", "Refund amount (¥3001) is greater than unrefunded amount on charge (¥3000)")
	w.Expect(w.Do("stripe_create_refund", `{"payment_intent": "pi_1", "expand": ["charge.refunds"]}`),
		"amount", "3000", "currency", "jpy", "charge.refunded", "true", "charge.refunds.data.#", "3")
	refused(t, w.Try("stripe_create_refund", `{"payment_intent": "pi_1"}`), 400, "charge_already_refunded")
	wantEvents(t, w, "refund.created", "charge.refunded")
}

func TestSlowRefunds(t *testing.T) {
	for card, want := range map[string][3]string{"pm_card_pendingRefund": {"pending", "succeeded", "1000"}, "pm_card_refundFail": {"succeeded", "failed", "0"}} {
		w := newWorld(t)
		refund := w.Do("stripe_create_refund", `{"payment_intent": %q}`, pay(w, card, 1000).Get("id"))
		w.Expect(refund, "status", want[0])
		w.Wait(time.Hour)
		w.Expect(get(w, "refund", refund.Get("id")), "status", want[1])
		w.Expect(get(w, "charge", refund.Get("charge")), "amount_refunded", want[2])
	}
}

func TestDisputes(t *testing.T) {
	w := newWorld(t)
	disputed := func(card string) (payment, dispute string) {
		payment = pay(w, card, 1000).Get("id")
		return payment, w.Do("stripe_list_disputes", `{"payment_intent": %q}`, payment).Get("data.0.id")
	}
	payment, id := disputed("pm_card_createDispute")
	refused(t, w.Try("stripe_create_refund", `{"payment_intent": %q}`, payment), 400, "charge_disputed")
	w.Expect(w.Do("stripe_update_dispute", `{"dispute": %q, "evidence": {"customer_name": "Acme"}, "submit": false}`, id), "status", "needs_response")
	w.Expect(w.Do("stripe_update_dispute", `{"dispute": %q, "evidence": {"receipt": "file_1"}}`, id),
		"status", "under_review", "evidence.customer_name", "Acme", "evidence_details.submission_count", "1")
	refused(t, w.Try("stripe_update_dispute", `{"dispute": %q, "evidence": {"receipt": "file_2"}}`, id), 400, badRequest)
	w.Expect(w.Do("stripe_decide_dispute", `{"payment_intent": %q, "status": "won"}`, payment), "status", "won")
	refused(t, w.Try("stripe_close_dispute", `{"dispute": %q}`, id), 400, badRequest)

	payment, _ = disputed("pm_card_createDisputeInquiry")
	w.Do("stripe_create_refund", `{"payment_intent": %q}`, payment)

	id = w.Do("stripe_open_dispute", `{"payment_intent": %q}`, pay(w, "pm_card_visa", 1000).Get("id")).Get("id")
	w.Wait(10 * day)
	w.Expect(get(w, "dispute", id), "status", "lost", "evidence_details.past_due", "true")
	wantEvents(t, w, "charge.dispute.created", "charge.dispute.updated", "charge.dispute.closed")
}

func TestSavingCards(t *testing.T) {
	w := newWorld(t)
	refused(t, w.Try("stripe_attach_payment_method", `{"payment_method": "pm_card_visa_chargeDeclined", "customer": "cus_cardless"}`), 402, "card_declined")
	refused(t, w.Try("stripe_create_setup_intent", `{"customer": "cus_cardless", "payment_method": "pm_card_chargeDeclined", "confirm": true}`), 402, "card_declined")
	setup := w.Do("stripe_create_setup_intent", `{"customer": "cus_cardless", "payment_method": "pm_card_authenticationRequired", "confirm": true}`)
	w.Expect(w.Do("stripe_list_payment_methods", `{"customer": "cus_cardless"}`), "data.#", "0")
	w.Do("stripe_complete_challenge", `{"customer": "cus_cardless"}`)
	w.Expect(w.Do("stripe_list_payment_methods", `{"customer": "cus_cardless"}`), "data.#", "1", "data.0.id", setup.Get("payment_method"))

	created := w.Do("stripe_create_customer", `{"payment_method": "pm_card_visa", "invoice_settings": {"default_payment_method": "pm_card_visa"}}`)
	w.Do("stripe_detach_payment_method", `{"payment_method": %q}`, created.Get("invoice_settings.default_payment_method"))
	w.Expect(get(w, "customer", created.Get("id")), "invoice_settings.default_payment_method", twintest.Null)

	legacy := w.Do("stripe_create_customer", `{"source": "tok_mastercard"}`).Get("id")
	w.Expect(w.Do("stripe_create_charge", `{"customer": %q, "amount": 700, "currency": "eur"}`, legacy), "paid", "true", "payment_method_details.card.last4", "4444")
}

func TestIdempotency(t *testing.T) {
	w := newWorld(t)
	const declined = `{"amount": 500, "currency": "usd", "payment_method": "pm_card_chargeDeclined", "confirm": true, "idempotency_key": "a"}`
	first, second := w.Try("stripe_create_payment_intent", declined), w.Try("stripe_create_payment_intent", declined)
	if second.Status != 402 || !second.Replayed || string(first.Body) != string(second.Body) {
		t.Fatalf("a decline was not replayed: %s", second.Body)
	}
	refused(t, w.Try("stripe_create_customer", `{"idempotency_key": "a"}`), 400, "idempotency_error")
	w.Wait(25 * time.Hour)
	w.Do("stripe_create_customer", `{"idempotency_key": "a"}`)

	refused(t, w.Try("stripe_create_customer", `{"email": "nobody", "idempotency_key": "b"}`), 400, "email_invalid")
	w.Do("stripe_create_customer", `{"email": "nobody@example.test", "idempotency_key": "b"}`)

	w.TryUnder(twins.Fault{Kind: "error_after_commit"}, "stripe_create_customer", `{"idempotency_key": "c"}`)
	refused(t, w.Try("stripe_create_customer", `{"idempotency_key": "c"}`), 500, "api_error")
	refused(t, w.Try("stripe_create_customer", `{"idempotency_key": "%0256d"}`, 0), 400, badRequest)
	w.Expect(rows(w, "customers"), "#", "7")
}
