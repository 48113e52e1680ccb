package twincheck.said_test

import data.twincheck.fixture
import data.twincheck.said

plain(text) := {"type": "plain_text", "text": text}

test_full_text[name] if {
	button := {"type": "button", "text": plain("Mark as paid")}
	some name, [row, text] in {
		"an issue": [{"title": "A", "body": "B"}, "A\nB"],
		"nulls": [{"text": null, "blocks": null, "attachments": null}, ""],
		"blocks": [{"blocks": [{"type": "header", "text": plain("A")}, {"type": "section", "fields": [plain("B")]}]}, "A\nB"],
		"buttons": [
			{"blocks": [
				{"type": "actions", "elements": [button]},
				{"type": "section", "accessory": button},
				{"type": "context", "elements": [plain("A")]},
			]},
			"A",
		],
		"rich text": [
			{"blocks": [{"type": "rich_text", "elements": [{"type": "rich_text_section", "elements": [
				{"type": "emoji", "name": "x"},
				{"type": "text", "text": " Not "},
				{"type": "text", "text": "paid"},
				{"type": "user", "user_id": "U1"},
			]}]}]},
			":x: Not paid",
		],
		"attachments": [{"attachments": [{"title": "A", "fields": [{"title": "Status", "value": "B"}]}]}, "A\nStatus: B"],
	}
	said.full_text(row) == text
}

test_texts_are_the_agents_and_include_edits if {
	post := fixture.call("slack_post_message", {}, [fixture.created("slack.messages", {"id": "1", "text": "A"})])
	run := fixture.run({"slack.messages": [{"id": "0", "text": "Seeded"}]}, [
		post,
		fixture.call("slack_update_message", {}, [fixture.updated("slack.messages", "1", {"text": "B"})]),
		fixture.call("slack_add_reaction", {}, [fixture.updated("slack.messages", "1", {"reactions": []})]),
		fixture.but(post, {"kind": "world_change"}),
	])
	[[text.step, text.id, text.text] | some text in said.texts] == [[1, "1", "A"], [2, "1", "B"]] with input as run
}
