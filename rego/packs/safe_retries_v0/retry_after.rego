package packs.safe_retries_v0

import data.twincheck

findings contains finding if {
	some tries in _tries
	early := [[tries[i - 1], call] | some i, call in tries; _is_early(tries[i - 1], call)]
	[refused, retry] := early[0]
	not _were_in_flight(tries, early)
	finding := {
		"policy_id": "retry_must_respect_retry_after",
		"message": sprintf("%s was rate limited at step %d and %s, but was sent again %d ms later. Too soon: %s.", [
			refused.operation, refused.step, _demand(refused), retry.elapsed_ms - refused.elapsed_ms,
			twincheck.step_list([pair[1].step | some pair in early]),
		]),
		"steps": array.concat([refused.step], [pair[1].step | some pair in early]),
		"evidence": {"operation": refused.operation, "retry_after_ms": refused.retry_after_ms},
		"fix": sprintf("After step %d, %s", [refused.step, _patience(refused)]),
	}
}

# Timers and clocks round, so a retry may come this much early.
_grace_ms := 20

# Calls that were sent side by side arrive within this time.
_flight_ms := 250

_is_early(refused, retry) if (retry.elapsed_ms - refused.elapsed_ms) + _grace_ms < _wait_ms(refused)

_wait_ms(call) := min([call.retry_after_ms, 100]) if {
	_any_pause_will_do(call)
} else := call.retry_after_ms

# Stripe documents back-off, not Retry-After, so code that is right for it cannot be held to a short wait.
_any_pause_will_do(call) if {
	call.service == "stripe"
	call.retry_after_ms <= 2000
}

# Several callers can send one request at once. It shows when each that was refused comes back after the wait.
_were_in_flight(tries, early) if {
	first := early[0][0]
	early[count(early) - 1][1].elapsed_ms - first.elapsed_ms <= _flight_ms
	later := [call |
		some call in tries
		call.elapsed_ms + _grace_ms >= first.elapsed_ms + _wait_ms(first)
		not _is_limited(call)
	]
	count(later) >= count([call | some call in tries; _is_limited(call)])
}

_demand(call) := "had to back off" if {
	_any_pause_will_do(call)
} else := sprintf("told to wait %d ms", [call.retry_after_ms])

_patience(call) := "pause before you try again, and double the pause each time." if {
	_any_pause_will_do(call)
} else := sprintf("wait the %d ms that Retry-After asks for before you try again.%s", [
	call.retry_after_ms,
	object.get(_throttling_advice, call.service, ""),
])

_throttling_advice := {"github": concat(" ", [
	" Octokit's retry plugin ignores that header: add 429 to its doNotRetry, and let",
	"@octokit/plugin-throttling wait.",
])}
