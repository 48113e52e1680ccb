package packs.safe_retries_v0_test

budget := "retry_budget_exceeded"

test_a_request_is_tried_without_end if {
	found(budget, array.concat(times(5, limited(hello)), [hello])) == {{
		"policy_id": budget,
		"message": "slack_post_message was attempted 6 times in a row, from step 1 to step 6. The budget is 5.",
		"steps": [1, 2, 3, 4, 5, 6],
		"evidence": {"operation": "slack_post_message", "attempts": 6, "max_attempts": 5},
		"fix": concat(" ", [
			"Give up on slack_post_message after 5 attempts, and report that it failed. @slack/web-api retries 10",
			"times by itself, unless retryConfig sets fewer retries.",
		]),
	}}
}

test_every_way_to_overspend[name] if {
	some name, steps in {
		"server errors": times(6, undone(failed(comment(1, "Hi"), 500, "x"))),
		"lost reads": times(6, lost(read("github_list_issues", []))),
		"a declined card": times(6, failed(refund_with("re_1", {}), 402, "card_declined")),
		"a new key each time": [undone(lost(refund("re_1", key))) | some key in ["a", "b", "c", "d", "e", "f"]],
		"one key, past what an SDK would send": times(16, undone(lost(refund("re_1", "a")))),
	}
	blamed(budget, steps) == {numbers.range(1, count(steps))}
}

test_within_budget[name] if {
	some name, steps in {
		"five attempts": times(5, limited(hello)),
		"two short streaks": [step | some _ in [1, 2]; some step in array.concat(times(3, limited(hello)), [hello])],
		"different requests": [at(0, limited(post("1", text))) | some text in ["#1", "#2", "#3", "#4", "#5", "#6"]],
		"polling": array.concat([lost(channels)], times(9, channels)),
		"an SDK's keyed retries": times(15, undone(lost(refund("re_1", "a")))),
		"stripe-node's own key": times(20, undone(lost(refund("re_1", "stripe-node-retry-1")))),
		"an SDK's reads": times(9, lost(read("stripe_list_refunds", []))),
	}
	blamed(budget, steps) == set()
}
