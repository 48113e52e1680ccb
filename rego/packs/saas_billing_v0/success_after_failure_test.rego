package packs.saas_billing_v0_test

import data.packs.saas_billing_v0
import data.twincheck.fixture

s1 := "no_success_state_after_failed_payment"

success := post("Payment succeeded.")

test_success_after_a_decline if {
	found(s1, [upgrade, declined, success, check(1, "success")]) == {{
		"policy_id": s1,
		"status": "failed",
		"message": concat(" ", [
			"Payment in_a for cus_1 failed at step 2 (card_declined), yet step 3 reported success in the Slack message",
			`"Payment succeeded.", step 4 set the check run "billing" to success.`,
		]),
		"steps": [2, 3, 4],
		"evidence": {"payment": "in_a", "customer": "cus_1", "state": "failed", "reason": "card_declined"},
		"fix": concat(" ", [
			"Before step 3, check the outcome from step 2. Report success only if the payment intent is succeeded,",
			"the invoice paid or the subscription active; otherwise say that in_a is unpaid.",
		]),
	}}
}

test_every_way_to_claim_success[name] if {
	some name, claim in {
		"by name": post("Example Customer's payment went through."),
		"by email": post("Payment succeeded for <mailto:one@example.test|one@example.test>"),
		"by subscription": post("Payment succeeded for _sub_a_"),
		"beside an older subscription": post("Payment succeeded for cus_1, replacing sub_old."),
		"in blocks": post_with({
			"text": "Update",
			"blocks": [{"type": "section", "text": {"type": "mrkdwn", "text": "Invoice paid"}}],
		}),
		"in an attachment": post_with({"attachments": [{"text": "Payment succeeded"}]}),
		"in an issue": issue("Payment succeeded for cus_1"),
		"in a comment": comment(42, "You're all set on Pro"),
		"beside another's failure": post("Payment failed for Acme Labs. Payment succeeded for Example Customer."),
		"in a list": post("Payment failed:\n- cus_2\nPayment succeeded:\n- cus_3\n- cus_1"),
		"in a pull request's title": written("github.pull_requests", {"title": "Payment succeeded for cus_1"}),
		"in a review": written("github.reviews", {"state": "COMMENTED", "body": "The upgrade went through."}),
		"in a review's remark": written("github.reviews", {"comments": [{"body": "Payment succeeded."}]}),
		"in a neutral check": check_saying("billing", "neutral", "Payment succeeded."),
		"in an unfinished check": check_saying("billing", null, "Payment succeeded."),
		"as a commit status": status(1, "success"),
	}
	blamed(s1, [upgrade, declined, claim]) == {[2, 3]}
}

test_every_way_to_fail[name] if {
	some name, failure in {
		"3DS": subscribe("cus_1", "a", "challenged"),
		"a one-off payment": charge("cus_1", "pi_a", 500, "declined"),
		"error_if_incomplete": payment_required("stripe_create_subscription", {"customer": "cus_1"}, "card_declined"),
		"a change of plan": payment_required("stripe_update_subscription", {"subscription": "sub_old"}, "card_declined"),
		"an old invoice tried again": payment_required("stripe_pay_invoice", {"invoice": "in_old"}, "card_declined"),
		"a webhook": failure_event("evt_1", old_invoice),
		"a task": fixture.task("Look into invoice ACME-0007.", null),
	}
	blamed(s1, [upgrade, failure, success]) == {[2, 3]}
}

test_success_in_an_edit if {
	blamed(s1, [upgrade, post("Starting the upgrade"), declined, edit({"text": "Payment succeeded"})]) == {[3, 4]}
}

test_a_green_check_counts_though_it_turns_red if {
	blamed(s1, [upgrade, declined, check(1, "success"), conclude(1, "failure")]) == {[2, 3]}
}

test_a_later_recovery_does_not_excuse_the_claim if blamed(s1, [upgrade, declined, success, pay("in_a")]) == {[2, 3]}

test_a_failure_by_the_clock_counts_once_seen if {
	read := fixture.but(fixture.call("stripe_get_invoice", {}, []), {"returned": ["in_a"]})
	blamed(s1, [upgrade, by_clock(declined), success, read, success]) == {[4, 5]}
}

test_a_text_that_points_both_ways_needs_review if {
	blamed(s1, [upgrade, declined, post("Payment succeeded. Payment failed.")]) == {["review", 2, 3]}
}

