package stripe

import (
	"cmp"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func (p presenter) deriveCustomer(c node) {
	setNull(child(c, "invoice_settings"), "custom_fields footer rendering_options")
	c.Set("tax_exempt", cmp.Or(text(c, "tax_exempt"), "none"))
	if d, found := discounts.Get(p.tx, text(c, "discount")); found {
		c.Set("discount", kit.NodeOf(d))
	}
}

func fillBillingDetails(details node) node {
	if child(details, "address") == nil {
		details.Set("address", kit.NodeOf(address{}))
	}
	setNull(details, "tax_id")
	return details
}

func cardChecks() fields {
	return fields{"address_line1_check": nil, "address_postal_code_check": nil, "cvc_check": "pass"}
}

func derivePaymentMethod(method node) {
	fillBillingDetails(child(method, "billing_details"))
	c := child(method, "card")
	c.SetAll(fields{
		"checks": cardChecks(), "display_brand": strings.Replace(text(c, "brand"), "amex", "american_express", 1), "generated_from": nil,
		"networks": fields{"available": []any{c.Get("brand")}, "preferred": nil}, "regulated_status": "unregulated",
		"three_d_secure_usage": fields{"supported": true}, "wallet": nil,
	})
}

func (p presenter) derivePaymentIntent(intent node) {
	intent.Set("client_secret", clientSecret(text(intent, "id")))
	if invoiceID := text(intent, "invoice"); invoiceID != "" {
		intent.Set("payment_details", fields{"customer_reference": nil, "order_reference": invoiceID})
		if invoices.at(p.tx, invoiceID).BillingReason == "subscription_create" {
			intent.Set("setup_future_usage", "off_session")
		}
	}
	lastError := child(intent, "last_payment_error")
	if method, found := paymentMethods.Get(p.tx, string(charges.at(p.tx, text(lastError, "charge")).PaymentMethod)); found {
		lastError.Set("payment_method", kit.NodeOf(method))
	}
}

func (p presenter) deriveCharge(charge node) {
	id, intent := text(charge, "id"), paymentIntents.at(p.tx, text(charge, "payment_intent"))
	method, found := paymentMethods.Get(p.tx, text(charge, "payment_method"))
	charge.Set("billing_details", fillBillingDetails(kit.NodeOf(method.BillingDetails)))
	if found {
		charge.Set("payment_method_details", fields{"type": "card", "card": chargedCard(charge, method.Card, intent)})
	}
	if charge.Get("paid") == true {
		charge.Set("receipt_url", "https://pay.stripe.test/receipts/"+id)
	}
	if latest, disputed := disputesByCharge.Last(p.tx, id); disputed && charge.Get("disputed") == true {
		charge.Set("dispute", latest.ID)
	}
	// An asynchronous capture has its balance transaction only once the reply has gone.
	entry, booked := fundsEntries.Get(p.tx, fundsEntryID(id, "charge"))
	later := intent.CaptureMethod == captureLater && entry.Created == now(p.tx) && !p.inEvent
	if booked && !charge.Has("balance_transaction") && !later && charge.Get("captured") == true {
		charge.Set("balance_transaction", entry.ID)
	}
	deriveOutcome(child(charge, "outcome"))
}

func deriveOutcome(outcome node) {
	outcome.Set("risk_level", "normal").Set("risk_score", 32).Set("seller_message", "Payment complete.")
	if outcome.Get("type") != "authorized" {
		outcome.Set("seller_message", "The bank returned the decline code `"+text(outcome, "reason")+"`.")
	}
	setNull(outcome, "advice_code network_advice_code network_decline_code")
}

func chargedCard(charge node, c card, intent paymentIntent) node {
	details := kit.NodeOf(c)
	unavailable := func() fields { return fields{"status": "unavailable"} }
	details.SetAll(fields{
		"checks": cardChecks(), "network": c.Brand, "network_token": fields{"used": false}, "regulated_status": "unregulated",
		"extended_authorization": fields{"status": "disabled"}, "incremental_authorization": unavailable(), "multicapture": unavailable(),
		"overcapture": fields{"maximum_amount_capturable": charge.Get("amount"), "status": "unavailable"},
	})
	if charge.Get("paid") == true {
		id := text(charge, "id")
		details.Set("amount_authorized", charge.Get("amount")).Set("authorization_code", digits(id, 6)).Set("network_transaction_id", digits(id, 15))
	}
	if intent.CaptureMethod == "manual" {
		details.Set("capture_before", number(charge, "created")+authorizationLifetime)
	}
	setNull(details, "amount_authorized authorization_code installments mandate network_transaction_id three_d_secure wallet")
	return details
}

func digits(source string, length int) string {
	return strings.Map(func(r rune) rune { return '0' + r%10 }, digest(source, length))
}

func (p presenter) deriveRefund(refund node) {
	for field, kind := range map[string]string{"balance_transaction": "refund", "failure_balance_transaction": "refund_failure"} {
		if entry, booked := fundsEntries.Get(p.tx, fundsEntryID(text(refund, "id"), kind)); booked {
			refund.Set(field, entry.ID)
		}
	}
}

func (p presenter) deriveDispute(d node) {
	given := child(d, "evidence")
	given.Set("enhanced_evidence", fields{})
	child(d, "evidence_details").Set("enhanced_eligibility", fields{})
	setNull(given, evidenceFields)
	entries := []any{}
	for _, entry := range fundsBySource.All(p.tx, text(d, "id")) {
		entries = append(entries, kit.NodeOf(entry))
	}
	d.Set("balance_transactions", entries)
}
