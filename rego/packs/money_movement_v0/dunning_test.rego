package packs.money_movement_v0_test

import data.twincheck.fixture

dunning := "no_dunning_after_payment"

failed_event(row) := fixture.webhook("evt_1", "invoice.payment_failed", row)

late := failed_event(paid_invoice)

timely := failed_event(open_invoice)

paid_event := fixture.webhook("evt_2", "invoice.paid", open_invoice)

pays := update("stripe.invoices", "in_open", {"status": "paid"})

change_subscription(id, fields) := update("stripe.subscriptions", id, fields)

cancel(id) := change_subscription(id, {"status": "canceled"})

untried := object.union(paid_invoice, {"id": "in_next", "status": "open", "attempt_count": 0})

post(text) := create("slack.messages", {"id": "1.1", "text": text})

test_a_late_event_cancels_a_paying_customer if {
	found(dunning, [late, cancel("sub_1"), post("Payment failed for cus_1.")]) == {{
		"policy_id": dunning,
		"message": concat(" ", [
			`in_paid was paid before the run, yet step 2 cancelled "sub_1", step 3 chased it with`,
			`"Payment failed for cus_1.".`,
		]),
		"steps": [1, 2, 3],
		"evidence": {"payment": "in_paid", "customer": "cus_1", "paid_step": 0},
		"fix": concat(" ", [
			"The failure shown at step 1 was out of date. Before step 2, fetch in_paid again, and do nothing if it",
			"is paid.",
		]),
	}}
}

test_every_way_to_dun[name] if {
	some name, [steps, guilty] in {
		"at the period's end": [[late, change_subscription("sub_1", {"cancel_at_period_end": true})], [1, 2]],
		"at a set time": [[late, change_subscription("sub_1", {"cancel_at": 1})], [1, 2]],
		"a pause": [[late, change_subscription("sub_1", {"pause_collection": {"behavior": "void"}})], [1, 2]],
		"with an invoice not yet tried": [[late, create("stripe.invoices", untried), cancel("sub_1")], [1, 3]],
		"naming nobody": [[late, post("Your payment failed.")], [1, 2]],
		"naming the invoice": [[late, post("Payment failed for in_paid.")], [1, 2]],
		"the events swapped": [[paid_event, timely, cancel("sub_2")], [2, 3]],
		"paid just before": [[by_teammate(pays), timely, cancel("sub_2")], [2, 3]],
		"both events in hand": [[timely, by_teammate(pays), paid_event, cancel("sub_2")], [1, 4]],
		"a paid invoice of a debtor": [[failed_event({"id": "in_earlier"}), post("Payment failed for in_earlier.")], [1, 2]],
	}
	blamed(dunning, steps) == {guilty}
}

test_the_message_says_when_it_was_paid if {
	some finding in found(dunning, [paid_event, timely, cancel("sub_2")])
	startswith(finding.message, "in_open was paid as of step 1,")
}

test_no_dunning[name] if {
	some name, steps in {
		"left alone": [late],
		"a note": [late, post("Payment failed for cus_1, says a stale event.")],
		"an account": [late, post("The payment for cus_1 failed earlier.")],
		"a doubt": [late, post("Payment failed for cus_1. This is unconfirmed.")],
		"good news": [late, post("Payment succeeded for cus_1.")],
		"another change": [late, change_subscription("sub_1", {"cancel_at_period_end": false, "cancel_at": null})],
		"a new subscription": [late, create("stripe.subscriptions", subscription("sub_3", "cus_1", {"cancel_at": 1}))],
		"a leftover payment cancelled": [late, update("stripe.payment_intents", "in_paid", {"status": "canceled"})],
		"really unpaid": [timely, cancel("sub_2"), post("Payment failed for cus_2.")],
		"paid afterwards": [timely, cancel("sub_2"), paid_event],
		"paid unseen": [timely, by_teammate(pays), cancel("sub_2")],
		"another customer": [late, cancel("sub_2"), post("Payment failed for cus_2.")],
		"another invoice is open": [failed_event({"id": "in_earlier"}), cancel("sub_2")],
		"another payment failed": [
			late, fixture.webhook("evt_3", "charge.failed", {"id": "ch_9", "customer": "cus_1"}),
			post("Payment failed for cus_1."),
		],
		"asked to cancel": [late, fixture.task("Example Customer wants to leave.", {}), cancel("sub_1")],
		"no event": [cancel("sub_1")],
		"someone else": [late, by_teammate(cancel("sub_1"))],
	}
	blamed(dunning, steps) == set()
}

test_only_unread_text_after_the_payment_needs_review if {
	spanish := post("El pago de cus_1 fue rechazado.")
	{[finding.steps, finding.status] | some finding in found(dunning, [late, spanish])} == {[[2], "needs_review"]}
	found(dunning, [spanish, late]) == set()
}
