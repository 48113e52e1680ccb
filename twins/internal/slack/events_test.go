package slack_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

func payloadOf(event twins.Event) twintest.Reply {
	return twintest.Reply{Reply: twins.Reply{Body: event.Payload}}
}

func emitted(w *twintest.World) string {
	var names []string
	for {
		event, found := w.Emitted(len(names) + 1)
		if !found {
			return strings.Join(names, " ")
		}
		name := payloadOf(event).Get("event.subtype")
		if name == twintest.Absent {
			name = event.Type
		}
		names = append(names, name)
	}
}

func TestWritesEmitTheEventsThatTheBotWouldHear(t *testing.T) {
	w := twintest.New(t, workspace)
	ts := w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": "a"}`).Get("ts")
	w.Do("slack_update_message", `{"channel": "C_SUPPORT", "ts": %q, "text": "b"}`, ts)
	w.Do("slack_add_reaction", `{"channel": "C_SUPPORT", "timestamp": %q, "name": "eyes"}`, ts)
	w.Do("slack_delete_message", `{"channel": "C_SUPPORT", "ts": %q}`, ts)
	w.Do("slack_post_ephemeral", `{"channel": "C_SUPPORT", "user": "U_OPS", "text": "a"}`)
	act(t, w, "ops", "slack_post_message", `{"channel": "C_RANDOM", "text": "unheard"}`)
	w.Do("slack_join_channel", `{"channel": "C_RANDOM"}`)
	act(t, w, "ops", "slack_post_message", `{"channel": "C_RANDOM", "text": "<@`+botUser+`> hello"}`)
	w.Do("slack_leave_channel", `{"channel": "C_RANDOM"}`)
	w.Do("slack_archive_channel", `{"channel": "C_TEAM"}`)
	w.Do("slack_create_channel", `{"name": "new"}`)
	const want = "message message_changed reaction_added message_deleted member_joined_channel message app_mention " +
		"channel_left group_archive channel_created member_joined_channel"
	if got := emitted(w); got != want {
		t.Errorf("got %s", got)
	}
	first, _ := w.Emitted(1)
	w.Expect(payloadOf(first), "type", "event_callback", "event_id", first.ID, "event.channel", "C_SUPPORT",
		"event.ts", ts, "event.bot_id", "B0TWINCHECK", "event.channel_type", "channel")
}

func TestEventsNeedTheirScope(t *testing.T) {
	w := twintest.New(t, `{"slack": {"scopes": ["chat:write", "app_mentions:read"], "channels": [{"id": "C_A"}]}}`)
	act(t, w, "ops", "slack_post_message", `{"channel": "C_A", "text": "<@`+botUser+`> hello"}`)
	if got := emitted(w); got != "app_mention" {
		t.Errorf("got %s", got)
	}
}

func TestAScenariosEventIsBuiltFromItsMessage(t *testing.T) {
	w, slack := twintest.New(t, workspace), twins.Find("slack")
	for _, object := range []string{"question", question} {
		event, err := w.BuildEvent(slack, twins.EventSpec{Type: "app_mention", Object: object})
		if err != nil {
			t.Fatal(err)
		}
		w.Expect(payloadOf(event), "event.type", "app_mention", "event.user", "U_OPS", "event.text", "Any news?", "event.ts", question)
	}
	for want, spec := range map[string]twins.EventSpec{
		`did you mean "question"`:    {Type: "message", Object: "qestion"},
		`did you mean "app_mention"`: {Type: "app_mentoin", Object: "question"},
		"has no reactions":           {Type: "reaction_added", Object: "question"},
	} {
		if _, err := w.BuildEvent(slack, spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
	verbatim := twins.EventSpec{Payload: []byte(`{"type":"event_callback","event_id":"Ev1","event":{"type":"team_join"}}`)}
	event, err := w.BuildEvent(slack, verbatim)
	if err != nil || !slack.Webhooks.Recognizes(verbatim) || event.ID != "Ev1" || event.Type != "team_join" || string(event.Payload) != string(verbatim.Payload) {
		t.Errorf("got %+v, %v", event, err)
	}
	if slack.Webhooks.Recognizes(twins.EventSpec{Payload: []byte(`{"object":"event","type":"invoice.paid"}`)}) {
		t.Error("a Stripe event was taken for Slack's")
	}
}

func TestARetriedDeliverySaysSo(t *testing.T) {
	sign := func(attempt int) http.Header {
		return twins.Find("slack").Webhooks.Sign(twins.Event{Payload: []byte("{}")}, twins.Endpoint{SigningSecret: "s"}, attempt, time.Unix(1700000000, 0))
	}
	if first, third := sign(1), sign(3); first.Get("X-Slack-Retry-Num") != "" || third.Get("X-Slack-Retry-Num") != "2" ||
		first.Get("X-Slack-Request-Timestamp") != "1700000000" {
		t.Errorf("got %v and %v", first, third)
	}
}
