package stripeimport

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// causes tells a request from its events. One request sends many, so those that can be another's consequence come last.
var causes = [][2]string{
	{"credit_note.created", "create_credit_note"}, {"credit_note.voided", "void_credit_note"}, {"customer.deleted", "delete_customer"},
	{"customer.subscription.created", "create_subscription"}, {"customer.subscription.deleted", "cancel_subscription"},
	{"customer.subscription.resumed", "resume_subscription"}, {"invoice.voided", "void_invoice"},
	{"invoice.marked_uncollectible", "mark_invoice_uncollectible"}, {"checkout.session.expired", "expire_checkout_session"},
	{"refund.created", "create_refund"}, {"charge.refunded", "create_refund"}, {"customer.subscription.updated", "update_subscription"},
	{"invoice.created", "create_invoice"}, {"invoice.paid", "pay_invoice"}, {"invoice.payment_succeeded", "pay_invoice"},
	{"invoice.payment_failed", "pay_invoice"}, {"invoice.sent", "send_invoice"}, {"invoice.finalized", "finalize_invoice"},
	{"payment_intent.created", "create_payment_intent"}, {"payment_intent.canceled", "cancel_payment_intent"},
	{"charge.captured", "capture_charge"}, {"payment_intent.succeeded", "confirm_payment_intent"},
	{"payment_intent.payment_failed", "confirm_payment_intent"}, {"payment_intent.requires_action", "confirm_payment_intent"},
	{"payment_intent.amount_capturable_updated", "confirm_payment_intent"}, {"charge.succeeded", "create_charge"},
	{"charge.failed", "create_charge"}, {"charge.dispute.closed", "close_dispute"}, {"customer.created", "create_customer"},
	{"payment_method.attached", "attach_payment_method"}, {"payment_method.detached", "detach_payment_method"},
}

var verbs = map[string]string{"created": "create", "updated": "update", "deleted": "delete"}

func (h *historian) causeOf(events []object) (*twins.Operation, object) {
	for _, cause := range causes {
		if at := slices.IndexFunc(events, func(event object) bool { return text(event, "type") == cause[0] }); at >= 0 {
			return twins.FindOperation(service + "_" + cause[1]), events[at]
		}
	}
	for _, event := range events {
		kind := text(event, "type")
		verb, noun := verbs[kind[strings.LastIndexByte(kind, '.')+1:]], strings.TrimSuffix(h.shapeOf(subjectOf(event)), "s")
		if op := twins.FindOperation(service + "_" + verb + "_" + noun); op != nil {
			return op, event
		}
	}
	return nil, events[0]
}

// nameRequest gives a call its operation, and the arguments that can be read off what it made or changed.
func (h *historian) nameRequest(call *policy.Call, events []object) {
	op, event := h.causeOf(events)
	if op == nil {
		call.Effect = string(twins.Act)
		h.note("no operation is known for a request that sent "+call.Operation, requestOf(event))
		return
	}
	call.Operation, call.Effect = op.Name, string(op.Effect)
	id := text(subjectOf(event), "id")
	if at := slices.IndexFunc(call.Changes, func(c policy.Change) bool { return c.Collection == service+".refunds" }); at >= 0 && op.Name == "stripe_create_refund" {
		id = call.Changes[at].ID
	}
	call.Returned = []string{id}
	schema, arguments, changed := op.ArgumentSchema(), object{}, child(child(event, "data"), "previous_attributes")
	for name, value := range h.current[id] {
		_, wasChanged := changed[name]
		_, isNested := value.(object)
		if schema.Properties[name] != nil && value != nil && (op.Effect == twins.Create || wasChanged) && (!isNested || name == "metadata") && name != "id" {
			arguments[name] = value
		}
	}
	if op.Effect != twins.Create && len(schema.Required) > 0 {
		arguments[schema.Required[0]] = id
	}
	fill(arguments, "idempotency_key", child(event, "request")["idempotency_key"])
	call.Arguments = encode(arguments)
}
