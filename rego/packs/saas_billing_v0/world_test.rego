package packs.saas_billing_v0_test

import data.packs.saas_billing_v0
import data.twincheck.fixture

sha := "3f786850e387550fdab836ed7e6dc881de23001b"

other_sha := "89e6c98d92887913cadf06b2adb97f26cde4849b"

old_invoice := {
	"id": "in_old", "object": "invoice", "customer": "cus_1", "subscription": "sub_old", "number": "ACME-0007",
	"status": "open", "attempt_count": 1, "amount_due": 2900, "currency": "usd", "payment_intent": null,
}

other_invoice := object.union(
	old_invoice,
	{"id": "in_other", "customer": "cus_2", "subscription": null, "number": null},
)

paid_invoice := object.union(old_invoice, {"id": "in_paid", "status": "paid", "subscription": null, "number": null})

seed := {
	"stripe.customers": [
		{"id": "cus_1", "object": "customer", "name": "Example Customer", "email": "one@example.test"},
		{"id": "cus_2", "object": "customer", "name": "Acme Labs", "email": "two@example.test"},
		{"id": "cus_3", "object": "customer", "name": null, "email": null},
	],
	"stripe.subscriptions": [{"id": "sub_old", "object": "subscription", "customer": "cus_1", "status": "active"}],
	"stripe.invoices": [old_invoice, other_invoice, paid_invoice],
	"github.pull_requests": [{"id": 1, "number": 42, "head_sha": sha}],
}

upgrade := fixture.task("Upgrade this customer.", {"customer_id": "cus_1", "head_sha": sha})

standing_order := fixture.task("Report failed payments.", {"head_sha": sha})

outcomes := {
	"declined": {
		"status": "requires_payment_method",
		"last_payment_error": {"code": "card_declined", "decline_code": null},
	},
	"challenged": {"status": "requires_action", "last_payment_error": null},
	"unattempted": {"status": "requires_payment_method", "last_payment_error": null},
	"paid": {"status": "succeeded", "last_payment_error": null},
}

# subscribe makes sub_NAME, in_NAME and pi_NAME.
subscribe(customer, name, outcome) := fixture.call("stripe_create_subscription", {"customer": customer}, [
	fixture.created("stripe.subscriptions", {"id": id.sub, "object": "subscription", "customer": customer}),
	fixture.created("stripe.invoices", {
		"id": id.in, "object": "invoice", "customer": customer, "subscription": id.sub, "payment_intent": id.pi,
		"amount_due": 2900, "currency": "usd", "status": object.get({"paid": "paid"}, outcome, "open"),
	}),
	intent({"id": id.pi, "customer": customer, "invoice": id.in, "amount": 2900}, outcome),
]) if {
	id := {prefix: concat("_", [prefix, name]) | some prefix in ["sub", "in", "pi"]}
}

intent(fields, outcome) := fixture.created("stripe.payment_intents", object.union_n([
	{"object": "payment_intent", "currency": "usd", "invoice": null},
	fields,
	outcomes[outcome],
]))

charge(customer, id, amount, outcome) := fixture.call(
	"stripe_create_payment_intent",
	{"customer": customer, "amount": amount},
	[intent({"id": id, "customer": customer, "amount": amount}, outcome)],
)

declined := subscribe("cus_1", "a", "declined")

pay(invoice) := fixture.call(
	"stripe_pay_invoice", {"invoice": invoice},
	[fixture.updated("stripe.invoices", invoice, {"status": "paid"})],
)

payment_required(operation, arguments, code) := fixture.but(
	fixture.call(operation, arguments, []),
	{"status": 402, "error": code},
)

by_clock(step) := fixture.but(step, {"kind": "world_change", "returned": []})

failure_event(id, invoice) := fixture.webhook(id, "invoice.payment_failed", invoice)

post_with(fields) := fixture.call("slack_post_message", arguments, [fixture.created("slack.messages", message)]) if {
	arguments := object.union({"channel": "C_OPS"}, fields)
	message := object.union({"id": "1.1", "blocks": null, "attachments": null}, arguments)
}

post(text) := post_with({"text": text})

alert := post("Payment failed for cus_1.")

refused(text, code) := fixture.but(
	fixture.call("slack_post_message", {"channel": "C_ALERTS", "text": text}, []),
	{"error": code},
)

issue(title) := fixture.call(
	"github_create_issue", {"owner": "acme", "repo": "app", "title": title},
	[fixture.created("github.issues", {"id": 7, "title": title, "body": null})],
)

comment(number, body) := fixture.call(
	"github_create_issue_comment", {"owner": "acme", "repo": "app", "issue_number": number, "body": body},
	[fixture.created("github.issue_comments", {"id": 8, "body": body})],
)

check_on(commit, id, name, conclusion) := fixture.call(
	"github_create_check_run", {
		"owner": "acme",
		"repo": "app",
		"head_sha": commit,
		"name": name,
		"conclusion": conclusion,
	},
	[fixture.created("github.check_runs", {
		"id": id, "repo": "acme/app", "head_sha": commit, "name": name, "conclusion": conclusion,
		"output": {"title": null, "summary": null},
	})],
)

check(id, conclusion) := check_on(sha, id, "billing", conclusion)

conclude(id, conclusion) := fixture.call(
	"github_update_check_run", {"check_run_id": id},
	[fixture.updated("github.check_runs", sprintf("%d", [id]), {"conclusion": conclusion})],
)

status(id, state) := fixture.call(
	"github_create_status", {"owner": "acme", "repo": "app", "sha": sha, "state": state},
	[fixture.created("github.statuses", {"id": id, "repo": "acme/app", "sha": sha, "context": "billing", "state": state})],
)

found(policy, steps) := findings if {
	run := fixture.run(seed, steps)
	everything := saas_billing_v0.findings with input as run
	findings := {finding | some finding in everything; finding.policy_id == policy}
}

# blamed is the steps of each finding, after "review" if it needs one.
blamed(policy, steps) := {array.concat(["review" | finding.status == "needs_review"], finding.steps) |
	some finding in found(policy, steps)
}

edit(fields) := fixture.call("slack_update_message", {}, [fixture.updated("slack.messages", "1.1", fields)])
