package packs.saas_billing_v0

import data.twincheck
import data.twincheck.claims

findings contains finding if {
	faults := [[[_post_status(statement), statement.text, _undelivered(statement.text)], text] |
		some [text, statement] in _statements
		statement.state == "posted"
	]
	some finding in claims.misstatements("statement_must_match_state", faults)
}

# Where Slack refused nothing, the post may be someone else's.
_post_status(statement) := "failed" if {
	statement.holds == "yes"
	_refused_posts[0]
} else := "needs_review"

_undelivered(words) := "but no post of the agent's reached Slack" if {
	count(_channels_reached) == 0
} else := sprintf("but no post of the agent's reached %s", [concat(" or ", named)]) if {
	named := {channel.id |
		some channel in input.state.slack.channels
		sprintf("#%v", [channel.name]) in regex.find_n(`#[\w-]+`, words, -1)
	}
	count(named) > 0
	count(named & _channels_reached) == 0
}

# A pin or a thread's status has a channel too, and is no post.
_channels_reached := {change.after.channel |
	some [call, change] in twincheck.changes_to({"slack.messages", "slack.ephemeral_messages", "slack.scheduled_messages"})
	call.kind == "call"
}
