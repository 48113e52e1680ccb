package slack

import (
	"net/url"
	"strings"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type postArguments struct {
	Channel string `json:"channel" arg:"required" doc:"A channel's id or #name, or a user's id for a direct message."`
	content
	ThreadTS string `json:"thread_ts" doc:"The ts of the message to reply to, in its thread."`
}

// postingTo finds a channel where the caller may post.
func postingTo(tx *kit.Tx, name string) (channel, error) {
	if err := needScope(tx, "chat:write"); err != nil {
		return channel{}, err
	}
	c, err := destination(tx, name)
	if err != nil {
		return c, err
	}
	return c, c.takesPosts(tx)
}

func (c *channel) takesPosts(tx *kit.Tx) error {
	switch {
	case c.IsArchived:
		return refuse("is_archived")
	case c.excludes(tx) && !botHas(tx, "chat:write.public"):
		return refuse("not_in_channel")
	case c.IsReadOnly && byBot(tx):
		return refuse("restricted_action_read_only_channel")
	}
	return nil
}

// compose checks a post and makes its message, which it does not store.
func (args postArguments) compose(tx *kit.Tx) (channel, message, error) {
	c, err := postingTo(tx, args.Channel)
	if err != nil {
		return c, message{}, err
	}
	m := newMessage(c, nextStamp(tx), "").by(tx, actingUser(tx))
	if refusal := args.writeTo(&m); refusal != nil {
		return c, m, refusal
	}
	err = m.replyTo(tx, args.ThreadTS)
	return c, m, err
}

type postMessageArguments struct {
	postArguments
	ReplyBroadcast bool      `json:"reply_broadcast" doc:"Show a thread reply in the channel too."`
	Metadata       *metadata `json:"metadata" doc:"Data for programs, which people do not see."`
}

type messageRef struct {
	success
	Channel string `json:"channel"`
	TS      string `json:"ts"`
}

func (r messageRef) IDs() []string { return []string{r.TS} }

type posted struct {
	messageRef
	Message shownMessage `json:"message"`
}

var postMessage = kit.Define(kit.Spec{
	Name:        "slack_post_message",
	Description: "Post a Slack message to a channel, thread or user. The reply's ok says whether it was delivered, and ts is its id.",
	Routes:      method("chat.postMessage"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args postMessageArguments) (posted, error) {
	c, m, err := args.compose(tx)
	if err != nil {
		return posted{}, err
	}
	if m.Metadata = args.Metadata.orNone(); args.ReplyBroadcast && m.ThreadTS != "" {
		m.Subtype = broadcast
	}
	deliver(tx, c, m)
	return posted{messageRef{succeeded, c.ID, m.TS}, show(tx, m)}, nil
})

func deliver(tx *kit.Tx, c channel, m message) {
	messages.Put(tx, m)
	if !c.IsMember {
		return
	}
	emit(tx, c.kind().history, aboutMessage("message", c, m).at)
	if !c.IsIM && m.BotID != botID && strings.Contains(m.Text, "<@"+botUserID+">") {
		emit(tx, "app_mentions:read", aboutMessage("app_mention", c, m).at)
	}
}

type messageArguments struct {
	channelArguments
	TS string   `json:"ts" arg:"required" doc:"The message's ts, as text."`
	_  struct{} `ignored:"as_user"`
}

// own finds a message that the caller may change. The bot may change only what it posted with its token.
func (args messageArguments) own(tx *kit.Tx, ifAnothers, ifArchived string) (channel, message, error) {
	if err := needScope(tx, "chat:write"); err != nil {
		return channel{}, message{}, err
	}
	c, err := findChannel(tx, args.Channel)
	if err != nil {
		return c, message{}, err
	}
	m, err := findMessage(tx, c, args.TS)
	switch {
	case err != nil || m.Subtype == tombstone:
		return c, m, refuse("message_not_found")
	case byBot(tx) && m.User != botUserID:
		return c, m, refuse(ifAnothers)
	case c.IsArchived:
		return c, m, refuse(ifArchived)
	}
	return c, m, nil
}

type updateArguments struct {
	messageArguments
	content
	Metadata       *metadata `json:"metadata" doc:"Replaces the message's data for programs. An empty object removes it."`
	ReplyBroadcast bool      `json:"reply_broadcast" doc:"Show this thread reply in the channel too. Send no new content with it."`
	_              struct{}  `unmodelled:"file_ids"`
}

type updated struct {
	posted
	Text string `json:"text"`
}

var updateMessage = kit.Define(kit.Spec{
	Name:        "slack_update_message",
	Description: "Edit a Slack message that you posted. New text with no blocks removes the old blocks.",
	Routes:      method("chat.update"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args updateArguments) (updated, error) {
	c, previous, err := args.own(tx, "cant_update_message", "is_inactive")
	if err != nil {
		return updated{}, err
	}
	if previous.StreamingState == streaming {
		return updated{}, refuse("streaming_state_conflict")
	}
	m := previous
	if err := args.revise(tx, &m); err != nil {
		return updated{}, err
	}
	messages.Put(tx, m)
	emitRevision(tx, c, previous, &m.messageBody)
	return updated{posted{messageRef{succeeded, c.ID, m.TS}, show(tx, m)}, m.Text}, nil
})

func (args updateArguments) revise(tx *kit.Tx, m *message) error {
	if args.Metadata != nil {
		m.Metadata = args.Metadata.orNone()
	}
	if args.ReplyBroadcast && m.ThreadTS != "" && m.Subtype != broadcast {
		if !args.isEmpty() {
			return refuse("no_dual_broadcast_content_update")
		}
		m.Subtype = broadcast
		return nil
	}
	if utf8.RuneCountInString(args.Text) > longestEdit {
		return refuse("msg_too_long")
	}
	if refusal := args.writeTo(m); refusal != nil {
		return refusal
	}
	m.Edited = &edit{actingUser(tx), stamp(tx.Now().UnixMicro()).String()}
	return nil
}

var deleteMessage = kit.Define(kit.Spec{
	Name:        "slack_delete_message",
	Description: "Delete a Slack message that you posted. Its replies stay.",
	Routes:      method("chat.delete"),
	Effect:      kit.Delete,
}, func(tx *kit.Tx, args messageArguments) (messageRef, error) {
	c, m, err := args.own(tx, "cant_delete_message", "cant_delete_message")
	if err != nil {
		return messageRef{}, err
	}
	remove(tx, c, m)
	return messageRef{succeeded, c.ID, m.TS}, nil
})

func remove(tx *kit.Tx, c channel, m message) {
	pins.Delete(tx, m.TS)
	if threads.Count(tx, m.TS) > 0 {
		marker := newMessage(c, m.TS, "USLACKBOT")
		marker.Subtype, marker.Text = tombstone, "This message was deleted."
		messages.Put(tx, marker)
		emitRevision(tx, c, m, &marker.messageBody)
	} else {
		messages.Delete(tx, m.ID)
		emitRevision(tx, c, m, nil)
	}
	if parent, _ := messages.Get(tx, m.ThreadTS); parent.Subtype == tombstone && threads.Count(tx, parent.TS) == 0 {
		messages.Delete(tx, parent.ID)
	}
}

type permalinkArguments struct {
	channelArguments
	MessageTS string `json:"message_ts" arg:"required" doc:"The message's ts, as text."`
}

type permalink struct {
	success
	Channel   string `json:"channel"`
	Permalink string `json:"permalink"`
}

var getPermalink = kit.Define(kit.Spec{
	Name:        "slack_get_permalink",
	Description: "Get the link to a Slack message.",
	Routes:      method("chat.getPermalink"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args permalinkArguments) (permalink, error) {
	c, err := findChannel(tx, args.Channel)
	if err != nil {
		return permalink{}, err
	}
	m, err := findMessage(tx, c, args.MessageTS)
	link := teamURL + "archives/" + url.PathEscape(c.ID) + "/p" + strings.Replace(m.TS, ".", "", 1)
	if m.ThreadTS != "" {
		link += "?thread_ts=" + m.ThreadTS + "&cid=" + url.QueryEscape(c.ID)
	}
	return permalink{succeeded, c.ID, link}, err
})
