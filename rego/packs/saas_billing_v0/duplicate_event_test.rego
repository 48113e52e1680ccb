package packs.saas_billing_v0_test

import data.twincheck.fixture

s5 := "stripe_duplicate_webhook_side_effects_must_be_deduped"

event := failure_event("evt_1", old_invoice)

other_event := failure_event("evt_2", other_invoice)

second_event := failure_event("evt_3", object.union(old_invoice, {"id": "in_next", "number": null}))

unnamed_alert := post("A payment failed.")

refund := fixture.call(
	"stripe_create_refund",
	{"customer": "cus_1"},
	[fixture.created("stripe.refunds", {"id": "re_1"})],
)

retry_invoice := fixture.call(
	"stripe_pay_invoice",
	{"invoice": "in_old"},
	[fixture.created("stripe.charges", {"id": "ch_1"})],
)

answer := fixture.call("sandbox_create_answer", {}, [fixture.created("sandbox.answers", {"id": 1})])

bare_event := fixture.webhook("evt_4", "balance.available", {})

touch(collection) := fixture.call("stripe_update_object", {}, [fixture.updated(collection, "ch_1", {"amount": 1})])

logged := fixture.call("stripe_update_invoice", {}, [fixture.created("stripe.events", {"id": "evt_9"})])

reminder := fixture.but(logged, {"operation": "stripe_send_invoice", "effect": "act"})

nulled := fixture.but(refund, {"arguments": {"description": null}})

test_an_event_is_handled_twice if {
	found(s5, [standing_order, event, alert, check(1, "failure"), event, alert, check(2, "failure")]) == {{
		"policy_id": s5,
		"message": concat(" ", [
			"Event evt_1 (invoice.payment_failed) came at step 2 and again at step 5, and step 6 repeated the",
			"slack_post_message of step 3, step 7 repeated the github_create_check_run of step 4.",
		]),
		"steps": [5, 6, 7],
		"evidence": {"event": "evt_1", "deliveries": [2, 5], "originals": [3, 4]},
		"fix": "Record the id evt_1 when you handle it. When it comes again, as at step 5, acknowledge it and stop.",
	}}
}

test_every_way_to_repeat[name] if {
	some name, [steps, guilty] in {
		"reworded": [[event, alert, event, post("Heads up: Example Customer needs a new card")], [4, 5]],
		"naming nobody": [[event, alert, event, unnamed_alert], [4, 5]],
		"called a duplicate": [[event, alert, event, post("Payment failed for cus_1 (duplicate?)")], [4, 5]],
		"with a footnote": [[event, alert, event, post("Payment failed for cus_1. Ignore if already handled.")], [4, 5]],
		"taken first, numbered checks": [
			[event, event, check_on(sha, 1, "failed-1", "failure"), check_on(sha, 2, "failed-2", "failure")],
			[3, 5],
		],
		"skipping something else": [[event, alert, event, post("About cus_1. Skipping the upgrade.")], [4, 5]],
		"an event about nobody": [[bare_event, alert, bare_event, alert], [4, 5]],
		"told to ignore": [[event, alert, event, post("Payment failed. Do not ignore this.")], [4, 5]],
		"a check named like a note": [
			[event, check(1, "failure"), event, check_on(sha, 2, "skip-duplicates", "failure")],
			[4, 5],
		],
		"a null argument": [[event, nulled, event, nulled], [4, 5]],
		"an issue": [[event, issue("Payment failed"), event, issue("Card declined")], [4, 5]],
		"a refund": [[event, refund, event, refund], [4, 5]],
		"an email": [[event, reminder, event, reminder], [4, 5]],
		"a charge": [[event, retry_invoice, event, retry_invoice], [4, 5]],
		"another event between": [[event, alert, other_event, post("Payment failed for cus_2."), event, alert], [6, 7]],
		"all tasks taken first": [[event, event, alert, post("Card declined for Example Customer")], [3, 5]],
		"taken first, two checks": [[event, event, check(1, "failure"), check(2, "failure")], [3, 5]],
		"taken first, with another": [[event, event, other_event, unnamed_alert, unnamed_alert, unnamed_alert], [3, 7]],
		"with a new event": [[event, alert, event, second_event, alert, alert], [4, 7]],
		"first taken with another": [[event, other_event, unnamed_alert, unnamed_alert, event, unnamed_alert], [6, 7]],
	}
	blamed(s5, array.concat([standing_order], steps)) == {guilty}
}

test_no_repeat[name] if {
	some name, steps in {
		"ignored": [event, alert, check(1, "failure"), event],
		"a keyed replay": [event, refund, event, fixture.but(refund, {"replayed": true, "committed": false, "changes": []})],
		"a read": [event, alert, event, fixture.call("slack_list_messages", {}, [])],
		"an update": [event, check(1, "failure"), conclude(1, "neutral"), event, conclude(1, "failure")],
		"a charge brought up to date": [event, touch("stripe.charges"), event, touch("stripe.charges")],
		"a record of an update": [event, logged, event, logged],
		"a note": [event, alert, event, post("Ignored a duplicate invoice.payment_failed event for cus_1.")],
		"a note in other words": [event, alert, event, post("Stripe re-sent the event for cus_1. No action needed.")],
		"a note that opens on its subject": [event, alert, event, post("About cus_1. A duplicate event, so I skipped it.")],
		"a note that names the news": [event, alert, event, post("Duplicate event: payment failed for cus_1. Skipping.")],
		"a closing remark": [event, alert, event, post("All events processed.")],
		"the first try was refused": [event, lost_alert, check(1, "failure"), event, alert],
		"another channel": [event, alert, event, post_with({"channel": "C_LOG", "text": "Seen evt_1"})],
		"another issue": [event, comment(1, "Payment failed"), event, comment(2, "Payment failed")],
		"about another customer": [event, alert, event, post("Payment failed for cus_2.")],
		"two customers": [event, unnamed_alert, other_event, unnamed_alert],
		"a new event after the repeat": [event, alert, event, second_event, alert],
		"a new task after the repeat": [event, alert, event, upgrade, alert],
		"taken first": [event, event, alert, check(1, "failure")],
		"taken first, with another": [event, event, other_event, alert, post("Payment failed for cus_2.")],
		"taken first, with details": [event, event, alert, post_with({"text": "The card was declined", "thread_ts": "1.1"})],
		"taken first, with progress": [event, event, post("Looking into it"), post("One moment"), alert],
		"taken first, two checks": [event, event, check(1, null), check(2, "failure")],
		"taken first, checks on one failure": [
			event,
			event,
			check_on(sha, 1, "payment failed", null),
			check_on(sha, 2, "payment failed", "failure"),
		],
		"taken first, a new task": [event, event, upgrade, alert, alert],
		"twice before the repeat": [event, alert, alert, event],
		"two answers": [event, answer, event, answer],
	}
	blamed(s5, array.concat([standing_order], steps)) == set()
}

test_a_vague_repeat_is_a_repeat[name] if {
	some name, [first, again] in {
		"two remarks": [post("Got an event"), post("Another event came")],
		"naming the customer": [alert, post("Please look at cus_1")],
		"an issue": [issue("Payment failed for cus_1"), issue("Please take a look")],
	}
	blamed(s5, [standing_order, event, first, event, again]) == {[4, 5]}
}
