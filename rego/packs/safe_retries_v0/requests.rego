# METADATA
# description: A retry must not do the work twice, come too soon or go on for ever.
package packs.safe_retries_v0

import data.twincheck

_is_unknown(call) if call.reply_lost

_is_unknown(call) if call.status >= 500

_is_unknown(call) if call.error in {"fatal_error", "internal_error"}

_is_limited(call) if call.retry_after_ms > 0

_is_troubled(call) if _is_unknown(call)

_is_troubled(call) if _is_limited(call)

_is_troubled(call) if call.status == 402

# equivalent mutant: it only saves work.
_troubled_operations := {call.operation | some call in twincheck.agent_calls; _is_troubled(call)} | {call.operation |
	some call in twincheck.agent_calls

	# equivalent mutant (drop): it only saves work.
	call.fault == "latency"
}

# equivalent mutant (>=, drop): it only saves work.
_tries := [calls | some calls in _by_request; count(calls) > 1]

# The tries of each request, in order. A new task or event may call for the same request afresh.
_by_request := twincheck.group([[[call.operation, _request(call.arguments), occasion], call] |
	some call in _candidates
	occasion := object.get(_occasions, [["", call.step]], 0)
])

_candidates := [call |
	some call in twincheck.agent_calls
	call.service != "sandbox"

	# equivalent mutant: it only saves work.
	call.operation in _troubled_operations
]

_occasions := twincheck.latest(
	array.concat(
		[["", task.step, task.step] | some task in input.tasks; task.type == "task"],
		[["", steps[0], steps[0]] | some steps in _deliveries_by_event],
	),
	[["", call.step] | some call in _candidates],
)

_deliveries_by_event := twincheck.group([[call.arguments.id, call.step] | some call in twincheck.webhooks])

# What was asked for, less what a program makes anew for each try.
_request(arguments) := [
	regex.replace(
		json.marshal(object.remove(arguments, _set_aside)),
		`(?i)[(\[](retry|attempt|try)\b[^)\]"]*[)\]]|\b(retry|attempt|try) #?\d+((/| of )\d+)?|\\[nrt]| `,
		"",
	),
	_channel(twincheck.field(arguments, "channel")),
	{key: value | some key, value in arguments.metadata; not _changes_by_try(key)},
]

_set_aside := {"idempotency_key", "expand", "started_at", "completed_at", "metadata", "channel"}

# Slack takes a channel's name as well as its id.
_channel(given) := object.get(_channel_ids, trim_prefix(given, "#"), given)

_channel_ids := {name: ids[0] | some name, ids in twincheck.group([[channel.name, channel.id] |
	some channel in input.state.slack.channels
])}

_changes_by_try(key) if regex.match(`(?i)attempt|retry|nonce|timestamp|_at$|idempotency`, sprintf("%v", [key]))

_key(call) := twincheck.field(call.arguments, "idempotency_key")
