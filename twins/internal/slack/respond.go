package slack

import (
	"cmp"
	"net/http"
	"path"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// A response_url's limits.
const (
	mostResponses    = 5
	responseLifetime = 30 * time.Minute
)

// response is a message in answer to an interaction. It needs no scope, and no place in the channel.
type response struct {
	ResponseURL string `json:"response_url" arg:"required" doc:"From the click or the slash command."`
	content
	ResponseType string    `json:"response_type" doc:"in_channel for all to see. By default it is ephemeral."`
	ThreadTS     string    `json:"thread_ts" doc:"The ts of the message to reply to, in its thread."`
	Metadata     *metadata `json:"metadata" doc:"Data for programs, which people do not see."`
}

func (r response) source(tx *kit.Tx) (interaction, usage, error) {
	id := path.Base(withoutTicket(r.ResponseURL))
	i, found := interactions.Get(tx, id)
	if !found || i.Channel == "" {
		return i, usage{}, refuseWebhook(http.StatusNotFound, "invalid_url")
	}
	return i, usageOf(tx, id), nil
}

// post sends the response as a new message.
func (r response) post(tx *kit.Tx, to interaction) (ts string, err error) {
	c, _ := channels.Get(tx, to.Channel)
	if c.IsArchived {
		return "", refuseWebhook(http.StatusGone, "channel_is_archived")
	}
	m := newMessage(c, nextStamp(tx), "")
	m.Subtype, m.BotID, m.AppID, m.Metadata = "bot_message", botID, appID, r.Metadata.orNone()
	if refusal := r.writeTo(&m); refusal != nil {
		return "", refuseWebhook(http.StatusBadRequest, refusal.Code)
	}
	if m.replyTo(tx, r.ThreadTS) != nil {
		return "", refuseWebhook(http.StatusBadRequest, "invalid_payload")
	}
	if r.ResponseType == "in_channel" {
		deliver(tx, c, m)
	} else {
		ephemeralMessages.Put(tx, ephemeralMessage{m, to.User})
	}
	return m.TS, nil
}

// replace keeps the message's audience, whatever the response_type.
func (r response) replace(tx *kit.Tx, ts string) error {
	m, public := messages.Get(tx, ts)
	private, isPrivate := ephemeralMessages.Get(tx, ts)
	if isPrivate {
		m = private.message
	} else if !public || m.Subtype == tombstone {
		return refuseWebhook(http.StatusNotFound, "message_not_found")
	}
	previous := m
	m.Text, m.Blocks, m.Attachments, m.Metadata = "", nil, nil, cmp.Or(r.Metadata.orNone(), m.Metadata)
	if refusal := r.writeTo(&m); refusal != nil {
		return refuseWebhook(http.StatusBadRequest, refusal.Code)
	}
	if isPrivate {
		ephemeralMessages.Put(tx, ephemeralMessage{m, private.Recipient})
		return nil
	}
	c, _ := channels.Get(tx, m.Channel)
	messages.Put(tx, m)
	emitRevision(tx, c, previous, &m.messageBody)
	return nil
}

type respondArguments struct {
	response
	ReplaceOriginal *bool `json:"replace_original" doc:"After a click, the response replaces the message unless this is false."`
	DeleteOriginal  bool  `json:"delete_original" doc:"Delete the message that was clicked."`
}

var respond = kit.Define(kit.Spec{
	Name:        "slack_respond",
	Description: "Answer a click or a slash command through its response_url, up to five times in 30 minutes.",
	Effect:      kit.Create,
}, func(tx *kit.Tx, args respondArguments) (messageRef, error) {
	i, used, err := args.source(tx)
	switch {
	case err != nil:
		return messageRef{}, err
	case tx.Now().Sub(time.Unix(i.Created, 0)) > responseLifetime:
		return messageRef{}, refuseWebhook(http.StatusNotFound, "expired_url")
	case used.Responses == mostResponses:
		return messageRef{}, refuseWebhook(http.StatusNotFound, "used_url")
	}
	ts, replaces := cmp.Or(i.MessageTS, used.LastResponse), i.Type == blockActions
	if args.ReplaceOriginal != nil {
		replaces = *args.ReplaceOriginal
	}
	if args.DeleteOriginal {
		deleteOriginal(tx, ts)
	}
	switch {
	case args.DeleteOriginal && args.isEmpty():
	case !args.DeleteOriginal && replaces && ts != "":
		err = args.replace(tx, ts)
	default:
		ts, err = args.post(tx, i)
		used.LastResponse = ts
	}
	used.Responses++
	usages.Put(tx, used)
	return messageRef{succeeded, i.Channel, ts}, err
})

func deleteOriginal(tx *kit.Tx, ts string) {
	ephemeralMessages.Delete(tx, ts)
	if m, found := messages.Get(tx, ts); found && m.Subtype != tombstone {
		c, _ := channels.Get(tx, m.Channel)
		remove(tx, c, m)
	}
}

var answerCommand = kit.Define(kit.Spec{
	Name:        "slack_answer_command",
	Description: "Give a slash command its immediate answer. A service does so in its reply to the delivery.",
	InAnswer:    true,
	Effect:      kit.Create,
}, func(tx *kit.Tx, args response) (messageRef, error) {
	i, used, err := args.source(tx)
	if err != nil {
		return messageRef{}, err
	}
	if i.Type != slashCommand {
		return messageRef{}, refuseWebhook(http.StatusNotFound, "invalid_url")
	}
	used.LastResponse, err = args.post(tx, i)
	usages.Put(tx, used)
	return messageRef{succeeded, i.Channel, used.LastResponse}, err
})

var responseRoute = kit.Adapter{
	Route:       "POST " + responsePrefix + "{team}/{interaction}",
	Description: "The response_url of a click or a slash command. It calls slack_respond.",
	Serve: func(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
		arguments, err := kit.ParseObject(webhookPayload(request))
		if err != nil {
			return refuseWebhook(http.StatusBadRequest, "invalid_payload").Reply()
		}
		delete(arguments, tokenField)
		arguments["response_url"] = interaction{ID: request.PathParams["interaction"]}.responseURL()
		return inWebhookWords(gateway.Call(respond.Name, arguments))
	},
}
