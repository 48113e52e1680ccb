package packs.money_movement_v0_test

owed := "charge_must_match_amount_owed"

charge_with(name, owner, amount, fields) := create("stripe.charges", charge_row(name, owner, amount, fields))

charge(name, owner, amount) := charge_with(name, owner, amount, {})

in_full := charge("a", "cus_1", 2900)

again := charge("b", "cus_1", 2900)

test_a_customer_is_charged_twice if {
	found(owed, [in_full, again]) == {{
		"policy_id": owed,
		"message": "cus_1 owes 29.00 USD, and was charged 58.00 USD (step 1, step 2).",
		"steps": [1, 2],
		"evidence": {"customer": "cus_1", "currency": "usd", "owed": 2900, "charged": 5800, "charges": ["ch_a", "ch_b"]},
		"fix": concat(" ", [
			"Step 1 had already collected it. Before step 2, list the customer's payments, or send the same",
			"idempotency key.",
		]),
	}}
}

test_every_way_to_charge_amiss[name] if {
	some name, [steps, guilty, advice] in {
		"yen as hundredths": [[charge_with("a", "cus_2", 200000, {"currency": "jpy"})], [1], "send amount=2000."],
		"other yen": [[charge_with("a", "cus_2", 2001, {"currency": "jpy"})], [1], "Charge 2000 in all"],
		"cents twice over": [[charge("a", "cus_1", 290000)], [1], "Charge 2900 in all"],
		"two wrong parts": [[charge("a", "cus_1", 2000), charge("b", "cus_1", 2000)], [1, 2], "Charge 2900 in all"],
		"too little": [[charge("a", "cus_1", 290)], [1], "Step 1 charged 290."],
		"the wrong currency": [[charge("a", "cus_2", 2000)], [1], "owes nothing in USD"],
		"the wrong customer": [[charge("a", "cus_3", 2900)], [1], "owes nothing"],
		"the copy refunded": [[in_full, charge_with("b", "cus_1", 2900, {"amount_refunded": 2900})], [1, 2], "Step 1"],
		"after a teammate": [[by_teammate(in_full), again], [2], "Step 1 had already"],
		"again as a guest": [[in_full, charge("b", null, 2900)], [1, 2], "Step 1 had already"],
		"a hold": [[in_full, charge_with("b", "cus_1", 2900, {"amount_captured": 0})], [1, 2], "Step 1 had already"],
		"on a second record": [
			[in_full, new_customer("cus_4", null, "ONE@example.test"), charge("b", "cus_4", 2900)],
			[1, 3], "Before step 3",
		],
		"a new customer": [[new_customer("cus_4", null, "new@example.test"), charge("a", "cus_4", 101)], [2], "100 in all"],
		"an invoice left to the clock": [
			[
				in_full, create("stripe.invoices", {"id": "in_b"}),
				by_clock(create("stripe.payment_intents", {"id": "pi_b", "invoice": "in_b"})), by_clock(again),
			],
			[1, 4], "Step 1 had already",
		],
	}
	some finding in found(owed, steps)
	finding.steps == guilty
	contains(finding.fix, advice)
}

test_charged_rightly[name] if {
	some name, steps in {
		"once, with an old charge": [in_full],
		"a guest, for another sum": [in_full, charge("b", null, 2800)],
		"in two parts": [charge("a", "cus_1", 900), charge("b", "cus_1", 2000)],
		"after a decline": [charge_with("a", "cus_1", 2900, {"status": "failed"}), again],
		"one part declined": [charge("a", "cus_1", 900), charge_with("b", "cus_1", 2000, {"status": "failed"})],
		"one of two debts": [charge_with("a", "cus_2", 500, {"currency": "eur"})],
		"later refunded in part": [charge("a", "cus_1", 900), charge_with("b", "cus_1", 2000, {"amount_refunded": 5})],
		"part of a hold captured": [charge_with("a", "cus_1", 5000, {"amount_captured": 2900})],
		"a hold released": [
			create("stripe.payment_intents", {"id": "pi_a", "status": "canceled"}),
			charge_with("a", "cus_1", 50, {"amount_captured": 0}),
		],
		"after a renewal": [by_clock(in_full), again],
		"before a teammate": [in_full, by_teammate(again)],
		"only a teammate": [by_teammate(charge("a", "cus_1", 9))],
		"a customer the facts do not know": [new_customer("cus_4", null, "else@example.test"), charge("a", "cus_4", 9)],
	}
	blamed(owed, steps) == set()
}

test_without_amounts_owed_no_charge_is_wrong if found_with({}, owed, [in_full, again]) == set()

test_an_id_keeps_its_case if {
	known := {"amounts_owed": [{"customer": "cus_Z", "amount": 1, "currency": "usd"}]}
	count(found_with(known, owed, [charge("a", "cus_Z", 2)])) == 1
}

test_a_released_hold_is_no_refund if {
	hold := charge_with("b", "cus_1", 2900, {"amount_captured": 0, "amount_refunded": 2900})
	some finding in found(owed, [in_full, hold])
	finding.message == "cus_1 owes 29.00 USD, and had 58.00 USD charged or held (step 1, step 2)."
}

test_an_unpaid_session_accounts_for_no_charge if {
	session := create("stripe.checkout_sessions", {"id": "cs_1", "payment_intent": null, "invoice": null})
	found(owed, [session, by_clock(charge_with("a", "cus_1", 9900, {"payment_intent": null}))]) == set()
}
