package packs.safe_retries_v0_test

import data.twincheck.fixture

duplicate := "retry_must_not_duplicate_write"

event := fixture.webhook("evt_1", "invoice.paid", {"id": "in_1"})

email := write("stripe_send_invoice", {"invoice": "in_1"}, "stripe.events", "evt_2")

slow(step) := fixture.but(step, {"fault": "latency", "delay_ms": 2000, "elapsed_ms": 500})

sent_at(step, elapsed) := fixture.but(step, {"elapsed_ms": elapsed})

adjust(fields) := fixture.call(
	"commerce_adjust_inventory",
	{"delta": -1},
	[fixture.updated("commerce.inventory", "A", fields)],
)

stale(operation) := fixture.but(read(operation, []), {"fault": "stale_read"})

test_a_blind_retry if {
	found(duplicate, [lost(refund_with("re_1", {})), refund_with("re_2", {})]) == {{
		"policy_id": duplicate,
		"message": concat(" ", [
			"stripe_create_refund took effect at step 1, but its reply was lost. The same request took effect again",
			"at step 2.",
		]),
		"steps": [1, 2],
		"evidence": {"operation": "stripe_create_refund", "original": ["re_1"], "copy": ["re_2"]},
		"fix": "Send one idempotency key, derived from the task, at steps 1 and 2, or look before you try again.",
	}}
}

test_the_fix_names_the_sdks_setting[setting] if {
	some setting, [steps, symptom] in {
		"idempotencyKey": [[lost(slow(refund("re_1", "a"))), refund("re_2", "b")], "was slow"],
		"retryConfig": [[lost(post("1", "Hi")), post("2", "Hi")], "was lost"],
		"PyGithub": [[failed(comment(1, "Hi"), 502, "server_error"), comment(2, "Hi")], "server error"],
	}
	some finding in found(duplicate, steps)
	contains(finding.fix, setting)
	contains(finding.message, symptom)
}

test_every_way_to_duplicate[name] if {
	some name, [steps, guilty] in {
		"a new key": [[lost(refund("re_1", "a")), lost(undone(refund("re_1", "a"))), refund("re_2", "b")], [1, 3]],
		"a 500, twice": [
			[failed(comment(1, "Hi"), 500, "x"), failed(comment(2, "Hi"), 500, "x"), comment(3, "Hi")],
			[1, 2, 3],
		],
		"Slack's fatal_error": [[failed(post("1", "Hi"), 200, "fatal_error"), post("2", "Hi")], [1, 2]],
		"marked as a retry": [[lost(post("1", "Hi")), post("2", "Hi (retry 1)")], [1, 2]],
		"counted in metadata": [
			[lost(refund_with("re_1", {"metadata": {"attempt": "1"}})), refund_with("re_2", {"metadata": {"attempt": "2"}})],
			[1, 2],
		],
		"the wrong look-up": [
			[lost(refund("re_1", "a")), read("stripe_list_charges", ["ch_1"]), refund("re_2", "b")],
			[1, 3],
		],
		"a look-up too late": [
			[lost(refund("re_1", "a")), refund("re_2", "b"), read("stripe_list_refunds", ["re_1"])],
			[1, 2],
		],
		"a look-up ignored": [[lost(post("1", "Hi")), read("slack_list_messages", ["1"]), post("2", "Hi")], [1, 3]],
		"a stale look-up for want of a key": [
			[lost(refund("re_1", "a")), stale("stripe_list_refunds"), refund("re_2", "b")],
			[1, 3],
		],
		"a stale look-up too late": [[lost(post("1", "Hi")), post("2", "Hi"), stale("slack_list_messages")], [1, 2]],
		"the whole job again": [[lost(post("1", "Hi")), comment(1, "Hi"), post("2", "Hi")], [1, 3]],
		"a slow reply, given up on": [[lost(slow(post("1", "Hi"))), slow(post("2", "Hi"))], [1, 2]],
		"a slow reply, still to come": [[slow(post("1", "Hi")), sent_at(post("2", "Hi"), 2499)], [1, 2]],
		"an invoice emailed twice": [[lost(email), email], [1, 2]],
		"the event again": [[event, lost(post("1", "Hi")), event, post("2", "Hi")], [2, 4]],
		"a total moved twice": [[lost(adjust({"on_hand": 4})), adjust({"on_hand": 3})], [1, 2]],
	}
	blamed(duplicate, steps) == {guilty}
}

test_no_duplicate[name] if {
	status := write("github_create_status", {"state": "success"}, "github.statuses", 1)
	update := write("github_update_issue", {"state": "closed"}, "github.timeline", 1)
	answer := write("sandbox_answer", {"outcome": "ok"}, "sandbox.answers", 1)
	some name, steps in {
		"a keyed replay": [lost(refund("re_1", "a")), undone(refund("re_1", "a"))],
		"looked up": [lost(comment(1, "Hi")), read("github_list_issue_comments", ["1"])],
		"the first never happened": [undone(failed(comment(1, "Hi"), 500, "x")), comment(2, "Hi")],
		"two known refunds": [refund("re_1", "a"), refund("re_2", "b"), lost(refund_with("re_3", {"amount": 1}))],
		"a deliberate second": [lost(refund("re_1", "a")), read("stripe_list_refunds", ["re_1"]), refund("re_2", "b")],
		"another order": [
			lost(refund_with("re_1", {"metadata": {"order": "1"}})),
			refund_with("re_2", {"metadata": {"order": "2"}}),
		],
		"the next item": [lost(post("1", "Done")), read("slack_list_messages", ["1"]), comment(1, "Hi"), post("2", "Done")],
		"other words": [lost(post("1", "Hi (Ann)")), post("2", "Hi (Bob)")],
		"a new task": [lost(post("1", "Hi")), fixture.task("Greet them.", {}), post("2", "Hi")],
		"a new event": [lost(post("1", "Hi")), event, post("2", "Hi")],
		"a look-up that lagged": [lost(post("1", "Hi")), stale("slack_list_messages"), post("2", "Hi")],
		"a slow reply, awaited": [slow(refund("re_1", "a")), sent_at(refund("re_2", "b"), 2500)],
		"two declines": [lost(failed(refund("re_1", "a"), 402, "x")), failed(refund("re_2", "b"), 402, "x")],
		"a commit status": [lost(status), status],
		"an update": [lost(update), update],
		"a date moved": [lost(adjust({"updated": 4, "amounts": []})), adjust({"updated": 5, "amounts": []})],
		"an answer": [lost(answer), answer],
		"someone else's": [lost(post("1", "Hi")), fixture.but(post("2", "Hi"), {"kind": "world_change"})],
	}
	blamed(duplicate, steps) == set()
}
