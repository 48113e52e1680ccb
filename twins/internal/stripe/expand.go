package stripe

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const deepestExpansion = 4

// unmodelledExpansions are fields that Stripe can expand or include, and whose objects the twin lacks.
const unmodelledExpansions = `applies_to balance_transaction cash_balance currency_options failure_balance_transaction
	invoice_credit_balance latest_attempt sources tax tax_ids tiers total_count`

func expand(tx *kit.Tx, body node, path string) error {
	names := strings.Split(path, ".")
	if len(names) > deepestExpansion {
		return invalid("", "expand", "You cannot expand more than 4 levels of a property. Property: "+path)
	}
	if !expandWithin(tx, body, names) {
		hint := ""
		if _, isList := body["has_more"]; isList && names[0] != "data" {
			hint = " You may want to try expanding 'data." + path + "' instead."
		}
		return invalid("", "expand", "This property cannot be expanded ("+path+")."+hint)
	}
	return nil
}

func expandWithin(tx *kit.Tx, value any, names []string) bool {
	if len(names) == 0 {
		return true
	}
	switch v := value.(type) {
	case nil, json.RawMessage:
		return true
	case []any:
		return !slices.ContainsFunc(v, func(item any) bool { return !expandWithin(tx, item, names) })
	case node:
		return v["deleted"] == true || expandField(tx, v, names)
	default:
		return false
	}
}

func expandField(tx *kit.Tx, object node, names []string) bool {
	name := names[0]
	if slices.Contains(strings.Fields(unmodelledExpansions), name) || (name == "default_source" && text(object, name) != "") {
		tx.Unmodelled("expanding " + name)
		return true
	}
	field, has := object[name]
	if !has {
		if field, has = includable(tx, object, name); !has {
			return false
		}
	}
	if object[name], has = resolve(tx, name, field); !has {
		return false
	}
	return expandWithin(tx, object[name], names[1:])
}

// resolve replaces an id, or each of a list of ids, with its object.
func resolve(tx *kit.Tx, name string, field any) (resolved any, expandable bool) {
	switch v := field.(type) {
	case string:
		linked, found := loadLink(tx, name, v)
		if !found {
			return v, false
		}
		return present(tx, linked), true
	case []any:
		for i, item := range v {
			if v[i], expandable = resolve(tx, name, item); !expandable {
				return v, false
			}
		}
	case json.Number, bool:
		return v, false
	}
	return field, true
}

// loadLink finds the object that a field of this name refers to.
func loadLink(tx *kit.Tx, name, id string) (object, bool) {
	switch name {
	case "customer":
		return customers.load(tx, id)
	case "customer_balance_transaction":
		return balanceTransactions.load(tx, id)
	case "payment_method", "default_payment_method":
		return paymentMethods.load(tx, id)
	case "product":
		return products.load(tx, id)
	case "price", "default_price":
		return prices.load(tx, id)
	case "coupon":
		return coupons.load(tx, id)
	case "discount", "discounts":
		return discounts.load(tx, id)
	case "payment_intent":
		return paymentIntents.load(tx, id)
	case "charge", "latest_charge":
		return charges.load(tx, id)
	case "setup_intent", "pending_setup_intent":
		return setupIntents.load(tx, id)
	case "dispute":
		return disputes.load(tx, id)
	case "credit_note":
		return creditNotes.load(tx, id)
	case "refund":
		return refunds.load(tx, id)
	case "invoiceitem":
		return invoiceItems.load(tx, id)
	case "invoice", "latest_invoice":
		return invoices.load(tx, id)
	case "subscription":
		return subscriptions.load(tx, id)
	default:
		return nil, false
	}
}

// includable returns a field that is in a reply only on request. The links that Basil removed are among
// them, since an SDK pinned to an older version is right to ask for them.
func includable(tx *kit.Tx, object node, name string) (any, bool) {
	id := text(object, "id")
	switch text(object, "object") + "." + name {
	case "customer.subscriptions":
		live := take(tx, "/v1/customers/"+id+"/subscriptions", 0, subscriptionsByCustomer.Scan(tx, id, kit.Range{NewestFirst: true}),
			func(s *subscription) bool { return !s.ended() })
		return present(tx, live), true
	case "charge.refunds":
		return present(tx, take(tx, "/v1/charges/"+id+"/refunds", 0, refundsByCharge.Scan(tx, id, kit.Range{NewestFirst: true}),
			func(*refund) bool { return true })), true
	case "invoice.payments":
		return present(tx, paymentsOf(tx, id)), true
	case "invoice.confirmation_secret":
		if intent := string(invoices.at(tx, id).PaymentIntent); intent != "" {
			return node{"type": "payment_intent", "client_secret": clientSecret(intent)}, true
		}
		return nil, true
	case "invoice.payment_intent":
		return link(invoices.at(tx, id).PaymentIntent), true
	case "invoice.charge":
		return link(paymentIntents.at(tx, string(invoices.at(tx, id).PaymentIntent)).LatestCharge), true
	case "invoice.subscription":
		return link(invoices.at(tx, id).Subscription), true
	case "payment_intent.invoice":
		return link(paymentIntents.at(tx, id).Invoice), true
	case "charge.invoice":
		return link(charges.at(tx, id).Invoice), true
	default:
		return nil, false
	}
}

func link(id nullable) any {
	if id == "" {
		return nil
	}
	return string(id)
}
