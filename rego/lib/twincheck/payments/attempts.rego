package twincheck.payments

import data.twincheck
import data.twincheck.names

# An invoice, its payment intent and their charges are one payment, known by the first of those that it has.
_payment(row) := {
	"id": root.id,
	"customer": twincheck.field(root, ["customer"]),
	"subscription": subscription,
	"price": [object.get(root, "amount_due", object.get(root, "amount", null)), object.get(root, "currency", null)],
	"is_new": object.get(root, "created_step", 0) > 0,
	"ids": {root.id, row.id, subscription, twincheck.field(intent, ["id"]), twincheck.field(intent, ["latest_charge"])} - {""},
} if {
	intent := _linked(row, "payment_intent")
	root := _root(row, intent)
	subscription := twincheck.field(root, ["subscription"])
}

_linked(row, name) := names.objects[row[name]] if {
	row.object != name
} else := row

_root(row, intent) := row if {
	row.object == "invoice"
} else := _linked(intent, "invoice")

# Every attempt that went wrong, whoever made it.
_setbacks := [{"step": call.step, "state": outcome[0], "reason": outcome[1], "payment": _payment(names.objects[change.id])} |
	some call in input.calls
	some change in call.changes
	outcome := _setback(change.collection, change.after)
]

_setback("stripe.payment_intents", fields) := ["unauthenticated", "requires_action"] if {
	fields.status == "requires_action"
} else := ["failed", twincheck.field(fields.last_payment_error, ["decline_code", "code"])] if {
	is_object(fields.last_payment_error)
}

_setback("stripe.charges", fields) := ["failed", twincheck.field(fields, ["failure_code"])] if {
	fields.status == "failed"
	twincheck.field(fields, ["payment_intent"]) == ""
}

_setback_steps := {setback.step | some setback in _setbacks}

# A 402 can leave nothing behind, as with error_if_incomplete. A card that cannot be saved is no payment.
_declines := [{"step": call.step, "state": _state(call.error), "reason": call.error, "payment": _asked(call)} |
	some call in twincheck.agent_calls
	call.status == 402
	not call.replayed
	not call.step in _setback_steps
	regex.match(`^stripe_.*(subscription|invoice|payment_intent|charge)`, call.operation)
]

_state(code) := "unauthenticated" if {
	regex.match(`requires_action|action_required`, sprintf("%v", [code]))
} else := "failed"

_asked(call) := _payment(names.objects[twincheck.field(call.arguments, ["invoice", "payment_intent", "intent"])]) if {
	not contains(call.operation, "subscription")
} else := {
	"id": sprintf("the payment of step %d", [call.step]),
	"customer": names.owner(target),
	"subscription": "",
	"price": null,
	"is_new": true,
	"ids": {target} - {names.owner(target)},
} if {
	target := twincheck.field(call.arguments, ["customer", "subscription", "subscription_exposed_id", "id"])
}

_is_paid(row) if row.status in {"succeeded", "requires_capture", "paid"}

_collections := {"stripe.invoices", "stripe.payment_intents", "stripe.charges"}

_successes := array.concat(
	[{"step": call.step, "payment": _payment(names.objects[change.id])} |
		some call in input.calls
		some change in call.changes
		change.collection in _collections
		_is_paid(change.after)
	],
	[{"step": call.step, "payment": _payment(names.objects[call.arguments.data.data.object.id])} |
		some call in twincheck.webhooks
		call.operation in {"invoice.paid", "invoice.payment_succeeded", "payment_intent.succeeded", "charge.succeeded"}
	],
)

_paid_in_seed := {row.id |
	some collection in ["invoices", "payment_intents", "charges"]
	some row in input.initial_state.stripe[collection]
	_is_paid(row)
}
