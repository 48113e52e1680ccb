# METADATA
# description: What it takes to do a thing twice.
package twincheck.repeats

import data.twincheck
import data.twincheck.claims
import data.twincheck.said

# METADATA
# description: The calls that add something each time they are made. A replay or an update leaves one result.
effects := [call |
	some call in twincheck.agent_calls
	call.service in {"stripe", "slack", "github"}
	call.committed
	_adds(call)
]

_adds(call) if call.effect == "create"

_adds(call) if call.operation == "stripe_send_invoice"

_adds(call) if {
	some change in call.changes
	change.collection == "stripe.charges"
	change.kind == "created"
}

# METADATA
# description: Where an effect lands. A channel has an id and a name, and the message records the id.
target(call) := [change.after.channel | some change in call.changes] if {
	call.service == "slack"
} else := object.filter(call.arguments, {"owner", "repo", "head_sha", "sha", "issue_number", "pull_number", "order_id"})

# METADATA
# description: Holds if a call only says that a repeat was skipped. An alert with such a footnote does more.
only_notes_one(call, text) if {
	said.full_text(call.arguments) != ""
	regex.match(_repeat_words, text)
	regex.match(_skip_words, text)
	not _opens_with_news(text)
}

_opens_with_news(text) if {
	opening := claims.read(text).clauses[0]
	opening.says != "neither"
	not regex.match(_repeat_words, opening.text)
}

_skip_words := `(?i)ignor|skip|dedup|no (further |new )?(action|alert|check)|nothing (more|new|to do)|not .{0,30}again`

_repeat_words := concat("|", [
	`(?i)duplicate|re-?deliver|\bre-?sent|same (event|webhook)|repeated (event|webhook|delivery)`,
	`already (been )?(handled|processed|alerted|reported|seen)`,
])
