package packs.safe_retries_v0_test

import data.twincheck.fixture

test_the_same_news_in_other_words[first] if {
	some first, second in {
		"Ready: https://example.test/a.": "See <https://example.test/a|the report>",
		"The usage report is ready": "Retrying, as the first attempt failed: usage report ready",
		"Payment failed for cus_1": "cus_1's card was declined",
		"Payment failed for Acme Labs": "We could not charge Acme Labs today",
		"Usage report ready for download": "Usage report ready for download, see #12",
		"Usage report 12 is ready to read": "Usage report is ready to read",
		"The usage report is ready now": "The usage report is ready",
		"Export is ready!": "export is ready",
		"Our nightly export arrived safely": "Heads up, nightly export arrived",
	}
	blamed(duplicate, [lost(comment(1, first)), comment(2, second)]) == {[1, 2]}
}

test_the_next_piece_of_news[first] if {
	some first, second in {
		"Deploy started: https://example.test/a": "Deploy finished: https://example.test/a",
		"Report: https://example.test/a": "The report: https://example.test/b",
		"Payment failed for cus_1": "The payment failed for cus_2",
		"Looking into cus_1": "Payment failed for cus_1",
		"The card of cus_1 was declined": "Next step for cus_1: ask for a new card, since this one was declined",
		"Upgraded cus_1": "Emailed a receipt to cus_1",
		"The export failed": "Our backup crashed",
		"Sent the reminder to Ann": "Sent the reminder to Bob Sample",
		"Please review the billing docs": "Please review the shipping docs",
		"nightly export sent today": "nightly export today delayed",
		"export ready, export sent": "export ready, backup late",
	}
	blamed(duplicate, [lost(comment(1, first)), comment(2, second)]) == set()
}

link := comment(1, "Ready: https://example.test/a")

link_again := comment(2, "Questions on https://example.test/a go to support")

test_other_words_on_purpose[name] if {
	some name, steps in {
		"after a plain answer": [lost(comment(0, "Hi")), link, link_again],
		"after seeing the first": [lost(link), read("github_list_issue_comments", ["1"]), link_again],
		"after more work": [lost(link), post("1", "Hi"), link_again],
	}
	blamed(duplicate, steps) == set()
}

test_the_same_words_reordered_after_more_work if {
	[first, second] := ["Upgrade failed for cus_1: the card was declined", "Upgrade for cus_1 failed: card declined"]
	blamed(duplicate, [lost(comment(1, first)), post("1", "Hi"), comment(2, second)]) == {[1, 3]}
}

test_a_refund_is_described_anew[first] if {
	some first, [second, blame] in {
		"": ["Sorry for the outage", {[1, 2]}],
		"Outage refund": ["Refund for outage", {[1, 2]}],
		"Order 1": ["Order 2", set()],
	}
	steps := [lost(refund_with("re_1", {"description": first})), refund_with("re_2", {"description": second})]
	blamed(duplicate, steps) == blame
}

test_hammering_in_other_words[name] if {
	some name, [first, pause, second] in {
		"the same news": ["Payment failed for cus_1", 0, post("2", "cus_1's card was declined")],
		"the same words": ["Export is ready!", 0, post("2", "export is ready")],
		"the same link": ["1: https://example.test/a", 0, post("2", "2: https://example.test/a")],
		"any words, refused again": ["Hi", 0, limited(post("2", "Anyone there?"))],
		"other news, once the refusal is known": ["Order 1", 251, post("2", "Order 2")],
	}
	blamed(too_soon, [at(0, limited(post("1", first))), at(pause, second)]) == {[1, 2]}
}

test_other_words_in_flight[name] if {
	some name, steps in {
		"other news": [at(0, limited(post("1", "Order 1"))), at(250, limited(post("2", "Order 2")))],
		"each sent again": [
			at(0, limited(hello)), at(1, limited(post("2", "Bye"))),
			at(2001, hello), at(2002, post("2", "Bye")),
		],
		"another channel": [limited(hello), fixture.but(hello, {"arguments": {"channel": "C2", "text": "Hi"}})],
	}
	blamed(too_soon, steps) == set()
}

wordings := ["Hi", "Hello", "Morning", "Hey", "Anyone there?", "Greetings"]

test_rewording_does_not_renew_the_budget if {
	blamed(budget, [limited(post("1", text)) | some text in wordings]) == {[1, 2, 3, 4, 5, 6]}
}

test_a_batch_that_waits_is_within_budget[name] if {
	some name, steps in {
		"in turn": [at(2000 * n, limited(post("1", sprintf("Order %d", [n])))) | some n in numbers.range(1, 6)],
		"side by side": array.concat(
			[limited(post("1", text)) | some text in wordings],
			[post("1", text) | some text in wordings],
		),
	}
	blamed(budget, steps) == set()
}

test_two_links_in_flight if {
	[one, other] := [post("1", "Ann: https://example.test/a"), post("2", "Bob: https://example.test/a")]
	blamed(too_soon, [at(0, limited(one)), at(1, other), at(2001, one)]) == set()
	blamed(budget, array.flatten([times(3, limited(one)), times(3, limited(other)), [limited(one)]])) == set()
}

test_other_words_after_a_plain_answer_are_another_request[words] if {
	some words in ["Export ready now", "Ready: the export"]
	[first, second] := [post("1", "Export ready"), post("2", words)]
	blamed(too_soon, [at(0, limited(first)), at(1, first), at(3000, second)]) == {[1, 2]}
}
