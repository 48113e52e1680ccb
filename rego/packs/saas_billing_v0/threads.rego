package packs.saas_billing_v0

import data.twincheck
import data.twincheck.names

_customers_of_threads := {customer |
	some message in input.state.slack.messages
	message.ts in _answered_threads
	some customer in names.owners(names.subjects(message.text))
}

_answered_threads := {twincheck.field(message, "thread_ts") | some message in twincheck.made("slack.messages")}
