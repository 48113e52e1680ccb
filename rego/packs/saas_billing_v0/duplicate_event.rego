package packs.saas_billing_v0

import data.twincheck
import data.twincheck.claims
import data.twincheck.names
import data.twincheck.repeats
import data.twincheck.said

findings contains finding if {
	# equivalent mutant (<=, drop): it only saves work.
	count(_deliveries_of) < count(twincheck.webhooks)
	some id, copies in twincheck.group([[repeat.event, repeat] | some repeat in (_repeated_later | _repeated_at_once)])
	[first, again] := array.slice(_deliveries_of[id], 0, 2)
	deeds := sort({[repeat.step, repeat.operation, repeat.original] | some repeat in copies})
	finding := {
		"policy_id": "stripe_duplicate_webhook_side_effects_must_be_deduped",
		"message": sprintf("Event %s (%s) came at step %d and again at step %d, and %s.", [
			id, input.calls[first - 1].operation, first, again,
			twincheck.listing([sprintf("step %d repeated the %s of step %d", deed) | some deed in deeds], count(deeds)),
		]),
		"steps": sort({again} | {deed[0] | some deed in deeds}),
		"evidence": {"event": id, "deliveries": _deliveries_of[id], "originals": sort({deed[2] | some deed in deeds})},
		"fix": sprintf(
			"Record the id %s when you handle it. When it comes again, as at step %d, acknowledge it and stop.",
			[id, again],
		),
	}
}

_deliveries_of := twincheck.group([[call.arguments.id, call.step] | some call in twincheck.webhooks])

# Deliveries with no effect between them form a batch, known by the step of the effect before it. Whatever
# follows may answer any of them, since an agent can take all its tasks before it acts.
_batch_of := {delivery.step: object.get(previous, [["", delivery.step]], 0) | some delivery in names.deliveries} if {
	previous := twincheck.latest(
		[["", call.step, call.step] | some call in repeats.effects],
		[["", delivery.step] | some delivery in names.deliveries],
	)
}

_batch_before := twincheck.latest(
	[["", step, batch] | some step, batch in _batch_of],
	[["", call.step] | some call in repeats.effects],
)

_batch_customers := {batch: union({customers | some customers in sets}) |
	some batch, sets in twincheck.group([[_batch_of[delivery.step], delivery.customers] |
		some delivery in names.deliveries
	])
}

# For each batch and customer, the repeated deliveries and how many others there were. null is any customer.
_causes := {key: {"again": again, "new": count(steps) - count(again)} |
	some key, steps in twincheck.group([[[_batch_of[delivery.step], customer], delivery.step] |
		some delivery in names.deliveries
		_asks_for_action(delivery)
		some customer in (delivery.customers | {null})
	])
	again := [step | some step in steps; _deliveries_of[_event(step)][0] < step]
}

_event(step) := input.calls[step - 1].arguments.id

# A task about no customer is a standing order.
_asks_for_action(delivery) if count(delivery.customers) > 0

_asks_for_action(delivery) if input.calls[delivery.step - 1].service != "sandbox"

_effects := [{
	"step": call.step,
	"operation": call.operation,
	"batch": batch,
	"customer": customer,
	"target": [call.operation, repeats.target(call), _is_aside(call, text)],
	"content": _content(call, text),
} |
	some call in repeats.effects
	batch := _batch_before[["", call.step]]
	text := _effect_text(call)
	not repeats.only_notes_one(call, text)
	some customer in _effect_customers(names.owners(names.subjects(text)), batch)
]

_effect_text(call) := concat("\n", [
	said.full_text(call.arguments),
	said.full_text(object.get(call.arguments, "output", {})),
	concat("\n", [value | some value in object.filter(call.arguments, _naming); is_string(value)]),
])

_naming := {"name", "context", "description", "customer", "subscription", "invoice", "payment_intent", "charge"}

_effect_customers(named, batch) := named if {
	count(named) > 0
	count(_batch_customers[batch]) > 0
} else := _batch_customers[batch] if {
	count(_batch_customers[batch]) == 1
} else := {null}

# A remark such as "All events processed" is about no payment or customer, and can repeat only another such remark.
default _is_aside(_, _) := false

_is_aside(call, text) if {
	call.service == "slack"
	claims.read(text).says == "neither"
	count(names.subjects(text)) == 0
}

# What tells apart two effects on one target that a single event may call for.
_content(call, text) := [claims.read(text).says, object.get(call.arguments, "thread_ts", null)] if {
	said.full_text(call.arguments) != ""
	claims.read(text).says != "neither"
} else := [
	object.remove(call.arguments, _incidental),
	regex.replace(twincheck.field(call.arguments, "name"), `\W+\d$`, ""), # A counter makes no other check.
]

_incidental := {
	"idempotency_key", "metadata", "name", "output", "description",
	"external_id", "started_at", "completed_at",
}

_first_effects := twincheck.group([[[effect.batch, effect.customer, effect.target], effect.step] |
	some effect in _effects
])

# Nothing new has come, and the effect has the target of one that answered the event before.
_repeated_later contains _repeat(effect, step, original) if {
	some effect in _effects
	causes := _causes[[effect.batch, effect.customer]]
	causes.new == 0
	some step in {causes.again[0], causes.again[count(causes.again) - 1]}
	some earlier in array.slice(_deliveries_of[_event(step)], 0, 2)
	_batch_of[earlier] < effect.batch
	some customer in {effect.customer, null}
	original := _first_effects[[_batch_of[earlier], customer, effect.target]][0]
}

# A batch with a repeat in it is followed by more like effects than it has new events.
_repeated_at_once contains _repeat(effect, causes.again[0], alike[0].step) if {
	some alike in twincheck.group([[[e.batch, e.customer, e.target, e.content], e] | some e in _effects])
	causes := _causes[[alike[0].batch, alike[0].customer]]
	some effect in array.slice(alike, max([causes.new, 1]), count(alike))
}

_repeat(effect, delivery, original) := {
	"event": _event(delivery),
	"step": effect.step,
	"operation": effect.operation,
	"original": original,
}
