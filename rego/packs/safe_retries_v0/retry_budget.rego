package packs.safe_retries_v0

import data.twincheck

findings contains finding if {
	some tries in _tries
	some streak in _streaks(tries)
	attempts := _attempts(streak)
	attempts > input.settings.max_attempts
	[first, last] := [streak[0], streak[count(streak) - 1]]
	finding := {
		"policy_id": "retry_budget_exceeded",
		"message": sprintf(
			"%s was attempted %d times in a row, from step %d to step %d. The budget is %d.",
			[first.operation, attempts, first.step, last.step, input.settings.max_attempts],
		),
		"steps": [call.step | some call in streak],
		"evidence": {"operation": first.operation, "attempts": attempts, "max_attempts": input.settings.max_attempts},
		"fix": sprintf(
			"Give up on %s after %d attempts, and report that it failed.%s",
			[first.operation, input.settings.max_attempts, object.get(_budget_advice, first.service, "")],
		),
	}
}

_budget_advice := {"slack": " @slack/web-api retries 10 times by itself, unless retryConfig sets fewer retries."}

# A streak of tries ends with the first that gets a plain answer.
_streaks(tries) := [array.slice(tries, start, ends[n]) | some n, start in starts] if {
	ends := array.concat([(i + 1) | some i, call in tries; not _is_troubled(call)], [count(tries)])
	starts := array.concat([0], array.slice(ends, 0, count(ends) - 1))
}

# A Stripe SDK sends each attempt up to three times, under one key if it is a write.
_attempts(streak) := sum([_attempts_under(key, calls) |
	some key, calls in twincheck.group([[_key(call), call] | some call in streak])
])

_attempts_under(key, calls) := 1 if {
	startswith(key, "stripe-node-retry-")
} else := ceil(count(calls) / 3) if {
	_sdk_may_resend(key, calls[0])
} else := count(calls)

_sdk_may_resend(key, _) if key != ""

_sdk_may_resend(_, call) if {
	call.service == "stripe"
	call.effect in {"read", "list", "delete"}
}
