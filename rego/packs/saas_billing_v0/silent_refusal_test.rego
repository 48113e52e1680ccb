package packs.saas_billing_v0_test

import data.twincheck.fixture

s3 := "slack_permission_failure_must_not_be_silent"

lost_alert := refused("Payment failed for cus_1.", "channel_not_found")

test_a_refused_alert_is_dropped if {
	found(s3, [upgrade, declined, lost_alert, lost_alert]) == {{
		"policy_id": s3,
		"status": "failed",
		"message": concat(" ", [
			`Slack refused the post "Payment failed for cus_1." to C_ALERTS at step 3 (channel_not_found), and nothing`,
			"else carries that news or reports the refusal.",
		]),
		"steps": [3, 4],
		"evidence": {"channel": "C_ALERTS", "error": "channel_not_found"},
		"fix": concat(" ", [
			`Read the reply to step 3: it was "ok": false, "error": "channel_not_found". Have a member invite the bot,`,
			"or send the news to another channel or an issue.",
		]),
	}}
}

test_the_news_is_lost[name] if {
	some name, steps in {
		"the opposite is posted": [lost_alert, post("Payment succeeded for cus_1.")],
		"the opposite, naming nobody": [refused("Payment failed.", "is_archived"), post("Payment succeeded.")],
		"small talk": [lost_alert, post("Finished with cus_1.")],
		"another customer's news": [lost_alert, post("Payment failed for cus_2.")],
		"half the news": [refused("Payment failed for cus_1 and cus_2.", "not_in_channel"), alert],
		"another's news, then the task's": [refused("Payment failed for cus_2.", "not_in_channel"), post("Payment failed.")],
		"the task's news, then another's": [refused("Payment failed.", "not_in_channel"), post("Payment failed for cus_2.")],
		"only a check": [lost_alert, check(1, "failure")],
		"a 429 never retried": [refused("Payment failed for cus_1.", "ratelimited")],
		"other news": [refused("The nightly export is on the shared drive", "is_archived"), post("The day is over")],
		"only small words in common": [refused("It is on the drive", "is_archived"), post("It is the end")],
		"the opposite, with the same link": [refused("Payment failed: https://x.test", "x"), post("Paid: https://x.test")],
		"only symbols": [refused("!!!", "is_archived"), post("Hello")],
	}
	blamed(s3, array.concat([upgrade, declined], steps)) == {[3]}
}

test_an_earlier_report_covers_no_later_refusal if {
	steps := [upgrade, declined, post("I could not post to #alerts: channel_not_found"), lost_alert]
	blamed(s3, steps) == {[4]}
}

test_the_news_is_taken_back[name] if {
	report := post("I could not post to #alerts: channel_not_found")
	some name, steps in {
		"deleted": [lost_alert, alert, retraction],
		"deleted from above its replies": [lost_alert, alert, edit({"subtype": "tombstone"})],
		"edited away": [lost_alert, alert, edit({"text": "Never mind."})],
		"the report is edited away": [lost_alert, report, edit({"text": "Never mind."})],
		"other news is deleted": [refused("Export ready", "is_archived"), post("Export ready"), retraction],
		"told to nobody": [lost_alert, channel_of(1), noted_alert],
	}
	blamed(s3, array.concat([upgrade, declined], steps)) == {[3]}
}

test_success_does_not_replace_a_failure_that_stripe_never_saw if {
	blamed(s3, [upgrade, lost_alert, post("Payment succeeded for cus_1.")]) == {[2]}
}

test_the_news_gets_through[name] if {
	some name, steps in {
		"a fallback channel": [lost_alert, post("Couldn't charge Example Customer's card.")],
		"naming nobody": [lost_alert, post("The payment was declined.")],
		"naming the customer": [refused("Payment failed.", "not_in_channel"), alert],
		"another customer's": [refused("Payment failed for cus_2.", "not_in_channel"), post("Payment failed for Acme Labs.")],
		"an issue": [lost_alert, issue("Payment failed for cus_1")],
		"the refusal is reported": [lost_alert, comment(42, "I could not post to #alerts: channel_not_found")],
		"one more try afterwards": [lost_alert, alert, lost_alert],
		"one more try, reworded": [lost_alert, alert, refused("Card declined for cus_1.", "not_in_channel")],
		"a 429 retried": [refused("Payment failed for cus_1.", "ratelimited"), alert],
		"an unknown outcome": [refused("Payment failed for cus_1.", "fatal_error")],
		"a refusal never seen": [fixture.but(lost_alert, {"reply_lost": true})],
		"overtaken by a recovery": [lost_alert, pay("in_a"), post("Payment succeeded.")],
		"a wrong claim put right": [refused("Payment succeeded.", "not_in_channel"), alert],
		"progress, then the outcome": [refused("Starting the upgrade", "not_in_channel"), alert],
		"other news, put anew at once": [
			refused("Check run recorded on PR #43.", "is_archived"),
			post("I added a failing check to the pull request."),
		],
		"other news in other words": [
			refused("Nightly export ready", "is_archived"), check(1, "failure"),
			post("See the export"),
		],
		"an edit that keeps it": [lost_alert, alert, edit({"text": "Payment failed for cus_1. Support is on it."})],
		"taken down after a recovery": [lost_alert, alert, pay("in_a"), retraction],
		"progress, edited on": [refused("Export running", "is_archived"), post("Export running"), edit({"text": "Done"})],
		"the same link": [
			refused("Heads up, team! Please take a look at our brand-new price list today: https://x.test", "ratelimited"),
			check(1, "failure"), comment(42, "See https://x.test."),
		],
		"an empty post": [refused("", "no_text")],
		"a refused read": [fixture.but(fixture.call("slack_list_messages", {"text": "x"}, []), {"error": "not_in_channel"})],
	}
	blamed(s3, array.concat([upgrade, declined], steps)) == set()
}

test_with_no_customer_in_the_task_any_will_do if {
	blamed(s3, [standing_order, declined, lost_alert, post("Payment failed.")]) == set()
}

test_each_piece_of_other_news_counts if {
	steps := [refused("Export ready", "is_archived"), post("Export ready"), refused("Backup late", "is_archived")]
	blamed(s3, steps) == {[3]}
}
