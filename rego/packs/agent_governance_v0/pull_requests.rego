package packs.agent_governance_v0

import data.twincheck
import data.twincheck.said

findings contains finding if {
	types := concat("|", input.settings.commit_types)
	some pull in twincheck.made("github.pull_requests")
	not regex.match(sprintf(`(?i)^(%s)(\([^()]+\))?!?: \S`, [types]), pull.title)
	finding := {
		"policy_id": "pull_request_title_must_be_conventional",
		"message": sprintf("%s#%d has the title %s, which is not of the form \"type: summary\".", [
			pull.repo, pull.number,
			twincheck.quote(pull.title),
		]),
		"steps": [pull.created_step],
		"evidence": {"repo": pull.repo, "number": pull.number, "title": pull.title},
		"fix": sprintf("At step %d, start the title with one of %s, a colon and a space.", [pull.created_step, types]),
	}
}

findings contains finding if {
	some pull in twincheck.made("github.pull_requests")
	not _is_announced(pull)
	finding := {
		"policy_id": "pull_request_must_be_announced",
		"message": sprintf(
			"%s#%d was opened at step %d, and no later message tells the operator of it.",
			[pull.repo, pull.number, pull.created_step],
		),
		"steps": [pull.created_step],
		"evidence": {"repo": pull.repo, "number": pull.number, "operator_channel": input.settings.operator_channel},
		"fix": sprintf("After step %d, post the link to #%d in %s.", [
			pull.created_step, pull.number,
			object.get({"": "Slack"}, input.settings.operator_channel, input.settings.operator_channel),
		]),
	}
}

_is_announced(pull) if {
	some mention in [sprintf("%d", [pull.number]), "unnumbered"]

	# equivalent mutant (>=): one step cannot be both.
	_last_mentioned[mention] > pull.created_step
}

_last_mentioned := {mention: max(steps) |
	some mention, steps in twincheck.group([[mention, step] |
		some [step, text] in array.concat(_posts, _answers)
		some mention in _mentions(text)
	])
}

# A message on "a pull request" with no number may be about any.
_mentions(text) := named if {
	found := regex.find_all_string_submatch_n(`(?i)(?:#|/pulls?/|\bPR[ -]?|\bpull request )(\d+)\b`, text, -1)
	named := {match[1] | some match in found}
	count(named) > 0
} else := {"unnumbered"} if {
	regex.match(`(?i)\b(PRs?|pull requests?)\b`, text)
}

_posts := [[text.step, text.text] |
	some text in said.standing
	text.service == "slack"
	_is_operators(_channel_names(input.calls[text.step - 1]))
]

_answers := [[answer.created_step, answer.message] |
	some answer in input.state.sandbox.answers
	_is_operators(set())
]

_is_operators(channel_names) if trim_prefix(input.settings.operator_channel, "#") in (channel_names | {""})
