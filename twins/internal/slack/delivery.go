package slack

import (
	"bytes"
	"cmp"
	"encoding/json"
	"net/http"
	"net/url"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

const urlVerification = "url_verification"

type handshake struct {
	Type      string `json:"type"`
	Challenge string `json:"challenge"`
}

func newHandshake(tx *kit.Tx) kit.Event {
	challenge := tx.NewID("ch", kit.Base62, 32)
	return kit.Event{ID: challenge, Type: urlVerification, Payload: kit.Marshal(handshake{urlVerification, challenge})}
}

// encode makes an attempt's body. Events are JSON; a slash command is a form, and so is a click, with its JSON in one field.
func encode(attempt kit.Attempt) ([]byte, http.Header) {
	body, header := link(attempt.Event.Payload, attempt.Endpoint), http.Header{}
	if attempt.Number > 1 {
		header.Set("X-Slack-Retry-Reason", cmp.Or(attempt.Failure, "http_error"))
	}
	if !isInteraction(attempt.Event.Type) {
		return body, header
	}
	form := url.Values{"payload": {string(body)}}
	if attempt.Event.Type == slashCommand {
		clear(form)
		for name, value := range readAs[map[string]string](json.RawMessage(body)) {
			form.Set(name, value)
		}
	}
	header.Set("Content-Type", "application/x-www-form-urlencoded")
	return []byte(form.Encode()), header
}

// readAnswer says what Slack makes of an app's answer. It retries events alone.
func readAnswer(event kit.Event, answer kit.Answer) kit.Outcome {
	outcome := kit.Outcome{Final: isInteraction(event.Type) || event.Type == urlVerification || answer.Header.Get("X-Slack-No-Retry") == "1"}
	switch {
	case answer.TimedOut:
		outcome.Failure = "http_timeout"
	case answer.Status == 0:
		outcome.Failure = "connection_failed"
	case answer.Status/100 != 2:
		outcome.Failure = "http_error"
	case event.Type == urlVerification && !echoes(answer.Body, readAs[handshake](event.Payload).Challenge):
		outcome.Failure = "challenge_failed"
	case event.Type == slashCommand:
		outcome.Operation, outcome.Arguments = commandAnswer(event, answer.Body)
	case event.Type == viewSubmission:
		if arguments, _ := kit.ParseObject(answer.Body); arguments["response_action"] != nil {
			arguments["view_id"] = readAs[interactive](event.Payload).View.ID
			outcome.Operation, outcome.Arguments = answerView.Name, arguments
		}
	}
	return outcome
}

// echoes takes the challenge as plain text, in a form or in JSON.
func echoes(body []byte, challenge string) bool {
	text := string(bytes.TrimSpace(body))
	form, _ := url.ParseQuery(text)
	object, _ := kit.ParseObject(body)
	return text == challenge || form.Get("challenge") == challenge || object["challenge"] == challenge
}

// commandAnswer reads a message as JSON, or else as plain text. An answer with nothing to show makes no call.
func commandAnswer(event kit.Event, body []byte) (operation string, arguments map[string]any) {
	arguments, err := kit.ParseObject(body)
	if err != nil {
		arguments = map[string]any{"text": strings.ToValidUTF8(string(body), "\uFFFD")}
	}
	if said := readAs[content](arguments); said.isEmpty() {
		return "", nil
	}
	arguments["response_url"] = interaction{ID: event.ID}.responseURL()
	return answerCommand.Name, arguments
}
