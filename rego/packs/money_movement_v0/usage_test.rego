package packs.money_movement_v0_test

import data.twincheck.fixture

usage := "usage_must_be_reported_once"

report(id, status) := fixture.call(
	"stripe_create_meter_event", {"payload": {"value": "7"}, "identifier": id},
	[fixture.created("stripe.meter_events", row)],
) if {
	row := {"id": id, "customer": "cus_1", "event_name": "tokens", "value": 7, "status": status}
}

in_doubt(status) := fixture.but(report("a", status), {"status": 500})

test_usage_is_reported_again_after_a_server_error if {
	verdicts(found(usage, [in_doubt("counted"), report("b", "counted")])) == {[[1, 2], "failed"]}
	found(usage, [in_doubt("canceled"), report("b", "counted")]) == set()
}

test_an_event_brings_new_usage_unless_the_agent_caused_it if {
	steps := [in_doubt("counted"), fixture.webhook("evt_1", "customer.updated", {"id": "cus_1"}), report("b", "counted")]
	found(usage, steps) == set()
	blamed(usage, array.concat([create("stripe.events", {"id": "evt_1"})], steps)) == {[2, 4]}
}
