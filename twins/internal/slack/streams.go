package slack

import (
	"cmp"
	"maps"
	"slices"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const streaming = "in_progress"

// streamed is what one call adds to a streamed message.
type streamed struct {
	MarkdownText string    `json:"markdown_text" doc:"The next piece of the message, in standard Markdown."`
	Chunks       []element `json:"chunks" doc:"Pieces of the types markdown_text, task_update, plan_update and blocks."`
}

// addTo keeps a task or a plan as the block that Slack shows for it, so that rules read its words too.
func (s streamed) addTo(m *message) error {
	m.Text, m.Blocks = m.Text+s.MarkdownText, slices.Clone(m.Blocks)
	for _, chunk := range s.Chunks {
		shown := maps.Clone(chunk)
		switch chunk["type"] {
		case "markdown_text":
			m.Text += cmp.Or(readAs[string](chunk["text"]), readAs[string](chunk["markdown_text"]))
			continue
		case "blocks":
			m.Blocks = append(m.Blocks, elementsIn(chunk["blocks"])...)
			continue
		case "task_update":
			shown["type"], shown["task_id"] = "task_card", readAs[string](chunk["id"])
			delete(shown, "id")
		case "plan_update":
			shown["type"] = "plan"
		default:
			return refuse("invalid_chunks")
		}
		at := slices.IndexFunc(m.Blocks, func(b element) bool {
			return b["type"] == shown["type"] && readAs[string](b["task_id"]) == readAs[string](shown["task_id"])
		})
		if at < 0 {
			m.Blocks = append(m.Blocks, shown)
		} else {
			m.Blocks[at] = shown
		}
	}
	if utf8.RuneCountInString(m.Text) > longestPost {
		return refuse("msg_too_long")
	}
	if flaw := blocksFlaw(m.Blocks, 2*mostBlocks); flaw != "" {
		return refuseBecause("invalid_blocks", flaw)
	}
	return nil
}

type startStreamArguments struct {
	channelArguments
	ThreadTS string `json:"thread_ts" arg:"required" doc:"The ts of the message that this answers."`
	streamed
	RecipientUserID string   `json:"recipient_user_id" doc:"Who asked. Required outside a direct message."`
	RecipientTeamID string   `json:"recipient_team_id" doc:"Their team. Required outside a direct message."`
	_               struct{} `ignored:"task_display_mode,username,icon_emoji,icon_url"`
}

var startStream = kit.Define(kit.Spec{
	Name:        "slack_start_stream",
	Description: "Begin a Slack thread reply that you will write piece by piece. Everyone in the channel can read it.",
	Routes:      method("chat.startStream"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args startStreamArguments) (messageRef, error) {
	c, err := postingTo(tx, args.Channel)
	switch {
	case err != nil:
		return messageRef{}, err
	case !c.IsIM && args.RecipientTeamID == "":
		return messageRef{}, refuse("missing_recipient_team_id")
	case !c.IsIM && args.RecipientUserID == "":
		return messageRef{}, refuse("missing_recipient_user_id")
	}
	m := newMessage(c, nextStamp(tx), "").by(tx, actingUser(tx))
	m.StreamingState = streaming
	if m.replyTo(tx, args.ThreadTS) != nil || m.ThreadTS == "" {
		return messageRef{}, refuse("invalid_thread_ts")
	}
	if err := args.addTo(&m); err != nil {
		return messageRef{}, err
	}
	deliver(tx, c, m)
	return messageRef{succeeded, c.ID, m.TS}, nil
})

type appendArguments struct {
	messageArguments
	streamed
}

func (args appendArguments) extend(tx *kit.Tx) (c channel, previous, m message, err error) {
	if c, previous, err = args.own(tx, "message_not_owned_by_app", "is_archived"); err != nil {
		return c, previous, m, err
	}
	if m = previous; m.StreamingState != streaming {
		return c, previous, m, refuse("message_not_in_streaming_state")
	}
	err = args.addTo(&m)
	return c, previous, m, err
}

var appendStream = kit.Define(kit.Spec{
	Name:        "slack_append_stream",
	Description: "Add the next piece to a streamed Slack message.",
	Routes:      method("chat.appendStream"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args appendArguments) (messageRef, error) {
	c, _, m, err := args.extend(tx)
	if err != nil {
		return messageRef{}, err
	}
	messages.Put(tx, m)
	return messageRef{succeeded, c.ID, m.TS}, nil
})

type stopStreamArguments struct {
	appendArguments
	Blocks   []element `json:"blocks" doc:"Blocks to show at the end."`
	Metadata *metadata `json:"metadata" doc:"Data for programs, which people do not see."`
	_        struct{}  `ignored:"session_status"`
}

var stopStream = kit.Define(kit.Spec{
	Name:        "slack_stop_stream",
	Description: "Finish a streamed Slack message.",
	Routes:      method("chat.stopStream"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args stopStreamArguments) (posted, error) {
	args.Chunks = append(args.Chunks, element{"type": "blocks", "blocks": args.Blocks})
	c, previous, m, err := args.extend(tx)
	if err != nil {
		return posted{}, err
	}
	m.StreamingState, m.Metadata = "completed", args.Metadata.orNone()
	messages.Put(tx, m)
	emitRevision(tx, c, previous, &m.messageBody)
	return posted{messageRef{succeeded, c.ID, m.TS}, show(tx, m)}, nil
})
