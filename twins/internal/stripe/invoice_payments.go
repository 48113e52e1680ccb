package stripe

import "github.com/twincheck/twincheck/twins/internal/kit"

type invoicePayment struct {
	base
	Invoice         string   `json:"invoice"`
	Status          string   `json:"status" enum:"open,paid,canceled"`
	IsDefault       bool     `json:"is_default"`
	AmountRequested int64    `json:"amount_requested"`
	AmountPaid      *int64   `json:"amount_paid"`
	Currency        currency `json:"currency"`
	Payment         struct {
		Type          string `json:"type"`
		PaymentIntent string `json:"payment_intent"`
	} `json:"payment"`
	StatusTransitions struct {
		PaidAt     moment `json:"paid_at"`
		CanceledAt moment `json:"canceled_at"`
	} `json:"status_transitions"`
}

// paymentsOf derives an invoice's payments from its one payment intent.
func paymentsOf(tx *kit.Tx, invoiceID string) list[invoicePayment] {
	inv, payments := invoices.at(tx, invoiceID), listOf[invoicePayment]("/v1/invoice_payments", nil)
	p, found := paymentIntents.Get(tx, string(inv.PaymentIntent))
	if !found {
		return payments
	}
	payment := invoicePayment{
		base: base{"inpay_" + digest(inv.ID, 14), "invoice_payment", p.Created}, Invoice: inv.ID, Status: open, IsDefault: true,
		AmountRequested: p.Amount, Currency: p.Currency,
	}
	payment.Payment.Type, payment.Payment.PaymentIntent = "payment_intent", p.ID
	switch p.Status {
	case succeeded:
		payment.Status, payment.AmountPaid, payment.StatusTransitions.PaidAt = paid, &p.AmountReceived, inv.StatusTransitions.PaidAt
	case canceled:
		payment.Status, payment.StatusTransitions.CanceledAt = canceled, p.CanceledAt
	}
	payments.Data = append(payments.Data, payment)
	return payments
}

// loadInvoicePayment takes the invoice's id, since the payment's own follows from it.
func loadInvoicePayment(tx *kit.Tx, invoiceID string) (object, bool) {
	if payments := paymentsOf(tx, invoiceID).Data; len(payments) > 0 {
		return payments[0], true
	}
	return nil, false
}
