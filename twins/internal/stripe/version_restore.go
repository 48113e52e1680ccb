package stripe

import (
	"fmt"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

func (p presenter) restoreCharges(intent node) {
	attempts := listOf[charge]("/v1/charges?payment_intent="+text(intent, "id"), nil)
	if latest, found := charges.Get(p.tx, text(intent, "latest_charge")); found {
		attempts.Data = append(attempts.Data, latest)
	}
	intent.Set("charges", counted(kit.NodeOf(attempts)))
}

func (p presenter) restoreRefunds(charge node) {
	charge.Set("refunds", refundsOf(p.tx, text(charge, "id")))
}

func refundsOf(tx *kit.Tx, chargeID string) node {
	all := refundsByCharge.Scan(tx, chargeID, kit.Range{NewestFirst: true})
	page := kit.NodeOf(take(tx, "/v1/charges/"+chargeID+"/refunds", nil, all, func(*refund) bool { return true }))
	page.Set("total_count", refundsByCharge.Count(tx, chargeID))
	return page
}

func (p presenter) restoreInvoice(invoice node) {
	p.restoreDiscount(invoice)
	invoice.Set("charge", link(paymentIntents.at(p.tx, text(invoice, "payment_intent")).LatestCharge))
	invoice.Set("paid", invoice.Get("status") == paid).Set("paid_out_of_band", number(invoice, "amount_paid_off_stripe") > 0)
	invoice.Set("subscription_details", fields{"metadata": invoice.Get("parent", "subscription_details", "metadata")})
	invoice.Set("total_tax_amounts", []any{})
	setNull(invoice, "application_fee_amount quote tax transfer_data")
}

// restoreDiscount shows the discount of an invoice or subscription that has exactly one.
func (p presenter) restoreDiscount(owner node) {
	owner.Set("discount", nil)
	if ids, _ := owner.Get("discounts").([]any); len(ids) == 1 {
		owner.Set("discount", kit.NodeOf(discounts.at(p.tx, fmt.Sprint(ids[0]))))
	}
}

func (p presenter) restoreLine(line node) {
	p.restorePrice(line)
	p.restoreTaxless(line)
	parent := child(line, "parent")
	source := child(parent, text(parent, "type"))
	line.Set("type", "subscription").Set("tax_rates", []any{})
	for name := range strings.FieldsSeq("subscription proration proration_details") {
		line.Set(name, source.Get(name))
	}
	if item := text(source, "invoice_item"); item != "" {
		line.Set("type", "invoiceitem").Set("invoice_item", item)
	}
	if item := text(source, "subscription_item"); item != "" {
		line.Set("subscription_item", item)
	}
}

func (presenter) restoreTaxless(line node) {
	line.Set("amount_excluding_tax", line.Get("amount")).Set("tax_amounts", []any{})
	line.Set("unit_amount_excluding_tax", fmt.Sprint(number(line, "amount")/max(number(line, "quantity"), 1)))
}

func (p presenter) restoreInvoiceItem(item node) {
	p.restorePrice(item)
	unit := number(item, "amount") / max(number(item, "quantity"), 1)
	item.Set("unit_amount", unit).Set("unit_amount_decimal", fmt.Sprint(unit))
	if id := text(child(item, "parent", "subscription_details"), "subscription_item"); id != "" {
		item.Set("subscription_item", id)
	}
}

func (p presenter) restorePrice(billed node) {
	billed.Set("price", nil).Set("plan", nil)
	if held, found := findPrice(p.tx, text(child(billed, "pricing", "price_details"), "price")); found {
		billed.Set("price", kit.NodeOf(held))
		if held.Recurring != nil {
			billed.Set("plan", kit.NodeOf(planOf(held)))
		}
	}
}

func (presenter) restoreCreditNote(note node) {
	note.Set("refund", nil).Set("tax_amounts", []any{})
	if linked := children(note, "refunds"); len(linked) > 0 {
		note.Set("refund", linked[0].Get("refund"))
	}
}

func (p presenter) restoreCoupon(code node) {
	offer, _ := coupons.load(p.tx, text(child(code, "promotion"), "coupon"))
	code.Set("coupon", kit.NodeOf(offer))
}

func (presenter) restoreUIMode(session node) {
	for older, current := range renamedUIModes {
		if session.Get("ui_mode") == current {
			session.Set("ui_mode", older)
		}
	}
}
