package slack

import (
	"cmp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// element is a block or an attachment. Slack has dozens of shapes of them, and returns each as it was sent.
type element = map[string]any

// messageBody is a message as Slack's replies show it.
type messageBody struct {
	Type           string       `json:"type"`
	Subtype        string       `json:"subtype,omitempty" enum:"bot_message,thread_broadcast,tombstone,file_share"`
	TS             string       `json:"ts"`
	User           string       `json:"user,omitempty"`
	BotID          string       `json:"bot_id,omitempty"`
	AppID          string       `json:"app_id,omitempty"`
	Text           string       `json:"text"`
	Blocks         []element    `json:"blocks,omitempty"`
	Attachments    []element    `json:"attachments,omitempty"`
	Metadata       *metadata    `json:"metadata,omitempty"`
	ThreadTS       string       `json:"thread_ts,omitempty"`
	Edited         *edit        `json:"edited,omitempty"`
	Reactions      []reaction   `json:"reactions,omitempty"`
	Files          []sharedFile `json:"files,omitempty"`
	StreamingState string       `json:"streaming_state,omitempty" enum:"in_progress,completed"`
}

type metadata struct {
	EventType    string         `json:"event_type" doc:"Your own name for what happened, such as refund_issued."`
	EventPayload map[string]any `json:"event_payload,omitempty"`
	_            struct{}       `unmodelled:"entities"`
}

// orNone treats empty metadata as none, which is how an update removes it. SDKs send it empty too.
func (m *metadata) orNone() *metadata {
	if m == nil || m.EventType == "" {
		return nil
	}
	return m
}

type edit struct {
	User string `json:"user"`
	TS   string `json:"ts"`
}

type message struct {
	ID      string `json:"id"`
	Channel string `json:"channel"`
	messageBody
}

func messageID(m *message) string { return m.ID }

const (
	broadcast = "thread_broadcast"
	tombstone = "tombstone"
)

var (
	messages = kit.NewTable("slack", "messages", messageID)
	// timelines hold what shows in a channel itself: replies stay in their thread unless they were broadcast.
	timelines = messages.Index(func(m *message) string {
		if m.ThreadTS != "" && m.Subtype != broadcast {
			return ""
		}
		return m.Channel
	})
	threads = messages.Index(func(m *message) string { return m.ThreadTS })
)

func findMessage(tx *kit.Tx, c channel, ts string) (message, error) {
	m, found := messages.Get(tx, ts)
	if !found || m.Channel != c.ID {
		return message{}, refuse("message_not_found")
	}
	return m, nil
}

func newMessage(c channel, ts, author string) message {
	m := message{ID: ts, Channel: c.ID, messageBody: messageBody{Type: "message", TS: ts, User: author}}
	if author == botUserID {
		m.BotID, m.AppID = botID, appID
	}
	return m
}

// by gives a message its author, who may be another app's bot.
func (m message) by(tx *kit.Tx, author string) message {
	m.User = author
	if u, _ := users.Get(tx, author); u.IsBot {
		m.BotID, m.AppID = u.Profile.BotID, appOf(u.Profile.BotID)
	}
	return m
}

// replyTo puts the message in the thread that ts is part of. If there is no such message, it stays in the channel.
func (m *message) replyTo(tx *kit.Tx, ts string) error {
	if _, valid := parseStamp(ts); ts != "" && !valid {
		return refuse("invalid_thread_ts")
	}
	if parent, found := messages.Get(tx, ts); found && parent.Channel == m.Channel {
		m.ThreadTS = cmp.Or(parent.ThreadTS, parent.TS)
	}
	return nil
}

// shownMessage adds what follows from a message's thread. That is never stored, so a reply does not change its parent.
type shownMessage struct {
	messageBody
	ParentUserID    string   `json:"parent_user_id,omitempty"`
	ReplyCount      int      `json:"reply_count,omitempty"`
	ReplyUsers      []string `json:"reply_users,omitempty"`
	ReplyUsersCount int      `json:"reply_users_count,omitempty"`
	LatestReply     string   `json:"latest_reply,omitempty"`
}

// repliesSampled bounds the search for a thread's reply_users, so that a long thread does not slow a page down.
const repliesSampled = 100

func show(tx *kit.Tx, m message) shownMessage {
	shown := shownMessage{messageBody: m.messageBody}
	if m.ThreadTS != "" {
		parent, _ := messages.Get(tx, m.ThreadTS)
		shown.ParentUserID = parent.User
		return shown
	}
	latest, hasReplies := threads.Last(tx, m.TS)
	if !hasReplies {
		return shown
	}
	shown.ThreadTS, shown.LatestReply, shown.ReplyCount = m.TS, latest.TS, threads.Count(tx, m.TS)
	sampled := 0
	for reply := range threads.Scan(tx, m.TS, kit.Range{}) {
		if author := cmp.Or(reply.User, reply.BotID); !slices.Contains(shown.ReplyUsers, author) {
			shown.ReplyUsers = append(shown.ReplyUsers, author)
		}
		if sampled++; sampled == repliesSampled {
			break
		}
	}
	shown.ReplyUsersCount = len(shown.ReplyUsers)
	return shown
}
