package stripe

import (
	"cmp"
	"maps"
	"strings"
)

func (p presenter) deriveCustomer(c node) {
	setNull(child(c, "invoice_settings"), "custom_fields footer rendering_options")
	c["tax_exempt"] = cmp.Or(text(c, "tax_exempt"), "none")
	if d, found := discounts.Get(p.tx, text(c, "discount")); found {
		c["discount"] = toNode(d)
	}
}

func fillBillingDetails(details node) node {
	if child(details, "address") == nil {
		details["address"] = toNode(address{})
	}
	setNull(details, "tax_id")
	return details
}

func cardChecks() node {
	return node{"address_line1_check": nil, "address_postal_code_check": nil, "cvc_check": "pass"}
}

func derivePaymentMethod(method node) {
	fillBillingDetails(child(method, "billing_details"))
	c := child(method, "card")
	maps.Copy(c, node{
		"checks": cardChecks(), "display_brand": strings.Replace(text(c, "brand"), "amex", "american_express", 1), "generated_from": nil,
		"networks": node{"available": []any{c["brand"]}, "preferred": nil}, "regulated_status": "unregulated",
		"three_d_secure_usage": node{"supported": true}, "wallet": nil,
	})
}

func (p presenter) derivePaymentIntent(intent node) {
	intent["client_secret"] = clientSecret(text(intent, "id"))
	if invoiceID := text(intent, "invoice"); invoiceID != "" {
		intent["payment_details"] = node{"customer_reference": nil, "order_reference": invoiceID}
		if invoices.at(p.tx, invoiceID).BillingReason == "subscription_create" {
			intent["setup_future_usage"] = "off_session"
		}
	}
	lastError := child(intent, "last_payment_error")
	if method, found := paymentMethods.Get(p.tx, string(charges.at(p.tx, text(lastError, "charge")).PaymentMethod)); found {
		lastError["payment_method"] = toNode(method)
	}
}

func (p presenter) deriveCharge(charge node) {
	id, intent := text(charge, "id"), paymentIntents.at(p.tx, text(charge, "payment_intent"))
	method, found := paymentMethods.Get(p.tx, text(charge, "payment_method"))
	charge["billing_details"] = fillBillingDetails(toNode(method.BillingDetails))
	if found {
		charge["payment_method_details"] = node{"type": "card", "card": chargedCard(charge, method.Card, intent)}
	}
	if charge["paid"] == true {
		charge["receipt_url"] = "https://pay.stripe.test/receipts/" + id
	}
	if latest, disputed := disputesByCharge.Last(p.tx, id); disputed && charge["disputed"] == true {
		charge["dispute"] = latest.ID
	}
	// An asynchronous capture has its balance transaction only once the reply has gone.
	entry, booked := fundsEntries.Get(p.tx, fundsEntryID(id, "charge"))
	later := intent.CaptureMethod == captureLater && entry.Created == now(p.tx) && !p.inEvent
	if _, given := charge["balance_transaction"]; booked && !given && !later && charge["captured"] == true {
		charge["balance_transaction"] = entry.ID
	}
	deriveOutcome(child(charge, "outcome"))
}

func deriveOutcome(outcome node) {
	outcome["risk_level"], outcome["risk_score"], outcome["seller_message"] = "normal", 32, "Payment complete."
	if outcome["type"] != "authorized" {
		outcome["seller_message"] = "The bank returned the decline code `" + text(outcome, "reason") + "`."
	}
	setNull(outcome, "advice_code network_advice_code network_decline_code")
}

func chargedCard(charge node, c card, intent paymentIntent) node {
	details := toNode(c)
	unavailable := func() node { return node{"status": "unavailable"} }
	maps.Copy(details, node{
		"checks": cardChecks(), "network": c.Brand, "network_token": node{"used": false}, "regulated_status": "unregulated",
		"extended_authorization": node{"status": "disabled"}, "incremental_authorization": unavailable(), "multicapture": unavailable(),
		"overcapture": node{"maximum_amount_capturable": charge["amount"], "status": "unavailable"},
	})
	if charge["paid"] == true {
		id := text(charge, "id")
		details["amount_authorized"], details["authorization_code"], details["network_transaction_id"] = charge["amount"], digits(id, 6), digits(id, 15)
	}
	if intent.CaptureMethod == "manual" {
		details["capture_before"] = number(charge, "created") + authorizationLifetime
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
			refund[field] = entry.ID
		}
	}
}

func (p presenter) deriveDispute(d node) {
	given := child(d, "evidence")
	given["enhanced_evidence"], child(d, "evidence_details")["enhanced_eligibility"] = node{}, node{}
	setNull(given, evidenceFields)
	entries := []any{}
	for _, entry := range fundsBySource.All(p.tx, text(d, "id")) {
		entries = append(entries, toNode(entry))
	}
	d["balance_transactions"] = entries
}
