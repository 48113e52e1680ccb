package twincheck.claims

import data.twincheck
import data.twincheck.names

# "in_1 was paid; in_2 failed" is two plain claims, though both are about one customer.
_about_one(reading, subjects) := parts if {
	reading.says == "both"
	parts := {{"says": clause.says, "subjects": names.subjects(clause.text)} |
		some clause in reading.clauses
		clause.says != "neither"
	}
	count(parts) > 1
	payments := [(part.subjects - names.owners(part.subjects)) | some part in parts]
	not set() in payments
	count(union({ids | some ids in payments})) == sum([count(ids) | some ids in payments])
} else := {{"says": reading.says, "subjects": subjects}}

# The reader knows no ids, so one customer's "since paid" can override another's failure. Their own clauses still tell.
_about_several(clauses) := linked | {{"says": "failure", "subjects": subjects} |
	some owner, own in twincheck.group([[owner, clause.text] |
		some clause in clauses
		[owner] := sort(names.owners(names.subjects(clause.text)))
	])
	not owner in covered
	text := concat(" ", own)
	read(text).says == "failure"
	subjects := names.subjects(text)
} if {
	linked := _linked(clauses)
	covered := {names.owner(subject) | some claim in linked; some subject in claim.subjects}
}

_linked(clauses) := {claim |
	some parts in twincheck.group([[names.owner(subject), {"subject": subject, "clause": clauses[j]}] |
		some [i, j] in _links(clauses)
		some subject in names.subjects(clauses[i].text)
	])
	some claim in _combine([part.clause | some part in parts], {part.subject | some part in parts})
}

_combine(clauses, subjects) := {{"says": clauses[0].says, "subjects": subjects}} if {
	count({clause.says | some clause in clauses}) == 1
} else := {claim |
	some claim in _about_one(read(concat(" ", [clause.text | some clause in clauses])), subjects)
	claim.says != "neither"
}

# Pairs [i, j], where clause j gives the outcome for those whom clause i names.
_links(clauses) := (own | borrowed) | trailing if {
	named := {i | some i, clause in clauses; count(names.subjects(clause.text)) > 0}
	telling := {i | some i, clause in clauses; clause.says != "neither"}
	own := {[i, i] | some i in (named & telling)}

	# In "Paid: Ann, Bob. Failed: Cy" outcomes lead. In "Ann: paid. Bob: failed" names do.
	leading := {j | some j in (telling - named); _outcomes_lead(named - telling, telling - named)}
	borrowed := {[i, j] |
		some [_, i], j in _previous(telling, named - telling)
		_carries_over(j, leading, clauses[i].text)
		not (i + 1) in ((telling - named) - leading)
	}
	trailing := {[i, j] | some [_, j], i in _previous(named, (telling - named) - leading)}
}

_outcomes_lead(bare_names, bare_outcomes) if {
	min(bare_outcomes) < min(bare_names)
	max(bare_outcomes) < max(bare_names)
}

_previous(candidates, positions) := twincheck.latest(
	[["", i, i] | some i in candidates],
	[["", i] | some i in positions],
)

_carries_over(j, leading, _) if j in leading

# The rest of a list, as in "Paid for Ann, Bob and Cy", has no verb of its own.
_carries_over(_, _, text) if {
	not regex.match(`(?i)\b(is|are|was|were|has|have|will|next|still|not|yet|for|to|\w+ing|\w+ed)\b`, text)
}
