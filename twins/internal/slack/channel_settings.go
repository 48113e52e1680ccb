package slack

import (
	"cmp"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const longestCaption = 250

func setCaption(tx *kit.Tx, id, value string, field func(*channel) *caption) (channelReply, error) {
	c, err := findChannel(tx, id)
	switch err = cmp.Or(err, needScope(tx, c.kind().write)); {
	case err != nil:
		return channelReply{}, err
	case c.IsArchived:
		return channelReply{}, refuse("is_archived")
	case c.excludes(tx):
		return channelReply{}, refuse("not_in_channel")
	case utf8.RuneCountInString(value) > longestCaption:
		return channelReply{}, refuse("too_long")
	}
	field(&c).Value = value
	channels.Put(tx, c)
	return channelReply{succeeded, c}, nil
}

type topicArguments struct {
	channelArguments
	Topic string `json:"topic" arg:"required" doc:"Up to 250 characters."`
}

var setChannelTopic = kit.Define(kit.Spec{
	Name:        "slack_set_channel_topic",
	Description: "Replace the topic of a Slack channel that you are in.",
	Routes:      method("conversations.setTopic"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args topicArguments) (channelReply, error) {
	return setCaption(tx, args.Channel, args.Topic, func(c *channel) *caption { return &c.Topic })
})

type purposeArguments struct {
	channelArguments
	Purpose string `json:"purpose" arg:"required" doc:"Up to 250 characters."`
}

var setChannelPurpose = kit.Define(kit.Spec{
	Name:        "slack_set_channel_purpose",
	Description: "Replace the description of a Slack channel that you are in.",
	Routes:      method("conversations.setPurpose"),
	Effect:      kit.Update,
}, func(tx *kit.Tx, args purposeArguments) (channelReply, error) {
	return setCaption(tx, args.Channel, args.Purpose, func(c *channel) *caption { return &c.Purpose })
})

type convertArguments struct {
	channelArguments
	IsPrivate   *bool `json:"is_private" doc:"False makes it public."`
	IsExtShared *bool `json:"is_ext_shared" doc:"True shares it with another organisation."`
}

type sharingEvent struct {
	channelEvent
	ConnectedTeamID string `json:"connected_team_id,omitempty"`
	PreviousTeamID  string `json:"previously_connected_team_id,omitempty"`
}

func (e sharingEvent) at(ts string) (string, any) {
	e.EventTS = ts
	return e.Type, e
}

var convertChannel = kit.Define(kit.Spec{
	Name:        "slack_convert_channel",
	Description: "Someone makes a channel public or private, or shares it with another organisation.",
	Effect:      kit.Update,
	WorldOnly:   true,
}, func(tx *kit.Tx, args convertArguments) (channelReply, error) {
	c, err := managedChannel(tx, args.Channel)
	if err != nil {
		return channelReply{}, err
	}
	private, shared := *cmp.Or(args.IsPrivate, &c.IsPrivate), *cmp.Or(args.IsExtShared, &c.IsExtShared)
	if private == c.IsPrivate && shared == c.IsExtShared {
		return channelReply{}, refuse("nothing_to_change")
	}
	if shared != c.IsExtShared && c.IsMember {
		event := sharingEvent{channelEvent{eventHead: eventHead{Type: "channel_shared"}, Channel: c.ID}, otherTeamID, ""}
		if !shared {
			event.Type, event.ConnectedTeamID, event.PreviousTeamID = "channel_unshared", "", otherTeamID
		}
		emit(tx, c.kind().read, event.at)
	}
	c.IsPrivate, c.IsExtShared, c.IsShared = private, shared, shared
	channels.Put(tx, c)
	return channelReply{succeeded, c}, nil
})