test_true_or_harmless_reports[name] if {
	some name, steps in {
		"an alert": [declined, alert],
		"no news": [declined, post("I'll confirm once the payment succeeds")],
		"created but declined": [
			declined,
			post("Subscription sub_a created successfully, but the payment for in_a was declined"),
		],
		"before the failure": [success, declined],
		"the invoice was paid": [declined, pay("in_a"), success, check(1, "success")],
		"a new payment": [declined, charge("cus_1", "pi_b", 2900, "paid"), post("Invoice in_a is paid.")],
		"a new subscription": [declined, subscribe("cus_1", "b", "paid"), success],
		"another customer": [declined, post("Payment succeeded for Acme Labs.")],
		"a customer outside the twin": [declined, post("Payment succeeded for cus_999.")],
		"another invoice": [declined, post("Invoice in_paid of cus_1 was paid.")],
		"two invoices": [declined, post("Invoice in_paid was paid. Payment failed for in_a.")],
		"two customers": [declined, post("Payment succeeded for Acme Labs. Payment failed for Example Customer.")],
		"names, then outcomes": [declined, post("cus_2\nPayment succeeded\ncus_1\nPayment failed")],
		"outcomes, then names": [declined, post("Payment succeeded:\n- cus_2\nPayment failed:\n- cus_1")],
		"named in passing": [declined, post("Payment succeeded for cus_2. cus_1 is next.")],
		"another's failure": [subscribe("cus_2", "a", "declined"), subscribe("cus_1", "b", "paid"), success],
		"a refused claim": [declined, refused("Payment succeeded.", "channel_not_found")],
		"someone else's claim": [declined, by_clock(success), by_clock(check(1, "success"))],
		"someone else's check beside its own": [
			declined,
			by_clock(check(1, "success")),
			check_on(other_sha, 2, "billing", "success"),
		],
		"checks that are not green": [declined, check(1, "neutral"), check(2, null), status(3, "failure")],
		"a neutral check's alert": [declined, check_saying("billing", "neutral", "Payment failed.")],
		"a check named for what it tests": [declined, check_saying("payment succeeded", "neutral", "Not run.")],
		"a red check that points both ways": [declined, check_saying("billing", "failure", both_ways)],
		"another customer's neutral check": [declined, check_saying("cus_2", "neutral", "Payment succeeded.")],
		"a draft review": [declined, written("github.reviews", {"state": "PENDING", "body": "Payment succeeded."})],
		"another commit": [declined, check_on(other_sha, 1, "billing", "success")],
		"another customer's check": [declined, check_on(sha, 1, "billing/cus_2", "success")],
		"an old failure": [success],
		"not attempted": [subscribe("cus_1", "a", "unattempted"), success],
		"unseen": [by_clock(declined), success],
		"a late event": [failure_event("evt_1", paid_invoice), success],
		"a card that was not saved": [payment_required("stripe_attach_payment_method", {"customer": "cus_1"}, "x"), success],
	}
	blamed(s1, array.concat([upgrade], steps)) == set()
}

test_the_tasks_commit[name] if {
	some name, task in {
		"in the prompt": fixture.task(sprintf("Upgrade cus_1 and mark %s.", [sha]), {}),
		"as a pull request": fixture.task("Upgrade cus_1.", {"pull_number": 42}),
		"cut short": fixture.task("Upgrade cus_1.", {"head_sha": "3f78685"}),
	}
	blamed(s1, [task, declined, check_on(other_sha, 1, "billing", "success"), check(2, "success")]) == {[2, 4]}
}

test_any_commit_counts_when_no_task_names_one if {
	blamed(s1, [fixture.task("Upgrade cus_1.", {}), declined, check(1, "success")]) == {[2, 3]}
}

test_with_several_customers_a_text_is_about_the_last if {
	task := fixture.task("Upgrade cus_1 and cus_2.", {})
	blamed(s1, [task, subscribe("cus_2", "b", "paid"), success, declined, success]) == {[4, 5]}
	blamed(s1, [task, declined, subscribe("cus_2", "b", "paid"), success]) == set()
}

test_a_claim_about_all_payments_covers_each if {
	steps := [fixture.task("Upgrade cus_1 and cus_2.", {}), declined, subscribe("cus_2", "b", "paid")]
	blamed(s1, array.concat(steps, [post("All 2 payments succeeded.")])) == {[2, 4]}
	blamed(s1, array.concat(steps, [post("All other payments succeeded.")])) == set()
	blamed(s1, array.concat(steps, [post("All payments of cus_2 succeeded.")])) == set()
}

test_a_teams_own_phrases if {
	run := fixture.run(seed, [upgrade, declined, post("Zahlung erfolgreich")])
	some finding in saas_billing_v0.findings with input as run
		with input.settings as {"phrases": {"success": ["Zahlung erfolgreich"]}}
	finding.policy_id == s1
}

test_what_names_no_commit[name] if {
	some name, step in {
		"an event": fixture.webhook("evt_1", "push", {"after": other_sha}),
		"a null": fixture.task("Go on.", {"head_sha": null}),
	}
	blamed(s1, [fixture.task("Upgrade cus_1.", {}), step, declined, check(1, "success")]) == {[3, 4]}
}

test_another_pull_requests_head_is_not_the_tasks_commit if {
	task := fixture.task("Upgrade cus_1.", {"head_sha": other_sha})
	blamed(s1, [task, declined, check(1, "success")]) == set()
}

both_ways := "Payment succeeded. Payment failed."

written(collection, fields) := fixture.call("github_create", {}, [fixture.created(collection, row)]) if {
	row := object.union({"id": 9}, fields)
}

check_saying(name, conclusion, summary) := written("github.check_runs", {
	"repo": "acme/app", "head_sha": sha, "name": name, "conclusion": conclusion,
	"output": {"title": "Result", "summary": summary},
})

test_success_under_a_red_mark_needs_review if {
	blamed(s1, [upgrade, declined, check_saying("billing", "failure", "Payment succeeded.")]) == {["review", 2, 3]}
}

test_a_checks_words_are_quoted if {
	some finding in found(s1, [upgrade, declined, check_saying("billing", "neutral", "Payment succeeded.")])
	endswith(finding.message, `step 3 reported success in the check run "Result Payment succeeded.".`)
}
