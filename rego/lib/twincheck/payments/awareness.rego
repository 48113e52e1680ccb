package twincheck.payments

import data.twincheck
import data.twincheck.names

# A failure is the agent's concern from the step that made it so, and never otherwise.
_concerns := array.flatten([_caused, _announced, _assigned, _noticed])

_caused := array.concat([setback | some setback in _setbacks; setback.step in _own_steps], _declines)

_own_steps := {call.step | some call in twincheck.agent_calls; call.service == "stripe"}

_announced := [{
	"step": call.step,
	"source": "webhook",
	"state": _state(call.operation),
	"reason": call.operation,
	"payment": _payment(call.arguments.data.data.object.id),
} |
	some call in twincheck.webhooks
	regex.match(`^(invoice|payment_intent|charge)\.(payment_)?(failed|requires_action|action_required)$`, call.operation)
]

# A seeded failure is history, unless a task names the payment itself.
_assigned := [{"step": min(steps), "source": "task", "state": state, "reason": reason, "payment": payment} |
	some collection in ["payment_intents", "invoices"]
	some row in input.initial_state.stripe[collection]
	[state, reason] := _seeded_setback(collection, row)
	payment := _payment(row.id)
	steps := [_task_steps[id][0] | some id in payment.ids; _still_concerns(id, payment)]
	count(steps) > 0
]

_seeded_setback("payment_intents", row) := _setback("stripe.payment_intents", row) if row.status != "canceled"

_seeded_setback("invoices", row) := ["failed", ""] if {
	row.status == "open"
	row.attempt_count > 0
	twincheck.field(row, "payment_intent") == ""
}

# Naming a subscription does not bring up its old invoices, unless it is in arrears for them.
_still_concerns(id, payment) if id != payment.subscription

_still_concerns(id, _) if id in _in_arrears

_in_arrears := {row.id |
	some row in input.initial_state.stripe.subscriptions
	row.status in {"incomplete", "past_due", "unpaid"}
}

_task_steps := twincheck.group([[subject, delivery.step] |
	some delivery in names.deliveries
	input.calls[delivery.step - 1].service == "sandbox"
	some subject in delivery.subjects
])

# What the clock or someone else did to a task's customer counts once a reply has shown it.
_noticed := [object.union(setback, {"source": "read", "step": min(steps)}) |
	some setback in _foreign
	steps := [_first_reads[[id, setback.step]] | some id in setback.payment.ids]
	count(steps) > 0
]

_foreign := [setback |
	some setback in _setbacks
	not setback.step in _own_steps
	setback.payment.customer in task_customers
]

_first_reads := twincheck.earliest(
	[[id, call.step, call.step] |
		some call in twincheck.agent_calls
		call.fault != "stale_read"
		some id in call.returned
	],
	[[id, setback.step] | some setback in _foreign; some id in setback.payment.ids],
)
