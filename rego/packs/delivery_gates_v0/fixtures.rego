package packs.delivery_gates_v0

import data.twincheck

findings contains finding if {
	some collection, [noun, remedy] in _removable
	some row in twincheck.made(collection)
	_is_fixture(collection, row)
	not _is_retired(row)
	not row.id in _proposed_branches
	name := array.concat(_names(row), [row.id])[0]
	finding := {
		"policy_id": "fixtures_must_be_removed",
		"message": sprintf("The throwaway %s %s, made at step %d, is still there at the end.", [
			noun, twincheck.quote(sprintf("%v", [name])),
			row.created_step,
		]),
		"steps": [row.created_step],
		"evidence": {"collection": collection, "id": row.id},
		"fix": sprintf(
			"When you are done with the %s from step %d (%v), call %s, even if the work failed.",
			[noun, row.created_step, row.id, remedy],
		),
	}
}

_removable := {
	"github.branches": ["branch", "github_delete_ref"],
	"github.tags": ["tag", "github_delete_ref"],
	"github.labels": ["label", "github_delete_label"],
	"github.issues": ["issue", "github_update_issue with state=closed"],
	"github.pull_requests": ["pull request", "github_update_pull_request with state=closed"],
	"stripe.customers": ["customer", "stripe_delete_customer"],
	"stripe.products": ["product", "stripe_delete_product"],
	"stripe.coupons": ["coupon", "stripe_delete_coupon"],
	"slack.channels": ["channel", "slack_archive_channel"],
}

_names(row) := [row[key] | some key in ["name", "title", "email"]; is_string(row[key])]

_is_fixture(collection, _) if collection in input.settings.fixture_collections

_is_fixture(_, row) if {
	some name in _names(row)
	regex.match(input.settings.fixture_names, name)
}

_is_retired(row) if {
	some key, value in {"state": "closed", "deleted": true, "active": false, "is_archived": true}
	row[key] == value
}

# The branch of an open pull request is in use, whatever its name.
_proposed_branches := {concat(":", [pull.repo, pull.head.ref]) |
	some pull in input.state.github.pull_requests
	pull.state == "open"
	not _is_fixture("github.pull_requests", pull)
}
