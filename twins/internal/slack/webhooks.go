package slack

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

var buildableTypes = []string{"message", "app_mention", "reaction_added", "assistant_thread_started"}

var webhooks = &kit.Webhooks{
	Types: slices.Concat(buildableTypes, interactionTypes, []string{urlVerification}),
	Recognizes: func(spec kit.EventSpec) bool {
		outer, _ := readEnvelope(spec.Payload)
		return slices.Contains([]string{"event_callback", urlVerification, "app_rate_limited"}, outer.Type)
	},
	Build:   build,
	Sign:    sign,
	Retries: []time.Duration{0, time.Minute, 5 * time.Minute},
	Timeout: 3 * time.Second,

	Encode: encode, ReadAnswer: readAnswer, Handshake: urlVerification, Socket: socket, Link: link,
}

// envelope is the Events API's wrapper around an event.
type envelope[E any] struct {
	Type           string          `json:"type"`
	TeamID         string          `json:"team_id"`
	APIAppID       string          `json:"api_app_id"`
	EventID        string          `json:"event_id"`
	EventTime      int64           `json:"event_time"`
	Event          E               `json:"event"`
	Authorizations []authorization `json:"authorizations"`
}

type authorization struct {
	TeamID              string `json:"team_id"`
	UserID              string `json:"user_id"`
	IsBot               bool   `json:"is_bot"`
	IsEnterpriseInstall bool   `json:"is_enterprise_install"`
}

func newEventID(tx *kit.Tx) string { return tx.NewID("Ev0", kit.Base36, 9) }

func wrap(tx *kit.Tx, maker eventMaker) kit.Event {
	eventType, event := maker(stamp(tx.Now().UnixMicro()).String())
	outer := envelope[any]{
		Type: "event_callback", TeamID: teamID, APIAppID: appID, EventID: newEventID(tx), EventTime: tx.Now().Unix(),
		Event: event, Authorizations: []authorization{{TeamID: teamID, UserID: botUserID, IsBot: true}},
	}
	return kit.Event{Service: "slack", ID: outer.EventID, Type: eventType, Payload: kit.Marshal(outer)}
}

func readEnvelope(payload json.RawMessage) (outer envelope[eventHead], err error) {
	err = json.Unmarshal(payload, &outer)
	return outer, err
}

func build(tx *kit.Tx, spec kit.EventSpec) (kit.Event, error) {
	switch {
	case spec.Type == slashCommand:
		return personsEvent[commandArguments](tx, spec)
	case spec.Type == blockActions:
		return personsEvent[clickArguments](tx, spec)
	case isInteraction(spec.Type):
		return kit.Event{}, fmt.Errorf("%s needs a view, so it comes from a world_change on slack_open_view", spec.Type)
	case spec.Type == urlVerification && spec.Payload == nil:
		return newHandshake(tx), nil
	case spec.Payload != nil:
		outer, err := readEnvelope(spec.Payload)
		if err != nil {
			return kit.Event{}, fmt.Errorf("the payload is not a Slack event: %w", err)
		}
		return kit.Event{ID: cmp.Or(outer.EventID, newEventID(tx)), Type: cmp.Or(outer.Event.Type, outer.Type), Payload: spec.Payload}, nil
	}
	if !slices.Contains(buildableTypes, spec.Type) {
		return kit.Event{}, &kit.Problem{
			Kind: kit.InvalidArgument, Message: fmt.Sprintf("the Slack event %q needs a payload", spec.Type),
			Nearest: kit.Nearest(spec.Type, buildableTypes),
		}
	}
	m, found := seededMessage(tx, spec.Object)
	if !found {
		return kit.Event{}, kit.NotSeeded(tx, labels, spec.Object)
	}
	if spec.Type == "assistant_thread_started" {
		return wrap(tx, threadStarted{eventHead{Type: spec.Type}, startedThread{UserID: m.User, ChannelID: m.Channel, ThreadTS: m.TS}}.at), nil
	}
	if spec.Type != "reaction_added" {
		c, _ := channels.Get(tx, m.Channel)
		return wrap(tx, aboutMessage(spec.Type, c, m).at), nil
	}
	if len(m.Reactions) == 0 {
		return kit.Event{}, fmt.Errorf("the message %q has no reactions", spec.Object)
	}
	last := m.Reactions[len(m.Reactions)-1]
	return wrap(tx, aboutReaction(spec.Type, m, last.Name, last.Users[last.Count-1]).at), nil
}

func sign(event kit.Event, endpoint kit.Endpoint, attempt int, realNow time.Time) http.Header {
	timestamp := strconv.FormatInt(realNow.Unix(), 10)
	mac := hmac.New(sha256.New, []byte(endpoint.SigningSecret))
	mac.Write([]byte("v0:" + timestamp + ":"))
	mac.Write(event.Payload)
	header := http.Header{
		"Content-Type":              {"application/json"},
		"User-Agent":                {"Slackbot 1.0 (+https://api.slack.com/robots)"},
		"X-Slack-Request-Timestamp": {timestamp},
		"X-Slack-Signature":         {"v0=" + hex.EncodeToString(mac.Sum(nil))},
	}
	if attempt > 1 {
		header.Set("X-Slack-Retry-Num", strconv.Itoa(attempt-1))
	}
	return header
}
