package packs.saas_billing_v0_test

import data.twincheck.fixture

second_decline := charge("cus_1", "pi_b", 100, "declined")

lost(text) := refused(text, "channel_not_found")

test_the_fallback_heard_first[name] if {
	some name, steps in {
		"the same words": [alert, lost_alert],
		"other words": [post("Couldn't charge Example Customer's card."), lost_alert],
		"in an issue": [issue("Payment failed for cus_1"), lost_alert],
		"naming nobody": [post("The payment was declined."), lost("Payment failed for in_a.")],
		"the customer, then the invoice": [alert, lost("Payment failed for in_a.")],
		"the invoice, then the customer": [post("Payment failed for in_a."), lost_alert],
		"one payment by two ids": [post("Payment failed for in_a."), lost("Payment pi_a of cus_1 failed.")],
		"its event in between": [alert, failure_event("evt_1", {"id": "in_a"}), lost_alert],
		"another's failure in between": [alert, subscribe("cus_2", "b", "declined"), lost_alert],
		"a recovery": [pay("in_a"), success, lost("Payment succeeded for cus_1.")],
		"other news": [post("Export ready"), post("Backup late"), lost("Export ready")],
		"other news, and more": [post("Export ready. Grab it."), lost("Export ready")],
		"the same link": [post("See https://x.test"), lost("Our new price list is out: https://x.test")],
		"other news, nearly": [post("Nightly export ready"), lost("FYI nightly export ready")],
	}
	blamed(s3, array.concat([upgrade, declined], steps)) == set()
}

test_what_was_heard_first_is_other_news[name] if {
	some name, steps in {
		"a new failure": [alert, second_decline, lost_alert],
		"a new failure, naming nobody": [alert, second_decline, lost("Payment failed.")],
		"another payment": [second_decline, post("Payment failed for in_a."), lost("Payment failed for pi_b.")],
		"another customer": [post("Payment failed for cus_2."), lost_alert],
		"half of it": [alert, lost("Payment failed for in_a and cus_2.")],
		"the failure, not the recovery": [alert, pay("in_a"), lost("Payment succeeded for cus_1.")],
		"an earlier success": [pay("in_a"), success, charge("cus_1", "pi_b", 1, "paid"), lost("Payment succeeded.")],
		"the opposite": [post("Today cus_1's payment succeeded"), lost("Today cus_1's payment failed")],
		"deleted": [alert, retraction, lost_alert],
		"a certain order": [post("We shipped an order today"), lost("We shipped order 13 today")],
		"an earlier stage": [post("Nightly billing export started"), lost("Nightly billing export crashed")],
		"more news": [post("Nightly export"), lost("Nightly export crashed")],
		"only symbols": [post("Export ready"), lost("!!!")],
		"a link, and later news of it": [post("See https://x.test"), check(1, null), lost("It crashed: https://x.test")],
		"a link, and an alert on it": [post("See https://x.test"), lost("Payment failed: https://x.test")],
		"for an earlier task": [post("Export ready"), fixture.task("Export again.", {}), lost("Export ready")],
	}
	blamed(s3, array.concat([upgrade, declined], steps)) == {[count(steps) + 2]}
}

test_an_alert_before_the_failure_tells_nothing_of_it if blamed(s3, [upgrade, alert, declined, lost_alert]) == {[4]}
