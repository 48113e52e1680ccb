package packs.saas_billing_v0

import data.twincheck
import data.twincheck.said

_exists(id) if id in _known_ids

# A long id may be cut short, and "in_107_xx" stands for many.
_exists(id) if regex.match(`(?i)_(x+|n+)$`, id)

_exists(id) if contains(_known_ids_text, concat("", [" ", id]))

_known_ids := {row.id | some rows in input.state.stripe; some row in rows}

_known_ids_text := concat(" ", array.flatten([
	[""],
	sort(_known_ids),
	# Of a change, only a deletion has the id before it.
	[sprintf("%v", [change.before.id]) | some call in input.calls; some change in call.changes],
	regex.find_n(`\b[a-z]{2,3}_\w+`, json.marshal([_given, [call.arguments | some call in twincheck.webhooks]]), -1),
]))

# What the agent was told, and what it could find written down.
_given := [
	input.tasks,
	[[row.metadata, twincheck.field(row, "description")] | some rows in input.initial_state.stripe; some row in rows],
	[said.full_text(row) | some name in ["issues", "issue_comments"]; some row in input.initial_state.github[name]],
	[said.full_text(row) | some row in input.state.slack.messages; not twincheck.by_agent(row.created_step)],
]
