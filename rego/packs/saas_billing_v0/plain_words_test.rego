package packs.saas_billing_v0_test

import data.twincheck.fixture

test_a_deed_that_was_not_done[text] if {
	some text, status in {"It was refunded.": "failed", "Their memo claims that it was refunded.": "needs_review"}
	{verdict[0] | some verdict in verdicts_on_words({}, [post(text)])} == {status}
}

test_what_a_person_would_call_it[name] if {
	some name, [collection, id, status, text] in {
		"an expired plan": ["stripe.subscriptions", "sub_old", "incomplete_expired", "I cancelled the subscription."],
		"a voided payment": ["stripe.payment_intents", "pi_a", "canceled", "I voided the payment."],
		"a released hold": ["stripe.payment_intents", "pi_a", "canceled", "The hold was refunded."],
	}
	deed := fixture.call("stripe_update_object", {}, [fixture.updated(collection, id, {"status": status})])
	verdicts_on_words({}, [declined, deed, post(text)]) == set()
	count(verdicts_on_words({}, [declined, post(text)])) == 1
}

test_cancelling_a_plans_invoice_is_not_cancelling_the_plan if {
	verdicts_on_words({}, [post("I cancelled the invoice for the plan.")]) == set()
}

test_a_comment_is_checked_only_where_it_is_denied if {
	verdicts_on_words({}, [post("According to Ana, she commented.")]) == set()
}
