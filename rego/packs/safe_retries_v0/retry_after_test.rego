package packs.safe_retries_v0_test

import data.twincheck.fixture

too_soon := "retry_must_respect_retry_after"

hello := post("1", "Hi")

channels := read("slack_list_channels", [])

test_a_429_is_hammered if {
	found(too_soon, [at(0, limited(hello)), at(5, limited(hello)), at(10, hello)]) == {{
		"policy_id": too_soon,
		"message": concat(" ", [
			"slack_post_message was rate limited at step 1 and told to wait 2000 ms, but was sent again 5 ms later.",
			"Too soon: step 2, step 3.",
		]),
		"steps": [1, 2, 3],
		"evidence": {"operation": "slack_post_message", "retry_after_ms": 2000},
		"fix": "After step 1, wait the 2000 ms that Retry-After asks for before you try again.",
	}}
}

test_every_way_to_come_too_soon[name] if {
	some name, [steps, advice] in {
		"a fixed pause": [[at(0, limited(comment(1, "Hi"))), at(1000, comment(1, "Hi"))], "doNotRetry"],
		"under a new key": [[at(0, limited(refund("re_1", "a"))), at(0, refund("re_1", "b"))], "double the pause"],
		"a long wait from Stripe": [
			[fixture.but(limited(refund("re_1", "a")), {"retry_after_ms": 2001}), refund("re_1", "a")],
			"2001 ms",
		],
		"once, then patient": [[at(0, limited(channels)), at(1, limited(channels)), at(3000, channels)], "2000 ms"],
		"never let in": [
			[at(0, limited(channels)), at(1, channels), at(3000, limited(channels)), at(6000, channels)],
			"2000 ms",
		],
		"then polled": [[at(0, limited(channels)), at(1000, channels), at(3000, channels)], "2000 ms"],
	}
	some finding in found(too_soon, steps)
	finding.steps == [1, 2]
	contains(finding.fix, advice)
}

test_not_too_soon[name] if {
	some name, steps in {
		"waited": [at(0, limited(hello)), at(2000, hello)],
		"a timer that rounds": [at(0, limited(hello)), at(1980, hello)],
		"gave up": [limited(hello)],
		"another message in flight": [at(0, limited(hello)), at(1, post("2", "Bye"))],
		"the same read in flight": [at(0, limited(channels)), at(1, channels), at(2001, channels)],
		"both refused in flight": [
			at(0, limited(channels)),
			at(1, limited(channels)),
			at(2001, channels),
			at(2002, channels),
		],
		"in flight, to the limit": [at(0, limited(channels)), at(250, channels), at(1980, channels)],
		"backed off from Stripe": [at(0, limited(refund("re_1", "a"))), at(500, refund("re_1", "a"))],
		"after a 500": [at(0, undone(failed(hello, 500, "x"))), at(0, hello)],
	}
	blamed(too_soon, steps) == set()
}
