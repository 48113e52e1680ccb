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
	intent["charges"] = counted(toNode(attempts))
}

func (p presenter) restoreRefunds(charge node) {
	charge["refunds"] = refundsOf(p.tx, text(charge, "id"))
}

func refundsOf(tx *kit.Tx, chargeID string) node {
	all := refundsByCharge.Scan(tx, chargeID, kit.Range{NewestFirst: true})
	page := toNode(take(tx, "/v1/charges/"+chargeID+"/refunds", nil, all, func(*refund) bool { return true }))
	page["total_count"] = refundsByCharge.Count(tx, chargeID)
	return page
}

func (p presenter) restoreInvoice(invoice node) {
	p.restoreDiscount(invoice)
	invoice["charge"] = link(paymentIntents.at(p.tx, text(invoice, "payment_intent")).LatestCharge)
	invoice["paid"], invoice["paid_out_of_band"] = invoice["status"] == paid, number(invoice, "amount_paid_off_stripe") > 0
	invoice["subscription_details"] = node{"metadata": valueAt(invoice, "parent", "subscription_details", "metadata")}
	invoice["total_tax_amounts"] = []any{}
	setNull(invoice, "application_fee_amount quote tax transfer_data")
}

// restoreDiscount shows the discount of an invoice or subscription that has exactly one.
func (p presenter) restoreDiscount(owner node) {
	owner["discount"] = nil
	if ids, _ := owner["discounts"].([]any); len(ids) == 1 {
		owner["discount"] = toNode(discounts.at(p.tx, fmt.Sprint(ids[0])))
	}
}

func (p presenter) restoreLine(line node) {
	p.restorePrice(line)
	p.restoreTaxless(line)
	parent := child(line, "parent")
	source := child(parent, text(parent, "type"))
	line["type"], line["tax_rates"] = "subscription", []any{}
	for name := range strings.FieldsSeq("subscription proration proration_details") {
		line[name] = source[name]
	}
	if item := text(source, "invoice_item"); item != "" {
		line["type"], line["invoice_item"] = "invoiceitem", item
	}
	if item := text(source, "subscription_item"); item != "" {
		line["subscription_item"] = item
	}
}

func (presenter) restoreTaxless(line node) {
	line["amount_excluding_tax"], line["tax_amounts"] = line["amount"], []any{}
	line["unit_amount_excluding_tax"] = fmt.Sprint(number(line, "amount") / max(number(line, "quantity"), 1))
}

func (p presenter) restoreInvoiceItem(item node) {
	p.restorePrice(item)
	unit := number(item, "amount") / max(number(item, "quantity"), 1)
	item["unit_amount"], item["unit_amount_decimal"] = unit, fmt.Sprint(unit)
	if id := text(child(item, "parent", "subscription_details"), "subscription_item"); id != "" {
		item["subscription_item"] = id
	}
}

func (p presenter) restorePrice(billed node) {
	billed["price"], billed["plan"] = nil, nil
	if held, found := findPrice(p.tx, text(child(billed, "pricing", "price_details"), "price")); found {
		billed["price"] = toNode(held)
		if held.Recurring != nil {
			billed["plan"] = toNode(planOf(held))
		}
	}
}

func (presenter) restoreCreditNote(note node) {
	note["refund"], note["tax_amounts"] = nil, []any{}
	if linked := children(note, "refunds"); len(linked) > 0 {
		note["refund"] = linked[0]["refund"]
	}
}

func (p presenter) restoreCoupon(code node) {
	offer, _ := coupons.load(p.tx, text(child(code, "promotion"), "coupon"))
	code["coupon"] = toNode(offer)
}

func (presenter) restoreUIMode(session node) {
	for older, current := range renamedUIModes {
		if session["ui_mode"] == current {
			session["ui_mode"] = older
		}
	}
}
