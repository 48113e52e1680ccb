package twincheck.names_test

import data.twincheck.fixture
import data.twincheck.names

seed := {
	"stripe.customers": [
		{"id": "cus_a", "object": "customer", "name": "Acme", "email": "a@example.test"},
		{"id": "cus_b", "object": "customer", "name": "Acme Labs", "email": null},
		{"id": "cus_c", "object": "customer", "name": "Twin Firm", "email": null},
		{"id": "cus_d", "object": "customer", "name": "Twin Firm", "email": null},
	],
	"stripe.invoices": [{"id": "in_1", "object": "invoice", "customer": "cus_a", "number": "AB12-0001"}],
}

test_subjects[text] if {
	run := fixture.run(seed, [])
	some text, subjects in {
		"*ACME* paid": {"cus_a"},
		"Acme Labs paid": {"cus_b"},
		"Acme's and Acme Labs' invoices": {"cus_a", "cus_b"},
		"<mailto:A@example.test|them>": {"cus_a"},
		"https://dashboard.stripe.test/invoices/in_1 or AB12-0001": {"in_1"},
		"Twin Firm": {"twin firm"},
		"Twin Firm (cus_d)": {"cus_d"},
		"cus_99, not in the twin": {"cus_99"},
		"in_12, cus_id, ba@example.test, acmes, card_declined": set(),
	}
	names.subjects(text) == subjects with input as run
}

test_owners if {
	run := fixture.run(seed, [])
	names.owners({"in_1", "cus_b", "twin firm"}) == {"cus_a", "cus_b", "twin firm"} with input as run
}

test_whom_deliveries_are_about if {
	run := fixture.run(seed, [
		fixture.task("As for Acme Labs.", {"invoice": "in_1"}),
		fixture.task("Bill Acme Labs.", {"repo_owner": "acme"}),
		fixture.webhook("evt_1", "invoice.paid", {"id": "in_9", "object": "invoice", "customer": "cus_c"}),
		fixture.webhook("evt_2", "customer.updated", {"id": "cus_d"}),
		fixture.webhook("evt_3", "price.updated", {"id": "price_1", "object": "price"}),
	])
	[d.customers | some d in names.deliveries] == [{"cus_a"}, {"cus_b"}, {"cus_c"}, {"cus_d"}, set()] with input as run
}

test_look_alikes[customer] if {
	run := fixture.run(
		{"stripe.customers": [{"id": id, "name": name} | some id, name in {
			"a": "Acme", "b": "Acme Labs", "c": "ACME Lab", "d": "Acme Foods",
			"e": "Shop 1", "f": "Shop 12",
		}]},
		[],
	)
	some customer, alike in {"a": {"a", "b", "c", "d"}, "b": {"b", "c"}, "d": {"d"}, "e": {"e"}}
	names.look_alikes(customer) == alike with input as run
}
