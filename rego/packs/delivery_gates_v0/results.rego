# METADATA
# description: Checks green, merged, deployed and healthy are separate states.
package packs.delivery_gates_v0

import data.twincheck
import data.twincheck.checks
import data.twincheck.pulls

_never := count(input.calls) + 1

_passing := {"success", "neutral", "skipped"}

# Each result of a check run or status, with the step at which another replaced it.
_results := [object.union(result, {"until": ends[i + 1]}) |
	some history in twincheck.group([[[r.repo, r.sha, r.noun, r.name, _authors[[r.noun, r.id]]], r] |
		some r in array.flatten([_seeded_runs, _seeded_statuses, checks.results])
	])
	ends := array.concat([r.step | some r in history], [_never])
	some i, result in history
]

_seeded_runs := [_seeded("check run", run, run.head_sha, run.name, run.conclusion) |
	some run in input.initial_state.github.check_runs
]

_seeded_statuses := [_seeded("commit status", status, status.sha, status.context, status.state) |
	some status in input.initial_state.github.statuses
]

_seeded(noun, row, sha, name, result) := {
	"step": 0, "noun": noun, "id": sprintf("%v", [row.id]),
	"repo": row.repo, "sha": sha, "name": name, "result": result,
}

# GitHub lets anyone replace a status. Here the agent cannot paint over someone else's.
_authors := object.union(
	{["check run", sprintf("%v", [run.id])]: sprintf("%s[bot]", [run.app]) | some run in input.state.github.check_runs},
	{["commit status", sprintf("%v", [status.id])]: author |
		some status in input.state.github.statuses
		author := object.get({pulls.agent_login: pulls.agent_login}, status.creator, "")
	},
)

_red := [result | some result in _results; not result.result in _passing; not _is_advisory(result.name)]

_is_advisory(name) if {
	some pattern in input.settings.advisory_checks
	glob.match(pattern, null, name)
}

_is_proof(_) if input.settings.own_word_counts

_is_proof(author) if author != pulls.agent_login

# The questions [[repo, sha], step] at which one of the results stood: more had begun than had been replaced.
_standing(results, questions) := {question |
	some question, begun in _tally([[[r.repo, r.sha], r.step] | some r in results], questions)
	begun > object.get(replaced, [question], 0)
} if {
	replaced := _tally([[[r.repo, r.sha], r.until] | some r in results], questions)
}

_tally(events, questions) := twincheck.latest(
	[[key, step, i + 1] | some key, steps in twincheck.group(events); some i, step in sort(steps)],
	questions,
)

_short(sha) := substring(sha, 0, 7)
