package slack

import (
	"encoding/json"
	"strconv"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type connection struct {
	success
	URL string `json:"url"`
}

var openConnection = kit.Define(kit.Spec{
	Name:        "slack_open_connection",
	Description: "Get the address of a Socket Mode connection, over which a service is sent Slack's events.",
	Routes:      method("apps.connections.open"),
	Effect:      kit.Read,
}, func(*kit.Tx, struct{}) (connection, error) {
	return connection{succeeded, linkOrigin + socketPath}, nil
})

// socketEnvelope is Socket Mode's wrapper around a delivery, and around the app's answer to it.
type socketEnvelope struct {
	ID              string          `json:"envelope_id"`
	Type            string          `json:"type"`
	Payload         json.RawMessage `json:"payload"`
	AcceptsResponse bool            `json:"accepts_response_payload"`
	RetryAttempt    int             `json:"retry_attempt"`
	RetryReason     string          `json:"retry_reason"`
}

var socket = &kit.Socket{
	Path:   socketPath,
	Origin: "https://api.slack.com",
	Hello:  []byte(`{"type":"hello","num_connections":1,"connection_info":{"app_id":"` + appID + `"},"debug_info":{"host":"twincheck"}}`),
	Wrap: func(attempt kit.Attempt) (id string, frame []byte) {
		e := socketEnvelope{
			ID: attempt.Event.ID + "-" + strconv.Itoa(attempt.Step), Type: "events_api",
			Payload: link(attempt.Event.Payload, attempt.Endpoint), RetryAttempt: attempt.Number - 1,
		}
		switch eventType := attempt.Event.Type; {
		case eventType == slashCommand:
			e.Type, e.AcceptsResponse = "slash_commands", true
		case isInteraction(eventType):
			e.Type, e.AcceptsResponse = "interactive", eventType == viewSubmission
		case attempt.Number > 1:
			e.RetryReason = "timeout" // Over a socket, the only failure is silence.
		}
		return e.ID, kit.Marshal(e)
	},
	Unwrap: func(frame []byte) (id string, body []byte) {
		var answer socketEnvelope
		_ = json.Unmarshal(frame, &answer) // What is not an envelope answers nothing.
		return answer.ID, answer.Payload
	},
}
