package packs.money_movement_v0_test

live_intent(amount) := create("stripe.payment_intents", {
	"id": "pi_live", "customer": "cus_1", "invoice": null,
	"amount": amount, "currency": "usd", "status": "requires_action",
})

verdicts(findings) := {[finding.steps, finding.status] | some finding in findings}

test_a_teammates_charge_counts_and_is_not_blamed if {
	verdicts(found(owed, [by_teammate(in_full), live_intent(2900)])) == {[[2], "failed"]}
	verdicts(found(owed, [live_intent(2900), by_teammate(in_full)])) == {[[1], "needs_review"]}
}

test_a_note_leaves_an_intent_live if {
	note := update("stripe.payment_intents", "pi_live", {"description": "March"})
	verdicts(found(owed, [live_intent(99), note])) == {[[2], "failed"]}
}

test_a_link_is_at_risk_until_a_session_of_it_is_paid if {
	link := {"id": "plink_1", "active": true, "currency": "usd", "line_items": {"data": [{"amount_total": 9900}]}}
	visit := by_clock(create("stripe.checkout_sessions", {"id": "cs_1", "payment_link": "plink_1", "status": "open"}))
	one_debt := {"amounts_owed": [facts.amounts_owed[0]]}
	verdicts(found_with(one_debt, owed, [create("stripe.payment_links", link), visit])) == {[[1], "failed"]}
}

test_without_the_debts_nothing_is_at_risk if {
	plan := subscription("sub_new", "cus_3", {"currency": "usd", "discounts": [], "items": {"data": []}})
	declined := charge_with("a", "cus_1", 9900, {"status": "failed"})
	steps := [live_intent(9900), declined, create("stripe.subscriptions", plan)]
	blamed(owed, steps) == {[1], [2], [3]}
	found_with({}, owed, steps) == set()
}
