package stripe_test

import (
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func TestPendingItemsAreLeftOffUnlessAskedFor(t *testing.T) {
	w := newWorld(t)
	w.Do("stripe_create_invoice_item", `{"customer": "cus_good", "pricing": {"price": "price_setup"}, "quantity": 3}`)
	empty := w.Do("stripe_create_invoice", `{"customer": "cus_good"}`)
	w.Expect(w.Do("stripe_finalize_invoice", `{"invoice": %q}`, empty.Get("id")), "status", "paid", "total", "0")
	w.Expect(w.Do("stripe_create_invoice", `{"customer": "cus_good", "pending_invoice_items_behavior": "include"}`), "status", "draft", "total", "1500")
	w.Expect(w.Do("stripe_list_invoice_items", `{"customer": "cus_good", "pending": true}`), "data.#", "0")
}

func TestADeclinedInvoiceStaysOpenUntilPaid(t *testing.T) {
	w := newWorld(t)
	id := openInvoice(w, "cus_declined", 4000)
	refused(t, w.Try("stripe_create_invoice_item", `{"customer": "cus_declined", "invoice": %q, "amount": 1}`, id), 400, "invoice_not_editable")
	refused(t, w.Try("stripe_delete_invoice", `{"invoice": %q}`, id), 400, "invoice_not_editable")
	refused(t, w.Try("stripe_pay_invoice", `{"invoice": %q}`, id), 402, "card_declined")
	w.Expect(w.Do("stripe_get_invoice", `{"invoice": %q, "expand": ["payments.data.payment.payment_intent"]}`, id), "status", "open", "attempt_count", "1",
		"payments.data.0.payment.payment_intent.last_payment_error.decline_code", "insufficient_funds", "payment_intent", twintest.Absent)

	w.Do("stripe_mark_invoice_uncollectible", `{"invoice": %q}`, id)
	card := w.Do("stripe_attach_payment_method", `{"payment_method": "pm_card_visa", "customer": "cus_declined"}`).Get("id")
	w.Expect(w.Do("stripe_pay_invoice", `{"invoice": %q, "payment_method": %q}`, id, card), "status", "paid", "amount_paid", "4000", "amount_remaining", "0")
	refused(t, w.Try("stripe_pay_invoice", `{"invoice": %q}`, id), 400, badRequest)
	refused(t, w.Try("stripe_void_invoice", `{"invoice": %q}`, id), 400, badRequest)
	w.Expect(rows(w, "payment_intents"), "#", "1", "0.invoice", id, "0.status", "succeeded")
	wantEvents(t, w, "invoice.created", "invoice.finalized", "invoice.payment_failed", "invoice.paid", "invoice.payment_succeeded")
}

func TestInvoicesThatCannotBeChargedAlone(t *testing.T) {
	w := newWorld(t)
	id := openInvoice(w, "cus_3ds", 4000)
	refused(t, w.Try("stripe_pay_invoice", `{"invoice": %q}`, id), 402, "invoice_payment_intent_requires_action")
	w.Do("stripe_complete_challenge", `{"customer": "cus_3ds"}`)
	w.Expect(get(w, "invoice", id), "status", "paid")

	id = openInvoice(w, "cus_cardless", 4000)
	refused(t, w.Try("stripe_pay_invoice", `{"invoice": %q}`, id), 400, "resource_missing")
	w.Expect(w.Do("stripe_pay_invoice", `{"invoice": %q, "paid_out_of_band": true}`, id), "status", "paid", "amount_paid_off_stripe", "4000")
	w.Expect(rows(w, "charges"), "#", "1")
}

func TestTheCustomersBalance(t *testing.T) {
	w := newWorld(t)
	w.Do("stripe_create_customer_balance_transaction", `{"customer": "cus_good", "amount": -1500, "currency": "usd"}`)
	w.Expect(get(w, "invoice", openInvoice(w, "cus_good", 1000)), "status", "paid", "starting_balance", "-1500", "ending_balance", "-500")
	id := openInvoice(w, "cus_good", 2000)
	w.Expect(get(w, "invoice", id), "amount_due", "1500")
	w.Do("stripe_void_invoice", `{"invoice": %q}`, id)
	w.Expect(get(w, "customer", "cus_good"), "balance", "-500")
	w.Expect(get(w, "invoice", openInvoice(w, "cus_good", 520)), "status", "paid", "amount_paid", "0", "ending_balance", "20")
}

func TestAutomaticAndSentInvoices(t *testing.T) {
	w := newWorld(t)
	w.Do("stripe_create_invoice_item", `{"customer": "cus_good", "amount": 900}`)
	automatic := w.Do("stripe_create_invoice", `{"customer": "cus_good", "auto_advance": true, "pending_invoice_items_behavior": "include"}`).Get("id")
	manual := openInvoice(w, "cus_good", 900)
	refused(t, w.Try("stripe_send_invoice", `{"invoice": %q}`, manual), 400, badRequest)
	refused(t, w.Try("stripe_create_invoice", `{"customer": "cus_good", "collection_method": "send_invoice"}`), 400, "parameter_missing")
	sent := w.Do("stripe_create_invoice", `{"customer": "cus_good", "collection_method": "send_invoice", "days_until_due": 7}`).Get("id")
	w.Do("stripe_create_invoice_item", `{"customer": "cus_good", "invoice": %q, "amount": 900}`, sent)
	w.Expect(w.Do("stripe_send_invoice", `{"invoice": %q}`, sent), "status", "open")

	w.Wait(time.Hour)
	w.Expect(get(w, "invoice", automatic), "status", "paid")
	w.Wait(7 * day)
	w.Expect(get(w, "invoice", manual), "status", "open", "attempted", "false")
	w.Expect(w.Do("stripe_list_invoices", `{"status": "open", "due_date": {"lt": %d}}`, w.Now().Unix()), "data.#", "1", "data.0.id", sent)
	wantEvents(t, w, "invoice.sent", "invoice.overdue")
}

func TestCreditNotes(t *testing.T) {
	w := newWorld(t)
	id := openInvoice(w, "cus_good", 5000)
	mistake := w.Do("stripe_create_credit_note", `{"invoice": %q, "amount": 2000}`, id).Get("id")
	w.Do("stripe_void_credit_note", `{"credit_note": %q}`, mistake)
	w.Expect(w.Do("stripe_create_credit_note", `{"invoice": %q, "amount": 1000}`, id), "type", "pre_payment")
	w.Expect(w.Do("stripe_pay_invoice", `{"invoice": %q}`, id), "amount_paid", "4000")

	refused(t, w.Try("stripe_create_credit_note", `{"invoice": %q, "amount": 1000}`, id), 400, badRequest)
	refused(t, w.Try("stripe_create_credit_note", `{"invoice": %q, "amount": 4001, "credit_amount": 4001}`, id), 400, badRequest)
	w.Expect(w.Do("stripe_create_credit_note", `{"invoice": %q, "amount": 1000, "refund_amount": 600, "credit_amount": 400, "expand": ["customer", "refunds.refund"]}`, id),
		"type", "post_payment", "customer.balance", "-400", "refunds.0.refund.amount", "600")

	forgiven := openInvoice(w, "cus_declined", 700)
	w.Do("stripe_create_credit_note", `{"invoice": %q, "lines": [{"type": "invoice_line_item", "invoice_line_item": %q, "quantity": 1}]}`,
		forgiven, get(w, "invoice", forgiven).Get("lines.data.0.id"))
	w.Expect(get(w, "invoice", forgiven), "status", "paid", "amount_paid", "0")
}
