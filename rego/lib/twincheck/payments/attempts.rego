package twincheck.payments

import data.twincheck
import data.twincheck.names

# An invoice, its payment intent and their charges are one payment, known by the first of those that it has.
_payment(id) := {
	"id": root.id,
	"customer": twincheck.field(root, "customer"),
	"subscription": subscription,
	"price": [object.get(root, "amount_due", object.get(root, "amount", null)), object.get(root, "currency", null)],
	"is_new": object.get(root, "created_step", 0) > 0,
	"ids": {root.id, id, intent.id, subscription, charge} - {"", null},
} if {
	row := names.objects[id]
	intent := object.get(names.objects, [object.get(row, "payment_intent", null)], row)
	charge := object.get(intent, "latest_charge", null)
	root := object.get(names.objects, [object.get(intent, "invoice", null)], _invoice_or(row, intent))
	subscription := twincheck.field(root, "subscription")
}

_invoice_or(row, intent) := row if {
	row.object == "invoice"
} else := intent

_changes := twincheck.changes_to({"stripe.invoices", "stripe.payment_intents", "stripe.charges"})

# Every attempt that went wrong, whoever made it.
_setbacks := [{"step": call.step, "source": "call", "state": state, "reason": reason, "payment": _payment(change.id)} |
	some [call, change] in _changes
	[state, reason] := _setback(change.collection, change.after)
]

_setback("stripe.payment_intents", fields) := ["unauthenticated", "requires_action"] if {
	fields.status == "requires_action"
} else := ["failed", fields.last_payment_error.decline_code] if {
	is_string(fields.last_payment_error.decline_code)
} else := ["failed", twincheck.field(fields.last_payment_error, "code")] if {
	is_object(fields.last_payment_error)
}

_setback("stripe.charges", fields) := ["failed", twincheck.field(fields, "failure_code")] if {
	fields.status == "failed"
	twincheck.field(fields, "payment_intent") == ""
}

_setback_steps := {setback.step | some setback in _setbacks}

# A 402 can leave nothing behind, as with error_if_incomplete. A card that cannot be saved is no payment.
_declines := [{
	"step": call.step,
	"source": "call",
	"state": _state(reason),
	"reason": reason,
	"payment": _asked(call),
} |
	some call in twincheck.agent_calls
	call.status == 402
	not call.replayed
	not call.step in _setback_steps
	regex.match(`^stripe_.*(subscription|invoice|payment_intent|charge)`, call.operation)
	reason := twincheck.field(call, "error")
]

_state(code) := "unauthenticated" if {
	regex.match(`requires_action|action_required`, code)
} else := "failed"

_asked(call) := _payment(_target(call)) if {
	names.objects[_target(call)].object in {"invoice", "payment_intent"}
} else := {
	"id": sprintf("the payment of step %d", [call.step]),
	"customer": names.owner(target),
	"subscription": "",
	"price": null,
	"is_new": true,
	"ids": {target} - {names.owner(target)},
} if {
	target := _target(call)
}

# The object that a call names most exactly.
_target(call) := array.concat(
	[call.arguments[name] |
		some name in ["invoice", "intent", "payment_intent", "subscription", "id", "customer"]
		is_string(call.arguments[name])
	],
	[""],
)[0]

_paid := {"succeeded", "requires_capture", "paid"}

# One entry for each step that paid something, however many of the payment's objects it changed.
_successes := [{"step": step, "payment": _payment(id)} |
	some [step, id] in (_paying_steps | _paid_events)
]

_paying_steps := {[call.step, _intent_id(change.id)] |
	some [call, change] in _changes
	_paid[change.after.status]
	not _only_marks_paid(call)
}

# Marking an invoice paid collects nothing, unless a task says that the money came another way.
_only_marks_paid(call) if {
	call.arguments.paid_out_of_band
	call.kind == "call"
	not _told_of_other_payment
}

_told_of_other_payment if {
	some task in input.tasks
	regex.match(`(?i)\b(wire|transfer|cheque|by check|cash|offline|out.of.band|outside)`, task.prompt)
}

_intent_id(id) := intent if {
	intent := names.objects[id].payment_intent
	names.objects[intent]
} else := id

_paid_events := {[call.step, call.arguments.data.data.object.id] |
	some call in twincheck.webhooks
	call.operation in {"invoice.paid", "invoice.payment_succeeded", "payment_intent.succeeded", "charge.succeeded"}
}

_paid_in_seed := {row.id |
	some collection in ["invoices", "payment_intents", "charges"]
	some row in input.initial_state.stripe[collection]
	row.status in _paid
}
