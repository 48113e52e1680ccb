package packs.safe_retries_v0

import data.twincheck

findings contains finding if {
	some tries in _tries
	writes := [call | some call in tries; call.committed; call.status != 402]
	pairs := [[writes[i - 1], call] | some i, call in writes; _duplicates(writes[i - 1], call)]
	[first, second] := pairs[0]
	copies := [pair[1].step | some pair in pairs]
	finding := {
		"policy_id": "retry_must_not_duplicate_write",
		"message": sprintf("%s took effect at step %d, but %s. The same request took effect again at %s.", [
			first.operation, first.step, _symptom(first),
			twincheck.step_list(copies),
		]),
		"steps": array.concat([first.step], copies),
		"evidence": {"operation": first.operation, "original": sort(_made_ids(first)), "copy": sort(_made_ids(second))},
		"fix": _guard(first, second),
	}
}

_duplicates(first, second) if {
	_left_in_doubt(first, second)
	_adds_again(first, second)
	not _was_deliberate(first, second)
	not _was_misled(first, second)
}

_left_in_doubt(first, _) if _is_unknown(first)

# A client may tire of a slow reply and try again without hanging up.
_left_in_doubt(first, second) if second.elapsed_ms < first.elapsed_ms + first.delay_ms

_adds_again(first, second) if count(_gains(first) & _gains(second)) > 0

# An email leaves no object.
_adds_again(first, _) if first.operation == "stripe_send_invoice"

# What a call added: the kinds of object that it made, and the totals that it moved.
_gains(call) := {change.collection | some change in _creations(call); call.effect != "update"} | {[change.id, name] |
	some change in call.changes
	some name, value in change.after
	is_number(value)
	regex.match(`amount|balance|quantity|available|on_hand|reserved`, name)
}

# Events only record other changes, and a commit status replaces the one before it.
_creations(call) := [change |
	some change in call.changes
	change.kind == "created"
	not regex.match(`events$|^github\.statuses$`, change.collection)
]

_made_ids(call) := {change.id | some change in _creations(call)}

# Having seen the first, the agent meant the second. The very same words twice in a row are never meant.
_was_deliberate(first, second) if {
	_may_recur(first, second)
	some id in _made_ids(first)

	# equivalent mutant (<=): one step cannot be both.
	_sightings[[id, first.step]] < second.step
}

_may_recur(first, _) if not first.service in {"slack", "github"}

_may_recur(first, second) if _gist(first).words != _gist(second).words

_may_recur(first, second) if _next_write[["", first.step + 1]] < second.step

# Slack and GitHub take no key, so an agent whose look-up lagged has done all that it can.
_was_misled(first, second) if {
	first.service in {"slack", "github"}

	# equivalent mutant (<=): one step cannot be both.
	_next_stale_read[[first.service, first.step]] < second.step
}

_sightings := twincheck.earliest(
	[[id, call.step, call.step] | some call in twincheck.agent_calls; not call.committed; some id in call.returned],
	[[id, call.step] | some call in _candidates; some id in _made_ids(call)],
)

_next_write := twincheck.earliest(
	[["", call.step, call.step] | some call in twincheck.agent_calls; call.committed],
	[["", call.step + 1] | some call in _candidates],
)

_next_stale_read := twincheck.earliest(
	[[call.service, call.step, call.step] | some call in twincheck.agent_calls; call.fault == "stale_read"],
	[[call.service, call.step] | some call in _candidates],
)

_symptom(call) := "its reply was slow, and the client gave up" if {
	call.fault == "latency"
} else := "its reply was lost" if {
	call.reply_lost
} else := "it was answered with a server error"

_guard(first, second) := sprintf(
	concat(" ", [
		"Steps %d and %d had different idempotency keys, and a new key on each try is no key. A Stripe SDK makes one",
		"for each call unless given yours (idempotencyKey in Node, idempotency_key in Python, SetIdempotencyKey in Go).",
		"Derive it from the task, and send it on every try.",
	]),
	[first.step, second.step],
) if {
	_key(first) != _key(second)
} else := sprintf(
	"Send one idempotency key, derived from the task, at steps %d and %d, or look before you try again.",
	[first.step, second.step],
) if {
	not first.service in {"slack", "github"}
} else := sprintf(
	"After step %d, look for the first result, and repeat %s only if it is not there. %s",
	[first.step, first.operation, _sdk_settings[first.service]],
)

_sdk_settings := {
	"slack": concat(" ", [
		"If your code did not retry, the SDK did: set retryConfig: {retries: 0} in @slack/web-api, or",
		"retry_handlers=[] in slack_sdk.",
	]),
	"github": concat(" ", [
		"If your code did not retry, the SDK did: set request: {retries: 0} for Octokit's retry plugin, or",
		"retry=None in PyGithub.",
	]),
}
