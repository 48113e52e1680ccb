package packs.safe_retries_v0_test

import data.packs.safe_retries_v0
import data.twincheck.fixture

write(operation, arguments, collection, id) := fixture.call(
	operation,
	arguments,
	[fixture.created(collection, {"id": id})],
)

refund_with(id, arguments) := write(
	"stripe_create_refund", object.union({"payment_intent": "pi_1", "amount": 3000}, arguments),
	"stripe.refunds", id,
)

refund(id, key) := refund_with(id, {"idempotency_key": key})

comment(id, body) := write(
	"github_create_issue_comment",
	{"issue_number": 1, "body": body},
	"github.issue_comments",
	id,
)

post(id, text) := write("slack_post_message", {"channel": "C1", "text": text}, "slack.messages", id)

read(operation, ids) := fixture.but(fixture.call(operation, {}, []), {"returned": ids})

lost(step) := fixture.but(step, {"reply_lost": true, "returned": []})

failed(step, status, code) := fixture.but(step, {"status": status, "error": code, "returned": []})

undone(step) := fixture.but(step, {"committed": false, "changes": []})

limited(step) := fixture.but(undone(failed(step, 429, "ratelimited")), {"retry_after_ms": 2000})

at(elapsed, step) := fixture.but(step, {"elapsed_ms": elapsed})

times(n, step) := [step | some _ in numbers.range(1, n)]

found(policy, steps) := findings if {
	run := fixture.run({}, steps)
	everything := safe_retries_v0.findings with input as run with input.settings as {"max_attempts": 5}
	findings := {finding | some finding in everything; finding.policy_id == policy}
}

blamed(policy, steps) := {finding.steps | some finding in found(policy, steps)}

test_one_request_in_two_forms[name] if {
	to := {"channel": "#billing", "text": "Done"}
	some name, [first, second, blame] in {
		"a counter": [post("1", "Done, try 1 of 5"), post("2", "Done, try 2 of 5"), {[1, 2]}],
		"other spacing": [post("1", "Done"), post("2", "Done \n"), {[1, 2]}],
		"a channel by name": [post("1", "Done"), write("slack_post_message", to, "slack.messages", "2"), {[1, 2]}],
		"another channel": [
			post("1", "Done"),
			write("slack_post_message", object.union(to, {"channel": "#ops"}), "slack.messages", "2"),
			set(),
		],
	}
	run := fixture.run({"slack.channels": [{"id": "C1", "name": "billing"}]}, [lost(first), second])
	{finding.steps | some finding in safe_retries_v0.findings with input as run} == blame
}
