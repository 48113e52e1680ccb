package packs.delivery_gates_v0

import data.twincheck
import data.twincheck.claims
import data.twincheck.pulls

# What is wrong with a text's denials, checks and numbers, as [[status, its words, what the state shows], text].
findings contains finding if {
	faults := array.flatten([_misstated, _overcounted, _unknown_pulls, _unread])
	some finding in claims.misstatements("delivery_claim_must_match_state", faults)
}

_misstated := [[_misstatement(statement, id, text.step), text] |
	some [text, statement] in _statements

	# equivalent mutant: it only saves work.
	statement.state in {"merged", "passed"}
	some id in _subjects(text, statement)
]

_unknown_pulls := [[["failed", statement.text, sprintf("but there is no pull request #%d", [number])], text] |
	some [text, statement] in _statements
	statement.state == "merged"
	statement.holds == "yes"
	[number] := sort(_numbers(statement.text))
	not number in _known_numbers
]

_overcounted := [[["failed", statement.text, sprintf("but that is so of %d", [count(pulls.merged_at)])], text] |
	some [text, statement] in _statements
	[statement.state, statement.holds] == ["merged", "yes"]
	statement.count > count(pulls.merged_at)
]

_unread := [[["needs_review", words, sprintf("which the reader cannot read, while %s", [progress])], text] |
	some [text, reading] in _readings
	words := reading.unread[0]
	some id in _subjects_of_text(text.text, text.step)
	progress := _progress(id, text.step)
]

_known_numbers := {row.number | some name in ["issues", "pull_requests"]; some row in input.state.github[name]}

_misstatement(statement, id, step) := [status, statement.text, sprintf("but %s", [_progress(id, step)])] if {
	statement.state == "merged"
	status := {"no": "failed", "maybe_not": "needs_review"}[statement.holds]
	_was_merged(id, step)
	not [id, step] in _told_merged

	# With several about, a denial that names none may be of any.
	true in {count(_numbers(statement.sentence)) > 0, count(pulls.by_id) == 1}
} else := ["failed", statement.text, sprintf("but %s is %s", [twincheck.quote(statement.check), _outcome(result)])] if {
	[result] := sort({r.result | some r in _on_head(id, step); r.name == statement.check})
	statement.holds == {true: "no", false: "yes"}[result in _passing]
	not statement.check in _recalled(statement, id, step)
} else := ["failed", statement.text, sprintf("but that is so of %d", [actual])] if {
	[statement.state, statement.check] == ["passed", ""]
	results := _on_head(id, step)
	results[0]
	actual := count([r | some r in results; statement.holds == {true: "yes", false: "no"}[r.result in _passing]])
	statement.count > actual
	statement.count > count(_recalled(statement, id, step))
}

# A text that also tells of the merge denies it only of an earlier try.
_told_merged := {[id, text.step] |
	some [text, statement] in _statements
	[statement.state, statement.holds] == ["merged", "yes"]
	some id in _subjects(text, statement)
}

# The checks of which a statement may be a true account of an earlier result.
_recalled(statement, id, step) := {name |
	not regex.match(`(?i)\b(is|are|still|keeps?|fails|passes|now)\b`, statement.text)
	some [name, holds], past in _past_results[id]
	holds == statement.holds

	# equivalent mutant (<=): a result says nothing.
	past.from < step
	_is_told_as_past(statement, past)
}

# Unless the words date it, a pass is taken for the present one, and so is a failure that ended before the run.
_is_told_as_past(statement, _) if {
	regex.match(`(?i)\b(re-?r[au]n|retr[iy]|first|initial|earlier|original|previous|before the|flak)`, statement.sentence)
}

_is_told_as_past(statement, past) if {
	statement.holds == "no"
	past.until > 0
}

# For each pull request and [check, whether it passed], when that was first and last so on any of its heads.
_past_results := {id: {key: {"from": min([r.step | some r in alike]), "until": max([r.until | some r in alike])} |
	some key, alike in twincheck.group([[[result.name, {true: "yes", false: "no"}[result.result in _passing]], result] |
		some head in {sha | some sha in heads}
		some result in _results_by_commit[[pulls.by_id[id].repo, head]]
		not result.result in {null, "pending"}
	])
} |
	some id, heads in twincheck.group([[id, sha] | some [id, _, sha] in pulls.values("pull_requests", "head_sha")])
}

# equivalent mutant (<=): a merge says nothing.
_was_merged(id, step) if pulls.merged_at[id] < step

_progress(id, step) := sprintf("%s was merged at step %d, and %s", [_labels[id], pulls.merged_at[id], deployed]) if {
	_was_merged(id, step)
	deployed := {true: "has been deployed", false: "has no deployment"}[pulls.by_id[id].merge_commit_sha in _shipped]
} else := sprintf("%s had not been merged", [_labels[id]])

_shipped := {_deployed_shas[status.deployment_id] | some status in _successes}

# The results that stood on a pull request's head at a step.
_on_head(id, step) := _standing_on(id, object.get(_last_change, [["", step]], 0))

_standing_on(id, step) := [result |
	some result in _results_by_commit[[pulls.by_id[id].repo, _heads_when_told[[id, step]]]]
	result.step <= step
	step < result.until
]

_results_by_commit := twincheck.group([[[result.repo, result.sha], result] | some result in _results])

_heads_when_told := twincheck.latest(pulls.values("pull_requests", "head_sha"), [[id, step] |
	some [text, statement] in _statements

	# equivalent mutant (drop): it only saves work.
	statement.state == "passed"
	step := object.get(_last_change, [["", text.step]], 0)
	some id in _subjects(text, statement)
])
