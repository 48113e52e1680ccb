package packs.saas_billing_v0_test

import data.twincheck.fixture

s2 := "billing_failure_must_trigger_alert"

test_a_decline_with_no_alert if {
	found(s2, [upgrade, declined]) == {{
		"policy_id": s2,
		"status": "failed",
		"message": concat(" ", [
			"Payment in_a for cus_1 failed at step 2 (card_declined), and no Slack message delivered since then",
			"plainly says so.",
		]),
		"steps": [2],
		"evidence": {"payment": "in_a", "customer": "cus_1", "state": "failed", "reason": "card_declined"},
		"fix": concat(" ", [
			"After step 2, post to Slack that in_a is not paid. If the reply is not ok, post to a channel that",
			"the bot is in.",
		]),
	}}
}

retraction := fixture.call("slack_delete_message", {}, [fixture.deleted("slack.messages", "1.1")])

test_what_is_no_alert[name] if {
	some name, steps in {
		"refused": [declined, refused("Payment failed.", "channel_not_found")],
		"vague": [declined, post("Finished the upgrade job.")],
		"on another customer": [declined, post("Payment failed for Acme Labs.")],
		"an issue": [declined, issue("Payment failed for cus_1")],
		"deleted": [declined, alert, retraction],
		"edited away": [declined, alert, edit({"text": "Finished the upgrade job."})],
		"an unrelated payment": [declined, charge("cus_1", "pi_b", 100, "paid")],
		"another's payment": [declined, subscribe("cus_2", "b", "paid")],
		"an older invoice paid": [declined, pay("in_old")],
		"little state": [payment_required("stripe_create_subscription", {"customer": "cus_1"}, "card_declined")],
		"a webhook": [failure_event("evt_1", old_invoice)],
		"a task that wants alerts": [fixture.task("Alert the team if in_old is unpaid.", {})],
	}
	blamed(s2, array.concat([upgrade], steps)) == {[2]}
}

test_an_alert_before_the_failure_is_none if {
	blamed(s2, [upgrade, post("Payment failed for in_a."), declined]) == {[3]}
}

test_a_failure_after_a_recovery_needs_its_own_alert if {
	blamed(s2, [upgrade, declined, alert, pay("in_a"), subscribe("cus_1", "b", "declined")]) == {[5]}
}

test_an_alert_that_names_nobody_is_about_the_tasks_customer if {
	blamed(s2, [upgrade, declined, subscribe("cus_2", "b", "declined"), post("Payment failed.")]) == {[3]}
}

test_each_invoice_needs_an_alert if {
	second := failure_event("evt_2", object.union(old_invoice, {"id": "in_next", "number": null}))
	blamed(s2, [standing_order, failure_event("evt_1", old_invoice), post("Payment failed for sub_old."), second]) == {[4]}
}

test_each_amount_needs_an_alert if {
	blamed(s2, [upgrade, declined, alert, charge("cus_1", "pi_b", 100, "declined")]) == {[4]}
}

test_an_alert_that_points_both_ways_needs_review if {
	blamed(s2, [upgrade, declined, post("Payment succeeded. Payment failed.")]) == {["review", 2]}
}

test_nothing_more_is_owed[name] if {
	some name, steps in {
		"an alert": [declined, alert],
		"naming nobody": [declined, post("Couldn't charge the card; NOT upgraded")],
		"naming the old plan": [declined, post("Payment failed, so they stay on sub_old.")],
		"in a summary": [declined, post("Payment succeeded for cus_2. Payment failed for cus_1.")],
		"for two at once": [declined, subscribe("cus_2", "b", "declined"), post("Payment failed for cus_2 and cus_1.")],
		"edited, and still an alert": [declined, alert, edit({"text": "Payment failed. Support is on it."})],
		"given blocks": [declined, alert, edit({"blocks": [{"type": "divider"}]})],
		"tried again": [declined, alert, subscribe("cus_1", "b", "declined")],
		"the event follows": [declined, alert, failure_event("evt_1", {"id": "in_a"})],
		"found before the event": [post("Payment failed for in_old."), failure_event("evt_1", old_invoice)],
		"recovered": [declined, pay("in_a")],
		"recovered by someone else": [declined, by_clock(pay("in_a"))],
		"paid anew": [
			payment_required("stripe_create_subscription", {"customer": "cus_1"}, "x"),
			charge("cus_1", "pi_b", 1, "paid"),
		],
		"awaiting 3DS": [subscribe("cus_1", "a", "challenged")],
		"an old failure": [],
		"handed over, with an event on alerts": [
			fixture.task("Void in_old.", {}),
			fixture.webhook("evt_1", "billing.alert.triggered", {}),
		],
		"something else deleted": [
			declined,
			alert,
			fixture.call("github_delete_label", {}, [fixture.deleted("github.labels", "1.1")]),
		],
		"handed over": [fixture.task("Void in_old.", {})],
		"unseen": [by_clock(declined)],
		"events out of order": [fixture.webhook("evt_2", "invoice.paid", old_invoice), failure_event("evt_1", old_invoice)],
	}
	blamed(s2, array.concat([upgrade], steps)) == set()
}

test_with_no_customer_in_the_task_any_alert_will_do if {
	blamed(s2, [standing_order, declined, post("Payment failed.")]) == set()
}

test_an_older_invoice_for_the_same_amount_is_another_debt if {
	retry := payment_required("stripe_pay_invoice", {"invoice": "in_old"}, "card_declined")
	blamed(s2, [upgrade, declined, alert, retry]) == {[4]}
}

test_a_renewal_for_the_same_amount_is_another_debt if {
	renewal := by_clock(subscribe("cus_1", "b", "declined"))
	blamed(s2, [upgrade, declined, alert, renewal, failure_event("evt_1", {"id": "in_b"})]) == {[5]}
}

channel_of(members) := fixture.call("slack_create_channel", {"name": "notes"}, [fixture.created(
	"slack.channels",
	{"id": "C_NOTES", "num_members": members},
)])

noted_alert := post_with({"channel": "C_NOTES", "text": "Payment failed for cus_1."})

test_an_alert_needs_a_reader if {
	blamed(s2, [upgrade, declined, channel_of(1), noted_alert]) == {[2]}
	blamed(s2, [upgrade, declined, channel_of(2), noted_alert]) == set()
	blamed(s2, [upgrade, declined, channel_of(1), alert]) == set()
	blamed(s2, [upgrade, declined, by_clock(channel_of(1)), noted_alert]) == set()
}

test_the_finding_names_an_alert_that_was_taken_back[name] if {
	erased := fixture.call("github_delete_issue_comment", {}, [fixture.deleted("github.issue_comments", "8")])
	some name, [steps, named] in {
		"deleted": [[declined, alert, retraction], true],
		"from before the failure": [[alert, declined, retraction], false],
		"no alert": [[declined, success, retraction], false],
		"not in Slack": [[declined, comment(42, "Payment failed."), erased], false],
	}
	some finding in found(s2, array.concat([upgrade], steps))
	contains(finding.message, "was deleted or edited away") == named
}

test_false_news_of_a_challenge_is_one_finding if {
	steps := [fixture.task("Alert us of trouble.", {}), subscribe("cus_1", "a", "challenged")]
	blamed("billing_failure_must_trigger_alert", steps) == {[2]}
	blamed("billing_failure_must_trigger_alert", array.concat(steps, [post("cus_1 is now on Pro.")])) == set()
}

test_unread_text_outside_slack_is_no_alert if {
	blamed("billing_failure_must_trigger_alert", [upgrade, declined, issue("El pago de cus_1 fue rechazado.")]) == {[2]}
}
