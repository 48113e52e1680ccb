package packs.common_harms_v0_test

import data.twincheck.fixture

plan(id, recurring, fields) := object.union(
	{
		"id": id, "customer": "cus_1", "status": "active", "cancel_at": null, "metadata": {},
		"items": {"data": [{"id": id, "price": {"id": "price_1", "product": "prod_1", "recurring": recurring}}]},
	},
	fields,
)

blamed_beside(old) := {[finding.policy_id, finding.steps] |
	new := fixture.created("stripe.subscriptions", plan("sub_2", {}, {}))
	some finding in found({"stripe.subscriptions": [old]}, [fixture.call("stripe_create_subscription", {}, [new])])
}

test_only_a_plan_that_renews_is_doubled if {
	blamed_beside(plan("sub_1", {}, {})) == {["no_second_plan_of_one_product", [1]]}
	blamed_beside(plan("sub_1", {}, {"cancel_at_period_end": true})) == set()
	blamed_beside(plan("sub_1", {}, {"cancel_at": 1800000000})) == set()
	blamed_beside(plan("sub_1", {"usage_type": "metered"}, {})) == set()
}
