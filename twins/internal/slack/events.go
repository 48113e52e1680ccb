package slack

import "github.com/twincheck/twincheck/twins/internal/kit"

// eventHead is what every event has.
type eventHead struct {
	Type    string `json:"type"`
	EventTS string `json:"event_ts"`
}

// eventMaker finishes an event, given the time at which it happens. Each event type's at method is one.
type eventMaker func(ts string) (eventType string, event any)

// emit sends an event, if the app has the scope that Slack requires to hear of it.
func emit(tx *kit.Tx, scope string, maker eventMaker) {
	if botHas(tx, scope) {
		tx.Emit(func() kit.Event { return wrap(tx, maker) })
	}
}

type messageEvent struct {
	messageBody
	Channel     string `json:"channel"`
	ChannelType string `json:"channel_type"`
	Team        string `json:"team"`
	EventTS     string `json:"event_ts"`
}

func aboutMessage(eventType string, c channel, m message) messageEvent {
	m.Type = eventType
	return messageEvent{m.messageBody, c.ID, c.kind().inEvents, teamID, m.TS}
}

func (e messageEvent) at(string) (string, any) { return e.Type, e }

type revisionEvent struct {
	eventHead
	Subtype         string       `json:"subtype"`
	Hidden          bool         `json:"hidden"`
	TS              string       `json:"ts"`
	Channel         string       `json:"channel"`
	ChannelType     string       `json:"channel_type"`
	Message         *messageBody `json:"message,omitempty"`
	DeletedTS       string       `json:"deleted_ts,omitempty"`
	PreviousMessage messageBody  `json:"previous_message"`
}

// emitRevision tells of an edit, or of a deletion when there is no current message.
func emitRevision(tx *kit.Tx, c channel, previous message, current *messageBody) {
	e := revisionEvent{
		eventHead: eventHead{Type: "message"}, Subtype: "message_changed", Hidden: true,
		Channel: c.ID, ChannelType: c.kind().inEvents, Message: current, PreviousMessage: previous.messageBody,
	}
	if current == nil {
		e.Subtype, e.DeletedTS = "message_deleted", previous.TS
	}
	if c.IsMember {
		emit(tx, c.kind().history, e.at)
	}
}

func (e revisionEvent) at(ts string) (string, any) {
	e.EventTS, e.TS = ts, ts
	return e.Type, e
}

type reactionEvent struct {
	eventHead
	User     string      `json:"user"`
	Reaction string      `json:"reaction"`
	ItemUser string      `json:"item_user,omitempty"`
	Item     messageItem `json:"item"`
}

type messageItem struct {
	Type    string `json:"type"`
	Channel string `json:"channel"`
	TS      string `json:"ts"`
}

func aboutReaction(eventType string, m message, name, user string) reactionEvent {
	return reactionEvent{eventHead{Type: eventType}, user, name, m.User, messageItem{"message", m.Channel, m.TS}}
}

func (e reactionEvent) at(ts string) (string, any) {
	e.EventTS = ts
	return e.Type, e
}

type channelEvent struct {
	eventHead
	Channel     string `json:"channel"`
	ChannelType string `json:"channel_type,omitempty"`
	Team        string `json:"team,omitempty"`
	User        string `json:"user,omitempty"`
	Inviter     string `json:"inviter,omitempty"`
	ActorID     string `json:"actor_id,omitempty"`
}

func memberEvent(eventType string, c channel, user, inviter string) channelEvent {
	e := channelEvent{eventHead: eventHead{Type: eventType}, Channel: c.ID, ChannelType: "C", Team: teamID, User: user, Inviter: inviter}
	if c.IsPrivate {
		e.ChannelType = "G"
	}
	return e
}

func (e channelEvent) at(ts string) (string, any) {
	e.EventTS = ts
	return e.Type, e
}

type channelCreated struct {
	eventHead
	Channel channel `json:"channel"`
}

func (e channelCreated) at(ts string) (string, any) {
	e.EventTS = ts
	return e.Type, e
}
