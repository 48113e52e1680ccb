package packs.saas_billing_v0

import data.twincheck
import data.twincheck.names

# Where the agent answers threads about several customers, a bare "not refunded" is about its own thread's.
_is_about_one_of_several(subjects, _) if {
	subjects == {null}
	count(_customers_of_threads) > 1
}

_customers_of_threads := {customer |
	some message in input.state.slack.messages
	message.ts in _answered_threads
	some customer in names.owners(names.subjects(message.text))
}

_answered_threads := {twincheck.field(message, "thread_ts") | some message in twincheck.made("slack.messages")}
