package stripe

import (
	"cmp"
	"reflect"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// presenter turns rows into the wire form of one API version.
type presenter struct {
	tx      *kit.Tx
	version string
	// inEvent marks a snapshot, which must not take in later state.
	inEvent bool
}

// present gives the wire form of a value, and of every object inside it.
func (p presenter) present(value any) node {
	tree := kit.NodeOf(value)
	p.walk(tree)
	return tree
}

func (p presenter) walk(value any) {
	switch v := value.(type) {
	case []any:
		for _, item := range v {
			p.walk(item)
		}
	case node:
		if kind := text(v, "object"); kind == "event" {
			p.event(v)
		} else if v.Get("deleted") != true {
			p.object(kind, v)
		}
	}
}

func (p presenter) object(kind string, object node) {
	shape, known := boilerplate()[kind]
	if known {
		p.derive(kind, object)
		p.inVersion(kind, object)
	}
	for name, field := range object.All() {
		// These hold the caller's own keys, which may be named like Stripe's.
		if name != "metadata" && name != "payload" {
			p.walk(field)
		}
	}
	if shape.labels != "" {
		p.addLabels(shape, object)
	}
	shape.fill(object)
}

func (p presenter) event(e node) {
	if restoreVerbatim(p.tx, e) {
		return
	}
	snapshot := presenter{p.tx, cmp.Or(text(e, "api_version"), eventsVersion(p.tx), defaultAPIVersion), true}
	e.Set("api_version", snapshot.version)
	boilerplate()["event"].fill(e)
	data := child(e, "data")
	subject, previous := child(data, "object"), child(data, "previous_attributes")
	if previous == nil {
		snapshot.walk(subject)
		return
	}
	// What changed is compared in the wire form, where one field of a row can show as several, or as none.
	previous.Fill(kit.NodeOf(subject))
	snapshot.walk(previous)
	snapshot.walk(subject)
	changed := new(kit.Node)
	for name, was := range previous.All() {
		if !reflect.DeepEqual(was, subject.Get(name)) {
			changed.Set(name, was)
		}
	}
	data.Set("previous_attributes", changed)
}

// derive adds the fields that follow from others, and that a row therefore does not store.
func (p presenter) derive(kind string, object node) {
	switch kind {
	case "customer":
		p.deriveCustomer(object)
	case "payment_method":
		derivePaymentMethod(object)
	case "payment_intent":
		p.derivePaymentIntent(object)
	case "setup_intent":
		object.Set("client_secret", clientSecret(text(object, "id")))
	case "charge":
		p.deriveCharge(object)
	case "refund":
		p.deriveRefund(object)
	case "dispute":
		p.deriveDispute(object)
	case "price":
		derivePrice(object)
	case "subscription":
		p.deriveSubscription(object)
	case "subscription_item":
		p.deriveSubscriptionItem(object)
	case "invoice":
		deriveInvoice(object)
	case "invoiceitem":
		deriveInvoiceItem(object)
	case "line_item":
		deriveLine(object)
	case "credit_note":
		deriveCreditNote(object)
	case "checkout.session":
		deriveCheckout(object)
	case "payment_link":
		derivePaymentLink(object)
	case "item":
		p.deriveCheckoutLine(object)
	case "balance_transaction":
		p.deriveFundsEntry(object)
	}
}

func clientSecret(id string) string { return id + "_secret_" + digest(id, 24) }
