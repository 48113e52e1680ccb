package stripe

import (
	"cmp"
	"fmt"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func derivePrice(price node) {
	if fraction := price.Get("unit_amount_decimal"); fraction != nil {
		price.Set("unit_amount", nil).Set("unit_amount_decimal", fmt.Sprint(fraction))
	} else {
		price.Set("unit_amount_decimal", fmt.Sprint(price.Get("unit_amount")))
	}
	setNull(child(price, "recurring"), "meter trial_period_days")
}

// currentPrice is the price that a row holds a copy of. An event keeps the copy.
func (p presenter) currentPrice(holder node) price {
	held := child(holder, "price")
	if current, found := prices.Get(p.tx, text(held, "id")); found && !p.inEvent {
		return current
	}
	return decodeAs[price](held)
}

func (p presenter) deriveSubscription(sub node) {
	sub.Set("plan", nil).Set("quantity", nil)
	if items := children(counted(child(sub, "items")), "data"); len(items) == 1 {
		sub.Set("plan", kit.NodeOf(planOf(p.currentPrice(items[0])))).Set("quantity", items[0].Get("quantity"))
	}
	mode := fields{"type": cmp.Or(text(child(sub, "billing_mode"), "type"), classic), "flexible": nil}
	if mode["type"] == flexible {
		shown := cmp.Or(text(child(sub, "billing_mode", "flexible"), "proration_discounts"), "included")
		mode["flexible"], mode["updated_at"] = fields{"proration_discounts": shown}, sub.Get("created")
	}
	sub.Set("billing_mode", mode)
	setNull(child(sub, "payment_settings"), "payment_method_options payment_method_types")
}

func (p presenter) deriveSubscriptionItem(item node) {
	held := p.currentPrice(item)
	item.Set("price", kit.NodeOf(held)).Set("plan", kit.NodeOf(planOf(held)))
	if held.metered() {
		item.Delete("quantity")
	}
}

func deriveInvoice(invoice node) {
	invoice.Set("subtotal_excluding_tax", invoice.Get("subtotal")).Set("total_excluding_tax", invoice.Get("total"))
	invoice.Set("effective_at", invoice.Get("status_transitions", "finalized_at")).Set("webhooks_delivered_at", invoice.Get("created"))
	invoice.Set("total_pretax_credit_amounts", pretaxCredits(children(invoice, "total_discount_amounts")))
	setNull(child(invoice, "parent"), "quote_details")
	if invoice.Get("status") != draft {
		page := "https://invoice.stripe.test/i/" + text(invoice, "id")
		invoice.Set("hosted_invoice_url", page).Set("invoice_pdf", page+"/pdf")
	}
	if lines := counted(child(invoice, "lines")); lines != nil {
		data, _ := lines.Get("data").([]any)
		lines.Set("data", data[:min(len(data), defaultPageSize)]).Set("has_more", len(data) > defaultPageSize)
	}
}

func pretaxCredits(discounted []node) []any {
	credits := []any{}
	for _, taken := range discounted {
		credits = append(credits, newNode(fields{"type": "discount", "amount": taken.Get("amount"), "discount": taken.Get("discount")}))
	}
	return credits
}

func deriveInvoiceItem(item node) {
	item.Set("date", item.Get("created"))
	deriveBillable(item, text(item, "id"), item.Get("proration") == true)
}

func deriveLine(line node) {
	parent := child(line, "parent")
	source := child(parent, text(parent, "type"))
	source.Set("proration_details", fields{"credited_items": source.Get("credited_items")})
	source.Delete("credited_items")
	// A proration is an invoice item, but its line is shown as the subscription item's.
	if text(source, "subscription_item") != "" {
		parent.Set("type", "subscription_item_details").Set("subscription_item_details", source).Set("invoice_item_details", nil)
	}
	line.Set("pretax_credit_amounts", pretaxCredits(children(line, "discount_amounts")))
	deriveBillable(line, text(source, "invoice_item"), source.Get("proration") == true)
}

func deriveBillable(billed node, itemID string, proration bool) {
	billed.Set("quantity_decimal", fmt.Sprint(billed.Get("quantity")))
	switch held := child(billed, "pricing"); {
	case held == nil:
		unit := number(billed, "amount") / max(number(billed, "quantity"), 1)
		billed.Set("pricing", kit.NodeOf(pricing{"price_details", lumpSumDetails(itemID), fmt.Sprint(unit)}))
	case proration:
		held.Set("unit_amount_decimal", nil)
	}
}

func deriveCreditNote(note node) {
	for _, name := range []string{"subtotal", "subtotal_excluding_tax", "total", "total_excluding_tax"} {
		note.Set(name, note.Get("amount"))
	}
	note.Set("pdf", "https://pay.stripe.test/credit_notes/"+text(note, "id")+"/pdf").Set("effective_at", note.Get("created"))
	for _, linked := range children(note, "refunds") {
		linked.Set("type", "refund").Set("payment_record_refund", nil)
	}
	for _, line := range children(note, "lines", "data") {
		if quantity := number(line, "quantity"); quantity > 0 {
			unit := number(line, "amount") / quantity
			line.Set("unit_amount", unit).Set("unit_amount_decimal", fmt.Sprint(unit))
		}
	}
}

func deriveCheckout(session node) {
	id, hosted := text(session, "id"), session.Get("ui_mode") == hostedPage
	if session.Get("status") == open && hosted {
		session.Set("url", "https://checkout.stripe.test/c/pay/"+id)
	} else if session.Get("status") == open {
		session.Set("client_secret", clientSecret(id))
	}
	if details := child(session, "customer_details"); details != nil {
		details.Set("tax_exempt", "none").Set("tax_ids", []any{})
		setNull(details, "business_name individual_name")
	}
	deriveInvoiceCreation(session, session.Get("mode") == paymentMode)
	if session.Get("mode") == setupMode {
		session.Set("amount_subtotal", nil).Set("amount_total", nil).Set("discounts", nil)
		return
	}
	session.Set("total_details", fields{"amount_discount": number(session, "amount_subtotal") - number(session, "amount_total"), "amount_shipping": 0, "amount_tax": 0})
}

func deriveInvoiceCreation(owner node, oneTime bool) {
	given := child(owner, "invoice_creation")
	if owner.Set("invoice_creation", nil); oneTime {
		data := newNode(fields{"description": given.Get("invoice_data", "description"), "footer": given.Get("invoice_data", "footer"), "metadata": fields{}})
		if m := child(given, "invoice_data", "metadata"); m != nil {
			data.Set("metadata", m)
		}
		setNull(data, "account_tax_ids custom_fields issuer rendering_options")
		owner.Set("invoice_creation", fields{"enabled": given.Get("enabled") == true, "invoice_data": data})
	}
}

func derivePaymentLink(paymentLink node) {
	deriveInvoiceCreation(paymentLink, paymentLink.Get("mode") == paymentMode)
	if data := child(paymentLink, "subscription_data"); paymentLink.Get("mode") == subscriptionMode {
		data.Set("invoice_settings", fields{"issuer": fields{"type": "self"}})
		data.Delete("billing_mode")
		setNull(data, "trial_period_days trial_settings")
	}
	for _, name := range []string{"subscription_data", "payment_intent_data"} {
		if data := child(paymentLink, name); data != nil && data.Get("metadata") == nil {
			data.Set("metadata", fields{})
		}
	}
}

func (p presenter) deriveCheckoutLine(line node) {
	held := p.currentPrice(line)
	if line.Set("price", kit.NodeOf(held)); held.metered() {
		line.Set("quantity", nil)
	}
}
