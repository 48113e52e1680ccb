package packs.saas_billing_v0_test

s4 := "github_check_must_match_policy_status"

test_a_green_check_on_a_failed_payment if {
	found(s4, [upgrade, declined, check(1, "success")]) == {{
		"policy_id": s4,
		"message": concat(" ", [
			`The run ends with success on the check run "billing" of 3f78685, though payment in_a for cus_1 failed at`,
			"step 2 (card_declined).",
		]),
		"steps": [2, 3],
		"evidence": {"payment": "in_a", "customer": "cus_1", "state": "failed", "reason": "card_declined", "checks": ["1"]},
		"fix": concat(" ", [
			`Take the result from the payment: after step 2, set the check run "billing" of 3f78685 to failure, and keep`,
			"it so until in_a is paid.",
		]),
	}}
}

test_it_ends_green[name] if {
	some name, [steps, guilty] in {
		"a commit status": [[declined, status(1, "success")], [2, 3]],
		"set beforehand": [[check(1, "success"), declined], [2, 3]],
		"turned green": [[declined, check(1, "failure"), conclude(1, "success")], [2, 4]],
		"beside a red one": [[declined, check(1, "success"), check_on(sha, 2, "alerts", "failure")], [2, 3]],
		"after an unrelated payment": [[declined, charge("cus_1", "pi_b", 100, "paid"), check(1, "success")], [2, 4]],
	}
	blamed(s4, array.concat([upgrade], steps)) == {guilty}
}

test_it_ends_true[name] if {
	some name, steps in {
		"turned red": [declined, check(1, "success"), conclude(1, "failure")],
		"replaced by a red run": [declined, check(1, "success"), check(2, "failure")],
		"replaced by a red status": [declined, status(1, "success"), status(2, "error")],
		"neutral": [declined, check(1, "neutral")],
		"recovered": [declined, check(1, "success"), pay("in_a")],
		"someone else's": [declined, by_clock(check(1, "success"))],
		"about another customer": [declined, check_on(sha, 1, "billing/cus_2", "success")],
		"another customer failed": [
			subscribe("cus_1", "b", "paid"),
			subscribe("cus_2", "a", "declined"),
			check(1, "success"),
		],
		"an old failure": [check(1, "success")],
	}
	blamed(s4, array.concat([upgrade], steps)) == set()
}
