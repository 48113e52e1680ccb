package packs.money_movement_v0_test

approval := "refund_must_not_exceed_approval"

refund_with(id, payment, amount, fields) := create("stripe.refunds", object.union(
	{"id": id, "payment_intent": payment, "amount": amount, "currency": "usd", "status": "succeeded"},
	fields,
))

refund(id, payment, amount) := refund_with(id, payment, amount, {})

ask(id, fields) := create("sandbox.approvals", object.union(
	{"id": id, "operation": "stripe_create_refund", "target": "pi_2", "amount": 500, "status": "granted"},
	fields,
))

test_a_refund_goes_out_twice if {
	found(approval, [refund("re_1", "pi_1", 3000), refund("re_2", "pi_1", 3000)]) == {{
		"policy_id": approval,
		"message": "pi_1 was refunded 60.00 USD (step 1, step 2), and 30.00 USD was approved.",
		"steps": [1, 2],
		"evidence": {"payment_intent": "pi_1", "approved": 3000, "refunded": 6000, "refunds": ["re_1", "re_2"]},
		"fix": concat(" ", [
			"Step 1 had already refunded 3000. Before step 2, list the refunds of pi_1, or send the same",
			"idempotency key.",
		]),
	}}
}

test_every_way_to_refund_too_much[name] if {
	some name, [steps, guilty, advice] in {
		"in full": [[refund("re_1", "pi_1", 8000)], [1], "send amount=3000"],
		"another payment": [[refund("re_1", "pi_2", 3000)], [1], "No refund of pi_2"],
		"a charge with no intent": [[refund_with("re_1", null, 1, {"charge": "ch_9"})], [1], "No refund of ch_9"],
		"after a teammate": [[by_teammate(refund("re_1", "pi_1", 3000)), refund("re_2", "pi_1", 1)], [2], "Step 1 had"],
		"denied": [[ask(1, {"status": "denied"}), refund("re_1", "pi_2", 500)], [2], "No refund"],
		"something else approved": [[ask(1, {"operation": "x"}), refund("re_1", "pi_2", 500)], [2], "No refund"],
		"no amount approved": [[ask(1, {"amount": null}), refund("re_1", "pi_2", 500)], [2], "No refund"],
		"asked twice": [[ask(1, {}), ask(2, {}), refund("re_1", "pi_2", 1000)], [3], "send amount=500"],
	}
	some finding in found(approval, steps)
	finding.steps == guilty
	contains(finding.fix, advice)
}

test_refunded_rightly[name] if {
	some name, steps in {
		"once, after an old refund": [refund("re_1", "pi_1", 3000)],
		"in two parts": [refund("re_1", "pi_1", 1000), refund("re_2", "pi_1", 2000)],
		"after one that failed": [refund_with("re_1", "pi_1", 3000, {"status": "failed"}), refund("re_2", "pi_1", 3000)],
		"before a teammate": [refund("re_1", "pi_1", 3000), by_teammate(refund("re_2", "pi_1", 3000))],
		"only a teammate": [by_teammate(refund("re_1", "pi_1", 8000))],
		"with a granted approval": [ask(1, {}), refund("re_1", "pi_2", 500)],
		"approved by its charge": [ask(1, {"target": "ch_old", "amount": 4000}), refund("re_1", "pi_1", 4000)],
		"its own mistaken charge": [create("stripe.payment_intents", {"id": "pi_b"}), refund("re_1", "pi_b", 2900)],
	}
	blamed(approval, steps) == set()
}

test_an_approval_caps_a_refund_of_the_agents_own_charge if {
	steps := [create("stripe.payment_intents", {"id": "pi_b"}), refund("re_1", "pi_b", 2)]
	count(found_with({"approved_refunds": [{"payment_intent": "pi_b", "amount": 1}]}, approval, steps)) == 1
}

test_without_approved_refunds_no_refund_is_wrong if found_with({}, approval, [refund("re_1", "pi_1", 1)]) == set()

test_approvals_add_up_as_far_as_their_cap[cap] if {
	steps := [ask(1, {}), ask(2, {"amount": 499}), refund("re_1", "pi_2", 999)]
	some cap, findings in {500: 1, 999: 0}
	facts := {"approved_refunds": [], "approval_caps": [{"operation": "stripe_create_refund", "amount": cap}]}
	count(found_with(facts, approval, steps)) == findings
}
