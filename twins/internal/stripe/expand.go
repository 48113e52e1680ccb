package stripe

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const deepestExpansion = 4

// unmodelledExpansions are fields that Stripe can expand or include, and whose objects the twin lacks.
var unmodelledExpansions = []string{"cash_balance", "latest_attempt", "breakdown"}

func (p presenter) expand(body node, path string) error {
	names := strings.Split(path, ".")
	if len(names) > deepestExpansion {
		return invalid("", "expand", "You cannot expand more than 4 levels of a property. Property: "+path)
	}
	if !p.expandWithin(body, names) {
		hint := ""
		if body.Has("has_more") && names[0] != "data" {
			hint = " You may want to try expanding 'data." + path + "' instead."
		}
		return invalid("", "expand", "This property cannot be expanded ("+path+")."+hint)
	}
	return nil
}

func (p presenter) expandWithin(value any, names []string) bool {
	if len(names) == 0 {
		return true
	}
	switch v := value.(type) {
	case nil, json.RawMessage:
		return true
	case []any:
		return !slices.ContainsFunc(v, func(item any) bool { return !p.expandWithin(item, names) })
	case node:
		return v.Get("deleted") == true || p.expandField(v, names)
	default:
		return false
	}
}

func (p presenter) expandField(object node, names []string) bool {
	name, kind := names[0], text(object, "object")
	field, has := object.Get(name), object.Has(name)
	switch {
	case name == "total_count" && has, p.wasRemoved(kind, name):
		// Stripe takes the name of a field that the caller's version has dropped, and sends nothing for it.
		return true
	case p.cannotExpand(object, name):
		p.tx.Unmodelled("expanding " + name)
		return true
	case !has:
		if field, has = p.includable(object, name); !has {
			return false
		}
	}
	resolved, expandable := p.resolve(name, field)
	return expandable && p.expandWithin(object.Set(name, resolved).Get(name), names[1:])
}

func (p presenter) cannotExpand(object node, name string) bool {
	holdsSource := (name == "default_source" || name == "sources") && text(object, "default_source") != ""
	labels, _ := labelSets.Get(p.tx, text(object, "id"))
	holdsTaxIDs := name == "tax_ids" && labels.Values["tax_id_data"] != nil
	discountedLine := name == "discounts" && object.Get("object") == "item" && number(object, "amount_discount") > 0
	return holdsSource || holdsTaxIDs || discountedLine || name == "total_count" || slices.Contains(unmodelledExpansions, name)
}

// resolve replaces an id, or each of a list of ids, with its object.
func (p presenter) resolve(name string, field any) (resolved any, expandable bool) {
	switch v := field.(type) {
	case string:
		linked, found := loadLink(p.tx, name, v)
		if !found {
			return v, false
		}
		return p.present(linked), true
	case []any:
		for i, item := range v {
			if v[i], expandable = p.resolve(name, item); !expandable {
				return v, false
			}
		}
	case json.Number, bool:
		return v, false
	}
	return field, true
}

type loader func(tx *kit.Tx, id string) (object, bool)

// loaders are by the name of a field that holds an id, and by the start of an event's type.
var loaders = map[string]loader{
	"customer": customers.load, "customer_balance_transaction": balanceTransactions.load,
	"payment_method": paymentMethods.load, "default_payment_method": paymentMethods.load,
	"product": loadProduct, "price": loadPrice, "default_price": loadPrice, "plan": loadPlan,
	"coupon": coupons.load, "promotion_code": promotionCodes.load,
	"discount": discounts.load, "discounts": discounts.load, "customer.discount": discounts.load,
	"payment_intent": paymentIntents.load, "charge": charges.load, "latest_charge": charges.load,
	"setup_intent": setupIntents.load, "pending_setup_intent": setupIntents.load,
	"dispute": disputes.load, "charge.dispute": disputes.load, "refund": refunds.load,
	"balance_transaction": fundsEntries.load, "failure_balance_transaction": fundsEntries.load, "source": loadFundsSource,
	"credit_note": creditNotes.load, "invoiceitem": invoiceItems.load, "invoice": invoices.load, "latest_invoice": invoices.load,
	"invoice_payment": loadInvoicePayment, "balance": func(tx *kit.Tx, _ string) (object, bool) { return currentBalance(tx), true },
	"subscription": subscriptions.load, "customer.subscription": subscriptions.load,
	"checkout.session": checkoutSessions.load, "payment_link": paymentLinks.load, "billing.meter": meters.load,
	"billing_portal.session": portalSessions.load, "billing_portal.configuration": loadPortalConfiguration, "configuration": loadPortalConfiguration,
}

func loadLink(tx *kit.Tx, name, id string) (object, bool) {
	if load := loaders[name]; load != nil {
		return load(tx, id)
	}
	return nil, false
}

// includable returns a field that is in a reply only on request.
func (p presenter) includable(object node, name string) (any, bool) {
	tx, id := p.tx, text(object, "id")
	switch text(object, "object") + "." + name {
	case "customer.subscriptions":
		live := take(tx, "/v1/customers/"+id+"/subscriptions", nil, subscriptionsByCustomer.Scan(tx, id, kit.Range{NewestFirst: true}),
			func(s *subscription) bool { return !s.ended() })
		return counted(p.present(live)), true
	case "customer.sources", "customer.tax_ids":
		return counted(p.present(listOf[paymentMethod]("/v1/customers/"+id+"/"+name, nil))), true
	case "customer.tax":
		return fields{"automatic_tax": "unrecognized_location", "ip_address": nil, "location": nil, "provider": "stripe"}, true
	case "customer.invoice_credit_balance":
		return creditBalances(tx, id), true
	case "charge.refunds":
		return p.present(refundsOf(tx, id)), true
	case "invoice.payments":
		return p.present(paymentsOf(tx, id)), true
	case "invoice.confirmation_secret":
		if intent := string(invoices.at(tx, id).PaymentIntent); intent != "" {
			return fields{"type": "payment_intent", "client_secret": clientSecret(intent)}, true
		}
		return nil, true
	case "checkout.session.line_items":
		return p.present(checkoutSessions.at(tx, id).LineItems), true
	case "payment_link.line_items":
		return p.present(paymentLinks.at(tx, id).LineItems), true
	case "price.currency_options":
		return fields{text(object, "currency"): fields{"unit_amount": object.Get("unit_amount"), "unit_amount_decimal": object.Get("unit_amount_decimal")}}, true
	case "price.tiers", "plan.tiers", "coupon.applies_to", "coupon.currency_options", "refund.failure_balance_transaction", "charge.transfer":
		return nil, true
	case "item.discounts", "item.taxes":
		return []any{}, true
	default:
		return nil, false
	}
}
