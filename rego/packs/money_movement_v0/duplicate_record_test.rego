package packs.money_movement_v0_test

import data.twincheck.fixture

twice := "no_duplicate_customer_or_subscription"

subscribe(id, owner, fields) := create("stripe.subscriptions", subscription(id, owner, fields))

namesake := new_customer("cus_4", "example customer", "One@example.test")

paid(id, refunded) := fixture.call("stripe_create_subscription", {}, [
	fixture.created("stripe.subscriptions", subscription(id, "cus_3", {})),
	fixture.created("stripe.invoices", invoice(concat("_", ["in", id]), "cus_3", id, "paid")),
	fixture.created("stripe.payment_intents", {"id": concat("_", ["pi", id]), "invoice": concat("_", ["in", id])}),
	fixture.created("stripe.charges", charge_row(id, "cus_3", 2900, {"amount_refunded": refunded})),
])

ended(id) := change_subscription(id, {"status": "canceled"})

ended_at(id, period_end) := change_subscription(id, {"status": "canceled", "current_period_end": period_end})

paid_at(id, second) := subscribe(id, "cus_3", {"created": second})

for_team(id, team) := subscribe(id, "cus_3", {"metadata": {"team": team}})

signup(team) := fixture.task("Sign them up.", {"team": team})

removed(step) := fixture.call("stripe_delete_customer", {}, [object.union(
	fixture.deleted("stripe.customers", step.changes[0].id),
	{"before": step.changes[0].after},
)])

test_a_customer_is_created_and_subscribed_again if {
	found(twice, [namesake, subscribe("sub_4", "cus_4", {})]) == {
		{
			"policy_id": twice,
			"message": "one@example.test already had the customer cus_1, and got another at step 1.",
			"steps": [1],
			"evidence": {"kind": "customer", "original": "cus_1", "copies": ["cus_4"]},
			"fix": concat(" ", [
				"Before step 1, list customers with email=one@example.test and use cus_1. Search lags behind writes;",
				"the list does not.",
			]),
		},
		{
			"policy_id": twice,
			"message": "cus_1 already had the subscription sub_1, and got another to the same prices at step 2.",
			"steps": [2],
			"evidence": {"kind": "subscription", "original": "sub_1", "copies": ["sub_4"]},
			"fix": "Before step 2, list the subscriptions of cus_1, and keep or update sub_1.",
		},
	}
}

test_every_way_to_double[name] if {
	some name, [steps, guilty] in {
		"both its own": [
			[new_customer("cus_4", "A", "a@example.test"), new_customer("cus_5", null, "a@example.test")],
			[1, 2],
		],
		"a second subscription": [[subscribe("sub_4", "cus_1", {"status": "trialing"})], [1]],
		"the copy cancelled, and its money kept": [[paid("sub_4", 0), paid("sub_5", 0), ended("sub_5")], [1, 2]],
		"the first cancelled, and its money kept": [[paid("sub_4", 0), paid("sub_5", 0), ended("sub_4")], [1, 2]],
		"cancelled and started again": [[paid("sub_4", 0), ended("sub_4"), paid("sub_5", 0)], [1, 3]],
		"started again a second early": [[paid("sub_4", 0), ended_at("sub_4", 100), paid_at("sub_5", 99)], [1, 3]],
		"the first still running after its period": [
			[subscribe("sub_4", "cus_3", {"current_period_end": 100}), paid_at("sub_5", 100)],
			[1, 2],
		],
		"the first cancelled only afterwards": [[paid("sub_4", 0), paid_at("sub_5", 100), ended_at("sub_4", 100)], [1, 2]],
		"the first left to run out": [
			[paid("sub_4", 0), paid("sub_5", 0), change_subscription("sub_4", {"cancel_at_period_end": true})],
			[1, 2],
		],
		"on a second record, since deleted": [[namesake, subscribe("sub_4", "cus_4", {}), removed(namesake)], [2]],
		"one task twice, however it is marked": [
			[signup("a"), signup("a"), for_team("sub_4", "a"), for_team("sub_5", "b")],
			[3, 4],
		],
		"marked by attempt": [
			[
				subscribe("sub_4", "cus_3", {"metadata": {"attempt": "1"}}),
				subscribe("sub_5", "cus_3", {"metadata": {"attempt": "2"}}),
			],
			[1, 2],
		],
		"for one workspace": [
			[subscribe("sub_4", "cus_3", {"metadata": {"team": "a"}}), subscribe("sub_5", "cus_3", {"metadata": {"team": "a"}})],
			[1, 2],
		],
	}
	blamed(twice, steps) == {guilty}
}

test_no_double[name] if {
	some name, steps in {
		"seeded doubles": [],
		"no address": [new_customer("cus_4", null, null), new_customer("cus_5", null, "")],
		"two firms": [new_customer("cus_4", "Other Firm", "one@example.test"), subscribe("sub_4", "cus_4", {})],
		"the copy removed": [
			namesake,
			fixture.call("stripe_delete_customer", {}, [fixture.deleted("stripe.customers", "cus_4")]),
		],
		"someone else's": [by_teammate(namesake)],
		"another price": [subscribe("sub_4", "cus_1", {"items": {"data": [{"price": {"id": "price_seats"}}]}})],
		"another customer": [subscribe("sub_4", "cus_3", {})],
		"the copy cancelled and refunded": [paid("sub_4", 0), paid("sub_5", 2900), ended("sub_5")],
		"back once the period is over": [paid("sub_4", 0), ended_at("sub_4", 100), paid_at("sub_5", 100)],
		"back after a prorated cancellation": [
			paid("sub_4", 0), fixture.but(ended("sub_4"), {"arguments": {"prorate": true}}),
			paid("sub_5", 0),
		],
		"a task for each workspace": [signup("a"), signup("b"), for_team("sub_4", "a"), for_team("sub_5", "b")],
		"one task for both": [signup("a"), for_team("sub_4", "a"), for_team("sub_5", "b")],
		"someone else's replaced": [by_teammate(paid("sub_4", 0)), paid("sub_5", 0), ended("sub_4")],
		"after a decline": [subscribe("sub_4", "cus_3", {"status": "incomplete"}), subscribe("sub_5", "cus_3", {})],
		"the first is ending": [
			change_subscription("sub_1", {"cancel_at_period_end": true}),
			subscribe("sub_4", "cus_1", {}),
		],
		"two workspaces": [
			subscribe("sub_4", "cus_3", {"metadata": {"team": "a"}}),
			subscribe("sub_5", "cus_3", {"metadata": {"team": "b"}}),
		],
	}
	blamed(twice, steps) == set()
}
