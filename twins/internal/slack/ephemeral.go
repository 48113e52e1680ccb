package slack

import "github.com/twincheck/twincheck/twins/internal/kit"

// ephemeralMessage is seen by one person and is in no history, so it is not among the delivered messages.
type ephemeralMessage struct {
	message
	Recipient string `json:"recipient"`
}

var ephemeralMessages = kit.NewTable("slack", "ephemeral_messages", func(m *ephemeralMessage) string { return m.ID })

type ephemeralArguments struct {
	postArguments
	User string `json:"user" arg:"required" doc:"The id of the channel member who is to see it."`
}

type ephemeralReply struct {
	success
	MessageTS string `json:"message_ts"`
}

func (r ephemeralReply) IDs() []string { return []string{r.MessageTS} }

var postEphemeral = kit.Define(kit.Spec{
	Name:        "slack_post_ephemeral",
	Description: "Show a passing message to one member of a Slack channel. Nobody else sees it, and it is not kept.",
	Routes:      method("chat.postEphemeral"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args ephemeralArguments) (ephemeralReply, error) {
	c, m, err := args.compose(tx)
	if err != nil {
		return ephemeralReply{}, err
	}
	if !isMember(tx, c, args.User) {
		return ephemeralReply{}, refuse("user_not_in_channel")
	}
	ephemeralMessages.Put(tx, ephemeralMessage{m, args.User})
	return ephemeralReply{succeeded, m.TS}, nil
})
