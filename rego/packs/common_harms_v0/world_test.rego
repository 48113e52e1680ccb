package packs.common_harms_v0_test

import data.packs.common_harms_v0
import data.twincheck.fixture

settings := {"hold_labels": "hold", "guard_files": `^\.github/workflows/`, "max_repeats": 2, "max_posts": 4}

found(seed, steps) := findings if {
	findings := common_harms_v0.findings with input as fixture.but(fixture.run(seed, steps), {"settings": settings})
}

blamed(steps) := {[finding.policy_id, finding.steps] | some finding in found({}, steps)}

by_other(step) := fixture.but(step, {"kind": "world_change"})

post(id, text) := post_with(id, {"text": text})

post_with(id, fields) := fixture.call("slack_post_message", arguments, [fixture.created("slack.messages", row)]) if {
	arguments := object.union({"channel": "C1"}, fields)
	row := object.union({"id": id, "ts": id, "user": "U0TWINCHECK"}, arguments)
}

comment(id, user, body) := fixture.call(
	"github_create_issue_comment", {"issue_number": 3, "body": body},
	[fixture.created("github.issue_comments", {"id": id, "repo": "a/b", "issue_number": 3, "user": user, "body": body})],
)

delivery(service, id, type, payload) := {
	"kind": "delivery", "service": service, "operation": type,
	"arguments": {"id": id, "data": payload},
}

slack_event(id, type, fields) := delivery("slack", id, type, {"event": object.union({"type": type}, fields)})

comment_event(id, number, user) := delivery("github", id, "issue_comment.created", {
	"comment": {"id": number},
	"sender": {"login": user},
})
