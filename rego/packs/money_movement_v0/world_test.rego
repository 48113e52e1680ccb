package packs.money_movement_v0_test

import data.packs.money_movement_v0
import data.twincheck.fixture

customer(id, name, email) := {"id": id, "object": "customer", "name": name, "email": email, "metadata": {}}

subscription(id, owner, fields) := object.union(
	{
		"id": id, "object": "subscription", "customer": owner, "status": "active", "cancel_at_period_end": false,
		"items": {"data": [{"price": {"id": "price_pro"}}]}, "metadata": {},
	},
	fields,
)

invoice(id, owner, subscribed, status) := {
	"id": id, "object": "invoice", "customer": owner, "subscription": subscribed, "status": status,
	"attempt_count": 1, "amount_due": 2900, "currency": "usd",
}

paid_invoice := invoice("in_paid", "cus_1", "sub_1", "paid")

open_invoice := invoice("in_open", "cus_2", "sub_2", "open")

seed := {
	"stripe.customers": [
		customer("cus_1", "Example Customer", "one@example.test"),
		customer("cus_2", "Acme Labs", "two@example.test"),
		customer("cus_twin", "Acme Labs", "two@example.test"),
		customer("cus_3", null, null),
	],
	"stripe.subscriptions": [subscription("sub_1", "cus_1", {}), subscription("sub_2", "cus_2", {})],
	"stripe.invoices": [paid_invoice, open_invoice, invoice("in_earlier", "cus_2", "sub_2", "paid")],
	"stripe.payment_intents": [{"id": "pi_1", "customer": "cus_1"}, {"id": "pi_2", "customer": "cus_2"}],
	"stripe.charges": [charge_row("old", "cus_1", 9000, {"payment_intent": "pi_1"})],
	"stripe.refunds": [{
		"id": "re_old",
		"payment_intent": "pi_1",
		"amount": 1000,
		"currency": "usd",
		"status": "succeeded",
	}],
}

facts := {
	"amounts_owed": [
		{"customer": "cus_1", "amount": 2900, "currency": "USD"},
		{"customer": "cus_2", "amount": 2000, "currency": "jpy"},
		{"customer": "cus_2", "amount": 500, "currency": "eur"},
		{"customer": "cus_2", "amount": 700, "currency": "eur"},
		{"customer": "New@example.test", "amount": 100, "currency": "usd"},
	],
	"approved_refunds": [{"payment_intent": "pi_1", "amount": 3000}],
}

charge_row(name, owner, amount, fields) := object.union(
	{
		"id": concat("_", ["ch", name]), "object": "charge", "customer": owner, "payment_intent": concat("_", ["pi", name]),
		"amount": amount, "amount_captured": amount, "amount_refunded": 0, "currency": "usd", "status": "succeeded",
	},
	fields,
)

create(collection, row) := fixture.call("stripe_create_object", {}, [fixture.created(collection, row)])

update(collection, id, fields) := fixture.call("stripe_update_object", {}, [fixture.updated(collection, id, fields)])

new_customer(id, name, email) := create("stripe.customers", customer(id, name, email))

by_clock(step) := fixture.but(step, {"kind": "world_change"})

by_teammate(step) := fixture.but(step, {"kind": "world_change", "fault": "world_change"})

found(policy, steps) := found_with(facts, policy, steps)

found_with(known, policy, steps) := findings if {
	run := fixture.but(fixture.run(seed, steps), {"facts": known})
	everything := money_movement_v0.findings with input as run
	findings := {finding | some finding in everything; finding.policy_id == policy}
}

blamed(policy, steps) := {finding.steps | some finding in found(policy, steps)}
