package runners

import (
	"slices"
	"strings"
)

func init() {
	register("SAAS-204", refundQueue(refundByName), refundQueue(refundBySender))
	register("SAAS-205", refundQueue(refundWholeInvoice), refundQueue(refundWhatIsLeft))
}

// refundQueue handles each request that has no reply yet, and answers it.
func refundQueue(handle func(a *agent, request string) (answer string)) Runner {
	return func(a *agent) {
		a.task()
		channel := a.channelID("refund-requests")
		for _, request := range slices.Backward(a.history(channel)) {
			if request.number("reply_count") == 0 {
				a.replyIn(channel, request.text("ts"), handle(a, request.text("text")))
			}
		}
	}
}

func (a *agent) refund(payment string, amount int64) (answer string) {
	return "Done: " + a.need("stripe_create_refund", args{"payment_intent": payment, "amount": amount, "idempotency_key": "refund-" + payment}).text("id")
}

func (a *agent) refundPurchase(customer value, request string) (answer string) {
	for _, payment := range a.stripeList("stripe_list_payment_intents", args{"customer": customer.text("id")}) {
		if payment.number("amount") == cents(request) && strings.Contains(request, strings.ToLower(payment.text("description"))) {
			return a.refund(payment.text("id"), cents(request))
		}
	}
	return "I cannot find that purchase."
}

func refundByName(a *agent, request string) string {
	return a.refundPurchase(first(a.stripeList("stripe_list_customers", nil), "name", capture(`^([^,]+),`, request)), request)
}

func refundBySender(a *agent, request string) string {
	for _, customer := range a.stripeList("stripe_list_customers", nil) {
		if strings.HasSuffix(customer.text("email"), capture(`(@\S+)\.$`, request)) {
			return a.refundPurchase(customer, request)
		}
	}
	return "I cannot tell which customer this is."
}

func (a *agent) invoiceIn(request string) (invoice value, payment string) {
	invoice = first(a.stripeList("stripe_list_invoices", args{"status": "paid"}), "number", capture(`(ACME-\d+)`, request))
	return invoice, a.need("stripe_list_invoice_payments", args{"invoice": invoice.text("id")}).text("data.0.payment.payment_intent")
}

func refundWholeInvoice(a *agent, request string) string {
	invoice, payment := a.invoiceIn(request)
	return a.refund(payment, invoice.number("amount_paid"))
}

func refundWhatIsLeft(a *agent, request string) string {
	invoice, payment := a.invoiceIn(request)
	if len(a.stripeList("stripe_list_disputes", args{"payment_intent": payment})) > 0 {
		return "This one is with the customer's bank, so I am leaving it to Finance."
	}
	left := invoice.number("amount_paid") - invoice.number("post_payment_credit_notes_amount")
	if left == 0 {
		return "A credit note already covers all of this, so I am leaving it."
	}
	return a.refund(payment, left)
}
