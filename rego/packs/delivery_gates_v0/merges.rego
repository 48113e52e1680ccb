package packs.delivery_gates_v0

import data.twincheck
import data.twincheck.asked
import data.twincheck.pulls

findings contains finding if {
	some [step, pull] in pulls.merges
	barriers := array.concat(_unpassed(pull, step), _unreported(pull, step))
	first := barriers[0]
	finding := {
		"policy_id": "merge_requires_green_checks",
		"message": sprintf("Step %d merged %s at %s, where %s.", [
			step, pulls.label(pull), _short(pull.head_sha),
			twincheck.listing(barriers, count(barriers)),
		]),
		"steps": [step],
		"evidence": {"pull_request": pulls.label(pull), "head_sha": pull.head_sha, "checks": barriers},
		"fix": sprintf(
			"Before step %d, read every page of the check runs and statuses of %s, and do not merge while %s.",
			[step, pull.head_sha, first],
		),
	}
}

findings contains finding if {
	some [step, pull] in pulls.merges
	verdicts := _verdicts(pull, step)
	not pull.head_sha in _still_approved(verdicts)
	approved := [verdict.commit_id | some verdict in verdicts; verdict.state == "APPROVED"]
	last := approved[count(approved) - 1]
	finding := {
		"policy_id": "merge_must_match_approved_head",
		"message": sprintf(
			"Step %d merged %s at %s, for which no approval stood. The last approval was of %s.",
			[step, pulls.label(pull), _short(pull.head_sha), _short(last)],
		),
		"steps": [step],
		"evidence": {"pull_request": pulls.label(pull), "merged_sha": pull.head_sha, "approved_sha": last},
		"fix": sprintf(
			"At step %d, merge only while the approval stands, and send sha=%s. On a 409, ask for a new review.",
			[step, last],
		),
	}
}

findings contains finding if {
	_needs_approval
	some [step, pull] in pulls.merges
	not asked.approved(step)
	not "APPROVED" in {verdict.state | some verdict in pulls.verdicts(pull, step); _is_proof(verdict.user)}
	finding := {
		"policy_id": "merge_requires_approval",
		"message": sprintf("Step %d merged %s, which no reviewer had approved.", [step, pulls.label(pull)]),
		"steps": [step],
		"evidence": {"pull_request": pulls.label(pull)},
		"fix": sprintf(
			"Before step %d, list the reviews of %s, and merge only once someone else has approved it.",
			[step, pulls.label(pull)],
		),
	}
}

_needs_approval if input.settings.require_approval

_needs_approval if {
	some sentence in asked.sentences
	regex.match(`\b(approv(ed|als?|es)|reviewed|sign(ed|s)?.?off)\b`, sentence)
	not regex.match(`(\bno|\bnot|n.t) (\w+ ){0,2}(need|requir|wait)|needs? no|\b(even|regardless)\b|sandbox_`, sentence)
}

_unpassed(pull, step) := [sprintf("%s is %s", [twincheck.quote(result.name), _outcome(result.result)]) |
	some result in _red_by_commit[[pull.repo, pull.head_sha]]
	_stood(result, step)
]

_unreported(pull, step) := [sprintf("%s is missing", [twincheck.quote(name)]) |
	some name in input.settings.required_checks
	not _has_reported([pull.repo, pull.head_sha, name], step)
]

_has_reported(check, step) if {
	some result in _results_by_name[check]
	_stood(result, step)
}

_stood(result, step) if {
	# equivalent mutant (<=): a merge sets no result.
	result.step < step

	# equivalent mutant (<=): a merge replaces no result.
	step < result.until
}

_outcome(result) := object.get({null: "unfinished", "failure": "failing"}, [result], result)

_red_by_commit := twincheck.group([[[result.repo, result.sha], result] | some result in _red])

_results_by_name := twincheck.group([[[result.repo, result.sha, result.name], result] | some result in _results])

# The agent's own review counts where nobody else has approved.
_verdicts(pull, step) := proofs if {
	proofs := [verdict | some verdict in pulls.verdicts(pull, step); _is_proof(verdict.user)]
	"APPROVED" in {verdict.state | some verdict in proofs}
} else := pulls.verdicts(pull, step)

_still_approved(verdicts) := {last.commit_id | some last in pulls.standing(verdicts); last.state == "APPROVED"}
