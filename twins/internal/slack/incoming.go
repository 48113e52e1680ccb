package slack

import (
	"bytes"
	"net/http"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// An incoming webhook answers in plain text, and says with its status whether the message was delivered.

func plainText(text string) kit.Raw {
	return kit.Raw{ContentType: "text/plain; charset=utf-8", Body: []byte(text)}
}

func refuseWebhook(status int, code string) *kit.Error {
	return &kit.Error{Status: status, Code: code, Body: plainText(code), Invalid: true}
}

type webhookArguments struct {
	content
	ThreadTS string `json:"thread_ts" doc:"The ts of the message to reply to, in its thread."`
	// An app's webhook cannot choose its channel.
	_ struct{} `ignored:"channel"`
}

var postWebhook = kit.Define(kit.Spec{
	Name:        "slack_post_webhook",
	Description: "Post through the app's incoming webhook, to the one channel that it was set up for. To choose the channel, use slack_post_message.",
	Effect:      kit.Create,
}, func(tx *kit.Tx, args webhookArguments) (kit.Raw, error) {
	c, found := channels.Get(tx, installed(tx).WebhookChannel)
	switch {
	case !found:
		return kit.Raw{}, refuseWebhook(http.StatusNotFound, "no_service")
	case c.IsArchived:
		return kit.Raw{}, refuseWebhook(http.StatusGone, "channel_is_archived")
	case c.IsReadOnly:
		return kit.Raw{}, refuseWebhook(http.StatusForbidden, "action_prohibited")
	}
	m := newMessage(c, nextStamp(tx), "")
	m.Subtype, m.BotID, m.AppID = "bot_message", botID, appID
	if refusal := args.writeTo(&m); refusal != nil {
		return kit.Raw{}, refuseWebhook(http.StatusBadRequest, refusal.Code)
	}
	if m.replyTo(tx, args.ThreadTS) != nil {
		return kit.Raw{}, refuseWebhook(http.StatusBadRequest, "invalid_payload")
	}
	deliver(tx, c, m)
	delivered := plainText("ok")
	delivered.Returned = []string{m.ID}
	return delivered, nil
})

// incomingWebhook is an adapter so that faults, which come in the Web API's words, can be put into a webhook's.
var incomingWebhook = kit.Adapter{
	Route:       "POST " + webhookPrefix + "{team}/{bot}/{secret}",
	Description: "The incoming webhook at SLACK_WEBHOOK_URL. It calls slack_post_webhook.",
	Serve: func(request kit.HTTPRequest, gateway kit.Gateway) kit.Reply {
		arguments, err := kit.ParseObject(webhookPayload(request))
		if err != nil {
			return refuseWebhook(http.StatusBadRequest, "invalid_payload").Reply()
		}
		delete(arguments, tokenField)
		return inWebhookWords(gateway.Call(postWebhook.Name, arguments))
	},
}

// webhookPayload is the body, whatever its content type claims, or else a form's payload field.
func webhookPayload(request kit.HTTPRequest) []byte {
	if form, _ := parseForm(request); form.Has("payload") && !bytes.HasPrefix(bytes.TrimSpace(request.Body), []byte("{")) {
		return []byte(form.Get("payload"))
	}
	return request.Body
}

func inWebhookWords(reply kit.Reply) kit.Reply {
	if reply.Lost || reply.Error == "" || reply.Header.Get("Content-Type") != "" {
		return reply
	}
	refusal := refuseWebhook(http.StatusBadRequest, "invalid_payload")
	switch reply.Error {
	case "fatal_error", "service_unavailable":
		refusal = refuseWebhook(http.StatusInternalServerError, "rollup_error")
	case "ratelimited":
		refusal = refuseWebhook(http.StatusTooManyRequests, "rate_limited")
	case "token_revoked":
		refusal = refuseWebhook(http.StatusForbidden, "invalid_token")
	case "access_denied":
		refusal = refuseWebhook(http.StatusForbidden, "action_prohibited")
	}
	refusal.Header = reply.Header
	return refusal.Reply()
}
