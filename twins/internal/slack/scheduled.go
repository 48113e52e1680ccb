package slack

import (
	"cmp"
	"iter"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const (
	scheduleHook     = "slack_post_scheduled"
	furthestSchedule = 120 * 24 * time.Hour
)

// scheduledMessage stays once it is sent, since the clock posts it and this row shows who wrote it.
type scheduledMessage struct {
	ID          string    `json:"id"`
	Channel     string    `json:"channel"`
	User        string    `json:"user"`
	Status      string    `json:"status" enum:"scheduled,sent,deleted,failed"`
	PostAt      int64     `json:"post_at"`
	Created     int64     `json:"created"`
	Text        string    `json:"text"`
	Blocks      []element `json:"blocks,omitempty"`
	Attachments []element `json:"attachments,omitempty"`
	Metadata    *metadata `json:"metadata,omitempty"`
	ThreadTS    string    `json:"thread_ts,omitempty"`
	Broadcast   bool      `json:"reply_broadcast,omitempty"`
	// TS is the message's, once it is sent.
	TS string `json:"ts,omitempty"`
}

func scheduledID(s *scheduledMessage) string { return s.ID }

var scheduledMessages = kit.NewTable("slack", "scheduled_messages", scheduledID)

type scheduleArguments struct {
	postMessageArguments
	PostAt float64 `json:"post_at" arg:"required" doc:"When to post, in Unix seconds, up to 120 days ahead."`
}

type scheduled struct {
	success
	Channel string      `json:"channel"`
	ID      string      `json:"scheduled_message_id"`
	PostAt  int64       `json:"post_at"`
	Message messageBody `json:"message"`
}

func (s scheduled) IDs() []string { return []string{s.ID} }

var createScheduledMessage = kit.Define(kit.Spec{
	Name:        "slack_create_scheduled_message",
	Description: "Have Slack post a message at a later time.",
	Routes:      method("chat.scheduleMessage"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args scheduleArguments) (scheduled, error) {
	c, m, err := args.compose(tx)
	switch ahead := args.PostAt - float64(tx.Now().Unix()); {
	case err != nil:
		return scheduled{}, err
	case ahead < 0:
		return scheduled{}, refuse("time_in_past")
	case ahead > furthestSchedule.Seconds():
		// The agent may have read the real clock, and been right by that one.
		tx.Unmodelled("a post_at over 120 days after the scenario's clock (for an agent that reads the real clock, set now: real)")
		return scheduled{}, refuse("time_too_far")
	}
	s := scheduledMessage{
		ID: tx.NewID("Q0", kit.Base36, 9), Channel: c.ID, User: m.User, Status: "scheduled", PostAt: int64(args.PostAt), Created: tx.Now().Unix(),
		Text: m.Text, Blocks: m.Blocks, Attachments: m.Attachments, Metadata: args.Metadata.orNone(), ThreadTS: m.ThreadTS, Broadcast: args.ReplyBroadcast,
	}
	scheduledMessages.Put(tx, s)
	tx.Schedule(scheduleHook, s.ID, time.Unix(s.PostAt, 0))
	m.TS = ""
	return scheduled{succeeded, c.ID, s.ID, s.PostAt, m.messageBody}, nil
})

func postScheduled(tx *kit.Tx, id string) {
	s, _ := scheduledMessages.Get(tx, id)
	if c, _ := channels.Get(tx, s.Channel); c.IsArchived {
		s.Status = "failed"
	} else {
		m := newMessage(c, nextStamp(tx), "").by(tx, s.User)
		m.Text, m.Blocks, m.Attachments, m.Metadata, m.ThreadTS = s.Text, s.Blocks, s.Attachments, s.Metadata, s.ThreadTS
		if s.Broadcast && m.ThreadTS != "" {
			m.Subtype = broadcast
		}
		deliver(tx, c, m)
		s.Status, s.TS = "sent", m.TS
	}
	scheduledMessages.Put(tx, s)
}

type unscheduleArguments struct {
	channelArguments
	ID string   `json:"scheduled_message_id" arg:"required"`
	_  struct{} `ignored:"as_user"`
}

var deleteScheduledMessage = kit.Define(kit.Spec{
	Name:        "slack_delete_scheduled_message",
	Description: "Cancel a scheduled Slack message, until a minute before it is due.",
	Routes:      method("chat.deleteScheduledMessage"),
	Effect:      kit.Delete,
}, func(tx *kit.Tx, args unscheduleArguments) (success, error) {
	c, err := findChannel(tx, args.Channel)
	if err = cmp.Or(needScope(tx, "chat:write"), err); err != nil {
		return success{}, err
	}
	s, found := scheduledMessages.Get(tx, args.ID)
	if !found || s.Channel != c.ID || !s.waitsFor(tx) || time.Unix(s.PostAt, 0).Sub(tx.Now()) < time.Minute {
		return success{}, refuse("invalid_scheduled_message_id")
	}
	s.Status = "deleted"
	scheduledMessages.Put(tx, s)
	tx.Unschedule(scheduleHook, s.ID)
	return succeeded, nil
})

// waitsFor reports whether the message is the caller's, and still to be sent.
func (s *scheduledMessage) waitsFor(tx *kit.Tx) bool {
	return s.Status == "scheduled" && (!byBot(tx) || s.User == botUserID)
}

type listScheduledArguments struct {
	Channel string  `json:"channel" doc:"Only this channel's."`
	Oldest  float64 `json:"oldest" doc:"Only those due from this Unix time."`
	Latest  float64 `json:"latest" doc:"Only those due by this Unix time."`
	pageArguments
}

type scheduledSummary struct {
	ID      string `json:"id"`
	Channel string `json:"channel_id"`
	PostAt  int64  `json:"post_at"`
	Created int64  `json:"date_created"`
	Text    string `json:"text"`
}

type scheduledPage struct {
	success
	Messages []scheduledSummary `json:"scheduled_messages"`
	End      pageEnd            `json:"response_metadata"`
}

func (p scheduledPage) IDs() []string {
	return collect(p.Messages, func(s *scheduledSummary) string { return s.ID })
}

var listScheduledMessages = kit.Define(kit.Spec{
	Name:        "slack_list_scheduled_messages",
	Description: "List your Slack messages that are still to be posted.",
	Routes:      method("chat.scheduledMessages.list"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args listScheduledArguments) (scheduledPage, error) {
	if _, err := findChannel(tx, args.Channel); args.Channel != "" && err != nil {
		return scheduledPage{}, refuse("invalid_channel")
	}
	rows, end, err := listing[scheduledMessage]{"scheduled", scheduledID, func(after string) iter.Seq[*scheduledMessage] {
		return keep(scheduledMessages.Scan(tx, kit.Range{After: after}), func(s *scheduledMessage) bool {
			due := float64(s.PostAt)
			return s.waitsFor(tx) && cmp.Or(args.Channel, s.Channel) == s.Channel && due >= args.Oldest && due <= cmp.Or(args.Latest, due)
		})
	}}.page(tx, args.pageArguments)
	return scheduledPage{succeeded, collect(rows, func(s *scheduledMessage) scheduledSummary {
		return scheduledSummary{s.ID, s.Channel, s.PostAt, s.Created, s.Text}
	}), end}, err
})
