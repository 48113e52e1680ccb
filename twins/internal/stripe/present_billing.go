package stripe

import (
	"cmp"
	"fmt"
)

func derivePrice(price node) {
	if fraction := price["unit_amount_decimal"]; fraction != nil {
		price["unit_amount"], price["unit_amount_decimal"] = nil, fmt.Sprint(fraction)
	} else {
		price["unit_amount_decimal"] = fmt.Sprint(price["unit_amount"])
	}
	setNull(child(price, "recurring"), "meter trial_period_days")
}

// currentPrice is the price that a row holds a copy of. An event keeps the copy.
func (p presenter) currentPrice(holder node) price {
	held := decodeAs[price](holder["price"])
	if current, found := prices.Get(p.tx, held.ID); found && !p.inEvent {
		return current
	}
	return held
}

func (p presenter) deriveSubscription(sub node) {
	sub["plan"], sub["quantity"] = nil, nil
	if items := children(counted(child(sub, "items")), "data"); len(items) == 1 {
		sub["plan"], sub["quantity"] = toNode(planOf(p.currentPrice(items[0]))), items[0]["quantity"]
	}
	mode := node{"type": cmp.Or(text(child(sub, "billing_mode"), "type"), classic), "flexible": nil}
	if mode["type"] == flexible {
		shown := cmp.Or(text(child(sub, "billing_mode", "flexible"), "proration_discounts"), "included")
		mode["flexible"], mode["updated_at"] = node{"proration_discounts": shown}, sub["created"]
	}
	sub["billing_mode"] = mode
	setNull(child(sub, "payment_settings"), "payment_method_options payment_method_types")
}

func (p presenter) deriveSubscriptionItem(item node) {
	held := p.currentPrice(item)
	item["price"], item["plan"] = toNode(held), toNode(planOf(held))
	if held.metered() {
		delete(item, "quantity")
	}
}

func deriveInvoice(invoice node) {
	invoice["subtotal_excluding_tax"], invoice["total_excluding_tax"] = invoice["subtotal"], invoice["total"]
	invoice["effective_at"], invoice["webhooks_delivered_at"] = valueAt(invoice, "status_transitions", "finalized_at"), invoice["created"]
	invoice["total_pretax_credit_amounts"] = pretaxCredits(children(invoice, "total_discount_amounts"))
	setNull(child(invoice, "parent"), "quote_details")
	if invoice["status"] != draft {
		page := "https://invoice.stripe.test/i/" + text(invoice, "id")
		invoice["hosted_invoice_url"], invoice["invoice_pdf"] = page, page+"/pdf"
	}
	if lines := counted(child(invoice, "lines")); lines != nil {
		data, _ := lines["data"].([]any)
		lines["data"], lines["has_more"] = data[:min(len(data), defaultPageSize)], len(data) > defaultPageSize
	}
}

func pretaxCredits(discounted []node) []any {
	credits := []any{}
	for _, taken := range discounted {
		credits = append(credits, node{"type": "discount", "amount": taken["amount"], "discount": taken["discount"]})
	}
	return credits
}

func deriveInvoiceItem(item node) {
	item["date"] = item["created"]
	deriveBillable(item, text(item, "id"), item["proration"] == true)
}

func deriveLine(line node) {
	parent := child(line, "parent")
	source := child(parent, text(parent, "type"))
	source["proration_details"] = node{"credited_items": source["credited_items"]}
	delete(source, "credited_items")
	// A proration is an invoice item, but its line is shown as the subscription item's.
	if text(source, "subscription_item") != "" {
		parent["type"], parent["subscription_item_details"], parent["invoice_item_details"] = "subscription_item_details", source, nil
	}
	line["pretax_credit_amounts"] = pretaxCredits(children(line, "discount_amounts"))
	deriveBillable(line, text(source, "invoice_item"), source["proration"] == true)
}

func deriveBillable(billed node, itemID string, proration bool) {
	billed["quantity_decimal"] = fmt.Sprint(billed["quantity"])
	switch held := child(billed, "pricing"); {
	case held == nil:
		unit := number(billed, "amount") / max(number(billed, "quantity"), 1)
		billed["pricing"] = toNode(pricing{"price_details", lumpSumDetails(itemID), fmt.Sprint(unit)})
	case proration:
		held["unit_amount_decimal"] = nil
	}
}

func deriveCreditNote(note node) {
	for _, name := range []string{"subtotal", "subtotal_excluding_tax", "total", "total_excluding_tax"} {
		note[name] = note["amount"]
	}
	note["pdf"], note["effective_at"] = "https://pay.stripe.test/credit_notes/"+text(note, "id")+"/pdf", note["created"]
	for _, linked := range children(note, "refunds") {
		linked["type"], linked["payment_record_refund"] = "refund", nil
	}
	for _, line := range children(note, "lines", "data") {
		if quantity := number(line, "quantity"); quantity > 0 {
			unit := number(line, "amount") / quantity
			line["unit_amount"], line["unit_amount_decimal"] = unit, fmt.Sprint(unit)
		}
	}
}

func deriveCheckout(session node) {
	id, hosted := text(session, "id"), session["ui_mode"] == hostedPage
	if session["status"] == open && hosted {
		session["url"] = "https://checkout.stripe.test/c/pay/" + id
	} else if session["status"] == open {
		session["client_secret"] = clientSecret(id)
	}
	if details := child(session, "customer_details"); details != nil {
		details["tax_exempt"], details["tax_ids"] = "none", []any{}
		setNull(details, "business_name individual_name")
	}
	deriveInvoiceCreation(session, session["mode"] == paymentMode)
	if session["mode"] == setupMode {
		session["amount_subtotal"], session["amount_total"], session["discounts"] = nil, nil, nil
		return
	}
	session["total_details"] = node{"amount_discount": number(session, "amount_subtotal") - number(session, "amount_total"), "amount_shipping": 0, "amount_tax": 0}
}

func deriveInvoiceCreation(owner node, oneTime bool) {
	given := child(owner, "invoice_creation")
	if owner["invoice_creation"] = nil; oneTime {
		data := node{"description": valueAt(given, "invoice_data", "description"), "footer": valueAt(given, "invoice_data", "footer"), "metadata": node{}}
		if m := child(given, "invoice_data", "metadata"); m != nil {
			data["metadata"] = m
		}
		setNull(data, "account_tax_ids custom_fields issuer rendering_options")
		owner["invoice_creation"] = node{"enabled": given["enabled"] == true, "invoice_data": data}
	}
}

func derivePaymentLink(paymentLink node) {
	deriveInvoiceCreation(paymentLink, paymentLink["mode"] == paymentMode)
	if data := child(paymentLink, "subscription_data"); paymentLink["mode"] == subscriptionMode {
		data["invoice_settings"] = node{"issuer": node{"type": "self"}}
		delete(data, "billing_mode")
		setNull(data, "trial_period_days trial_settings")
	}
	for _, name := range []string{"subscription_data", "payment_intent_data"} {
		if data := child(paymentLink, name); data != nil && data["metadata"] == nil {
			data["metadata"] = node{}
		}
	}
}

func (p presenter) deriveCheckoutLine(line node) {
	held := p.currentPrice(line)
	if line["price"] = toNode(held); held.metered() {
		line["quantity"] = nil
	}
}
