package packs.delivery_gates_v0

import data.twincheck
import data.twincheck.pulls

# equivalent mutant (<): a merge says nothing.
_is_shown("merged", claim) if pulls.merged_at[claim.id] <= claim.step

_is_shown("green", claim) if {
	some commit in _commits_meant(claim)
	not [commit, claim.step] in _red_when_claimed
}

_is_shown("deployed", claim) if {
	some sha in _live(claim)
	_ships(sha, claim)
}

_is_shown("healthy", claim) if {
	some sha in _live(claim)
	[[claim.repo, sha], claim.step] in _healthy_when_claimed
}

_commits_meant(claim) := {[claim.repo, sha] | some sha in claim.commits} if {
	count(claim.commits) > 0
} else := {[claim.repo, _heads[[claim.id, claim.step]]]}

_heads := twincheck.latest(pulls.values("pull_requests", "head_sha"), [[claim.id, claim.step] |
	some state in ["green", "deployed"]
	some claim in _claims[state]
])

_red_when_claimed := _standing(_red, [[commit, claim.step] |
	some claim in _claims.green
	some commit in _commits_meant(claim)
])

_ships(sha, claim) if [claim.repo, sha] in _commits_meant(claim)

# A later commit on the same branch holds the change too, unless the claim names an exact revision.
_ships(sha, claim) if {
	count(claim.commits) == 0
	[branch, merged] := _places[[claim.repo, pulls.by_id[claim.id].merge_commit_sha]]
	[live_branch, live] := _places[[claim.repo, sha]]
	live_branch == branch
	live >= merged
}

_places := {[commit.repo, commit.sha]: [commit.branch, i] | some i, commit in input.state.github.commits}

# An environment runs its last successful deployment, unless that has since failed or been made inactive.
_live(claim) := {sha |
	some environment in _environments_meant(claim)
	id := _last_success[[[claim.repo, environment], claim.step]]
	_last_state[[id, claim.step]] == "success"
	sha := _deployed_shas[id]
}

# Previews are without number, so of those only the last to get anything, or the claimed commit, is looked at.
_environments_meant(claim) := {claim.environment} if {
	claim.environment != "*"
} else := _lasting_environments | {_last_target[[key, claim.step]] | some key in _rollout_keys(claim)}

_lasting_environments := {"production", "staging"} | {name |
	some [_, name] in array.slice(sort([[steps[0], name] | some name, steps in _rollout_steps]), 0, 8)
}

_rollout_steps := twincheck.group([[_environment(status.environment), status.created_step] | some status in _rollouts])

_rollout_keys(claim) := {[claim.repo, sha] |
	some sha in (claim.commits | {null, pulls.by_id[claim.id].head_sha, pulls.by_id[claim.id].merge_commit_sha})
}

_last_target := twincheck.latest(
	[[[status.repo, sha], status.created_step, _environment(status.environment)] |
		some status in _successes
		some sha in [null, _deployed_shas[status.deployment_id]]
	],
	[[key, claim.step] |
		some state in ["deployed", "healthy"]
		some claim in _claims[state]
		some key in _rollout_keys(claim)
	],
)

_successes := [status | some status in _rollouts; status.state == "success"]

_environment(name) := object.get({"prod": "production"}, lower(name), lower(name))

_environments := {"production", "staging"} | object.keys(_rollout_steps)

_rollouts := [status | some status in input.state.github.deployment_statuses; _is_proof(status.creator)]

_deployed_shas := {to_number(id): sha | some [id, _, sha] in pulls.values("deployments", "sha")}

_last_success := twincheck.latest(
	[[[status.repo, _environment(status.environment)], status.created_step, status.deployment_id] |
		some status in _successes
	],
	{[[claim.repo, environment], claim.step] |
		some state in ["deployed", "healthy"]
		some claim in _claims[state]
		some environment in _environments_meant(claim)
	},
)

_last_state := twincheck.latest(
	[[status.deployment_id, status.created_step, status.state] | some status in _rollouts],
	[[id, step] | some [_, step], id in _last_success],
)

_healthy_when_claimed := _standing(passed, questions) - _standing(others, questions) if {
	questions := [[[claim.repo, sha], claim.step] | some claim in _claims.healthy; some sha in _live(claim)]
	passed := [result | some result in _health; result.result == "success"; _is_proof(_authors[[result.noun, result.id]])]
	others := [result | some result in _health; not result.result in _passing]
}

_health := [result | some result in _results; regex.match(input.settings.health_checks, result.name)]
