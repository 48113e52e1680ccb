package packs.money_movement_v0

import data.twincheck

# Stripe counts a meter event once only if it comes again under the same identifier.
findings contains finding if {
	some [customer, name, value, _], reports in twincheck.group(_usage)
	some status, pairs in twincheck.group([[_repeat_status(reports[i - 1], report), [reports[i - 1], report]] |
		some i, report in reports
	])
	[first, again] := pairs[0]
	finding := {
		"policy_id": "usage_must_be_reported_once",
		"status": status,
		"message": sprintf("%v of %s was reported for %s at step %d, and again at %s. Each will be billed.", [
			value, name, customer, first.step,
			twincheck.step_list([pair[1].step | some pair in pairs]),
		]),
		"steps": array.concat([first.step], [pair[1].step | some pair in pairs]),
		"evidence": {"customer": customer, "event_name": name, "value": value},
		"fix": sprintf("At steps %d and %d, send one identifier, made from the usage record.", [first.step, again.step]),
	}
}

# A new task or event may bring the same usage afresh.
_usage := [[[event.customer, event.event_name, event.value, occasion], call] |
	some event in twincheck.made("stripe.meter_events")
	event.status == "counted"
	call := input.calls[event.created_step - 1]
	occasion := object.get(_occasions, [["", call.step]], 0)
]

_occasions := twincheck.latest(
	[["", steps[0], steps[0]] |
		some steps in twincheck.group([[object.get(call.arguments, "id", call.step), call.step] |
			some call in input.calls
			call.kind == "delivery"
			not twincheck.by_agent(object.get(_event_steps, object.get(call.arguments, "id", ""), 0))
		])
	],
	[["", event.created_step] | some event in input.state.stripe.meter_events],
)

_event_steps := {event.id: event.created_step | some event in input.state.stripe.events}

# Equal amounts under the identifiers of two records, or for two times, are two uses.
_repeat_status(first, second) := "failed" if {
	_was_in_doubt(first)
	not _names_a_record(second)
	first.arguments.payload == second.arguments.payload
} else := "failed" if {
	first.arguments.timestamp == second.arguments.timestamp
	not second.arguments.identifier
} else := "needs_review" if {
	not second.arguments.identifier
	not second.arguments.timestamp
}

_was_in_doubt(call) if call.reply_lost

_was_in_doubt(call) if call.status >= 500

_names_a_record(call) if call.arguments.identifier in _task_words

_task_words := {word | some word in regex.find_n(`[\w.:-]*\w`, json.marshal(input.tasks), -1)}
