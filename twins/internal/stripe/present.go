package stripe

import (
	"cmp"
	"fmt"
	"maps"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	defaultAPIVersion = "2026-08-26.dahlia"
	// basil is the release that moved the links between invoices, payments and subscriptions.
	basil = "2025-03-31"
)

func apiVersion(tx *kit.Tx) string {
	return cmp.Or(tx.Setting("stripe_api_version"), defaultAPIVersion)
}

// node is a JSON object on its way out. Expansion changes the types of fields, so no struct can hold it.
type node = map[string]any

// toNode takes what encodes as an object, or as null.
func toNode(value any) node {
	if tree := kit.Tree(value); tree != nil {
		return tree.(node)
	}
	return node{}
}

// present gives the wire form of a value, and of every object inside it.
func present(tx *kit.Tx, value any) node {
	tree := toNode(value)
	presenter{tx: tx}.walk(tree)
	return tree
}

type presenter struct {
	tx *kit.Tx
	// inEvent marks a snapshot, which must not take in later state.
	inEvent bool
}

func (p presenter) walk(value any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			p.walk(item)
		}
	case node:
		kind := text(v, "object")
		if v["deleted"] == true || (kind == "event" && restoreVerbatim(p.tx, v)) {
			return
		}
		p.inEvent = p.inEvent || kind == "event"
		p.derive(kind, v)
		for name, child := range v {
			if name != "metadata" {
				p.walk(child)
			}
		}
		p.fill(boilerplate()[kind], v)
	}
}

func (p presenter) fill(shape shape, object node) {
	for name, constant := range shape.constants {
		if _, has := object[name]; !has {
			object[name] = constant
		}
	}
	if apiVersion(p.tx) >= basil {
		for _, name := range shape.beforeBasil {
			delete(object, name)
		}
	}
}

// derive adds the fields that follow from others, and that a row therefore does not store.
func (p presenter) derive(kind string, object node) {
	switch kind {
	case "price":
		object["unit_amount_decimal"] = fmt.Sprint(object["unit_amount"])
	case "invoiceitem":
		object["date"], object["quantity_decimal"] = object["created"], fmt.Sprint(object["quantity"])
		delete(object, "created")
	case "discount":
		delete(object, "created")
	case "subscription_item":
		p.deriveSubscriptionItem(object)
	case "invoice":
		deriveInvoice(object)
	case "payment_intent":
		object["client_secret"] = clientSecret(text(object, "id"))
		p.deriveDeclinedCard(object)
	case "setup_intent":
		object["client_secret"] = clientSecret(text(object, "id"))
	case "dispute":
		deriveDispute(object)
	case "credit_note":
		deriveCreditNote(object)
	case "charge":
		p.deriveCharge(object)
	}
}

func (p presenter) deriveSubscriptionItem(item node) {
	held, _ := item["price"].(node)
	if current, found := prices.Get(p.tx, text(held, "id")); found && !p.inEvent {
		held = toNode(current)
		item["price"] = held
	}
	plan := node{"object": "plan", "amount": held["unit_amount"]}
	for name := range strings.FieldsSeq("id active created currency metadata nickname product") {
		plan[name] = held[name]
	}
	cycle, _ := held["recurring"].(node)
	maps.Copy(plan, cycle)
	item["plan"] = plan
}

func deriveInvoice(invoice node) {
	invoice["subtotal_excluding_tax"], invoice["total_excluding_tax"] = invoice["subtotal"], invoice["total"]
	invoice["paid"] = invoice["status"] == "paid"
	invoice["hosted_invoice_url"], invoice["invoice_pdf"] = nil, nil
	if invoice["status"] != "draft" {
		page := "https://invoice.stripe.test/i/" + text(invoice, "id")
		invoice["hosted_invoice_url"], invoice["invoice_pdf"] = page, page+"/pdf"
	}
	if lines, _ := invoice["lines"].(node); lines != nil {
		data, _ := lines["data"].([]any)
		lines["total_count"] = len(data)
		lines["data"], lines["has_more"] = data[:min(len(data), defaultPageSize)], len(data) > defaultPageSize
	}
}

func (p presenter) deriveDeclinedCard(intent node) {
	lastError, _ := intent["last_payment_error"].(node)
	failed := charges.at(p.tx, text(lastError, "charge"))
	if method, found := paymentMethods.Get(p.tx, string(failed.PaymentMethod)); found {
		lastError["payment_method"] = toNode(method)
	}
}

func (p presenter) deriveCharge(charge node) {
	method, found := paymentMethods.Get(p.tx, text(charge, "payment_method"))
	charge["billing_details"], charge["payment_method_details"] = toNode(method.BillingDetails), nil
	if found {
		charge["payment_method_details"] = node{"type": "card", "card": toNode(method.Card)}
	}
	if charge["receipt_url"] = nil; charge["paid"] == true {
		charge["receipt_url"] = "https://pay.stripe.test/receipts/" + text(charge, "id")
	}
}

func clientSecret(id string) string { return id + "_secret_" + digest(id, 24) }

func text(object node, name string) string {
	value, _ := object[name].(string)
	return value
}
