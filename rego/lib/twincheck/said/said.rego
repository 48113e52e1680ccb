# METADATA
# description: What the agent wrote for people to read.
package twincheck.said

# METADATA
# description: |
#   Each message, issue and comment that the agent got delivered, and each edit of one, in order:
#   {step, service, collection, id, noun, text}. An edit's text is the part that changed.
texts := [{
	"step": call.step,
	"service": call.service,
	"collection": change.collection,
	"id": change.id,
	"noun": noun,
	"text": text,
} |
	some call in input.calls
	call.kind == "call"
	some change in call.changes
	noun := _nouns[change.collection]
	text := full_text(change.after)
	text != ""
]

_nouns := {
	"slack.messages": "Slack message",
	"slack.ephemeral_messages": "Slack message",
	"github.issues": "issue",
	"github.issue_comments": "comment",
	"github.reviews": "review",
}

# METADATA
# description: All that a reader sees of a message, issue or comment, or of the arguments that would make one.
full_text(row) := concat("\n", array.concat(
	_strings(row, ["title", "text", "markdown_text", "body"]),
	[_as_field(line, path) |
		some part in ["blocks", "attachments"]
		tree := row[part]
		tree != null
		walk(tree, [path, node])
		is_object(node)
		not _in_control(tree, path)
		some line in _lines(object.get(node, "type", ""), node)
	],
))

# A section's field is a label above its value.
_as_field(line, path) := regex.replace(line, `^\*([^*\n]+?):?\*:?\n([^\n]+)$`, "$1: $2") if {
	"fields" in path
} else := line

_strings(row, names) := [value | some name in names; value := row[name]; is_string(value); value != ""]

# The label of a button or menu offers an action, and states nothing.
_in_control(_, path) if "accessory" in path

_in_control(tree, path) if {
	some i, "elements" in path
	object.get({"tree": tree}, array.concat(["tree"], array.slice(path, 0, i)), {}).type == "actions"
}

_lines(type, node) := _strings(node, ["text"]) if type in {"mrkdwn", "plain_text", "markdown", "raw_text"}

# Rich text splits one sentence wherever its style changes.
_lines(type, node) := [concat("", [_span(element) | some element in node.elements])] if {
	type in {"rich_text_section", "rich_text_quote", "rich_text_preformatted"}
}

# Attachments and their fields have no type.
_lines("", node) := [concat(": ", _strings(node, ["title", "value"]))] if {
	node.value
} else := _strings(node, ["pretext", "title", "text", "footer", "fallback"])

_span(element) := sprintf(":%v:", [element.name]) if {
	element.type == "emoji"
} else := concat("", _strings(element, ["text"]))
