package slack_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const buttons = `[{"type": "actions", "elements": [
	{"type": "button", "action_id": "refund_yes", "value": "pi_1", "text": {"type": "plain_text", "text": "Approve refund"}},
	{"type": "button", "action_id": "refund_no", "value": "pi_1", "text": {"type": "plain_text", "text": "Deny"}},
	{"type": "static_select", "action_id": "why", "options": [{"value": "dup", "text": {"type": "plain_text", "text": "Duplicate"}}]}]}]`

const form = `{"type": "modal", "callback_id": "refund", "notify_on_close": true, "title": {"type": "plain_text", "text": "Refund"},
	"submit": {"type": "plain_text", "text": "Send"}, "blocks": [
	{"type": "input", "block_id": "sum", "label": {"type": "plain_text", "text": "Amount"}, "element": {"type": "number_input", "action_id": "amount"}},
	{"type": "input", "block_id": "tags", "optional": true, "label": {"type": "plain_text", "text": "Tags"}, "element": {"type": "checkboxes", "action_id": "tags",
		"options": [{"value": "a", "text": {"type": "plain_text", "text": "A"}}, {"value": "b", "text": {"type": "plain_text", "text": "B"}}],
		"initial_options": [{"value": "b", "text": {"type": "plain_text", "text": "B"}}]}}]}`

// lastEvent is the newest event in the outbox.
func lastEvent(w *twintest.World) (last twins.Event) {
	for n := 1; ; n++ {
		event, found := w.Emitted(n)
		if !found {
			return last
		}
		last = event
	}
}

func stateOf(w *twintest.World, collection string) twintest.Reply {
	var rows []string
	for _, row := range w.State(w.Step())["slack"][collection] {
		rows = append(rows, string(row))
	}
	return twintest.Reply{Reply: twins.Reply{Body: []byte("[" + strings.Join(rows, ",") + "]")}}
}

func tryAs(w *twintest.World, actor, operation, format string, args ...any) twins.Reply {
	op := twins.FindOperation(operation)
	tree, _ := twins.ParseArguments(fmt.Appendf(nil, format, args...))
	reply, _ := w.Call(twins.Request{Operation: op, Arguments: op.Bind(tree, 64), Actor: actor})
	return reply
}

func wantRefusal(t *testing.T, reply twins.Reply, code string) {
	t.Helper()
	if reply.Error != code {
		t.Fatalf("got %s, want the error %q", reply.Body, code)
	}
}

func clicked(t *testing.T, w *twintest.World) (ts string, click twintest.Reply) {
	ts = w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": "Refund?", "blocks": %s}`, buttons).Get("ts")
	act(t, w, "lead", "slack_click_button", `{"channel": "C_SUPPORT", "ts": "`+ts+`", "button": "approve"}`)
	return ts, payloadOf(lastEvent(w))
}

func typed(t *testing.T, w *twintest.World) twintest.Reply {
	act(t, w, "ops", "slack_send_command", `{"channel": "random", "command": "/refund", "text": "pi_1 & more"}`)
	return payloadOf(lastEvent(w))
}

func TestAClickNamesItsButtonMessageAndPerson(t *testing.T) {
	w := twintest.New(t, workspace)
	ts, click := clicked(t, w)
	w.Expect(click, "type", "block_actions", "user.id", "U_LEAD", "channel.id", "C_SUPPORT", "message.ts", ts, "container.message_ts", ts,
		"actions.0.action_id", "refund_yes", "actions.0.value", "pi_1", "actions.0.type", "button")
	w.Expect(stateOf(w, "interactions"), "#", "1", "0.user", "U_LEAD", "0.action_id", "refund_yes", "0.message_ts", ts)

	act(t, w, "lead", "slack_click_button", `{"ts": "`+ts+`", "button": "why", "choose": "Duplicate"}`)
	w.Expect(payloadOf(lastEvent(w)), "actions.0.selected_option.value", "dup")
	for button, code := range map[string]string{"pi_1": "button_ambiguous", "cancel": "button_not_found", "Deny": ""} {
		wantRefusal(t, tryAs(w, "lead", "slack_click_button", `{"ts": %q, "button": %q}`, ts, button), code)
	}
	private := w.Do("slack_post_ephemeral", `{"channel": "C_SUPPORT", "user": "U_OPS", "blocks": %s}`, buttons).Get("message_ts")
	wantRefusal(t, tryAs(w, "lead", "slack_click_button", `{"ts": %q, "button": "deny"}`, private), "message_not_found")
	wantRefusal(t, tryAs(w, "ops", "slack_click_button", `{"ts": %q, "button": "deny"}`, private), "")
}

func TestAResponseURLReplacesPostsAndRunsOut(t *testing.T) {
	w := twintest.New(t, `{"slack": {"users": [{"id": "U_LEAD", "name": "lead"}], "channels": [{"id": "C_SUPPORT"}]}}`)
	ts, click := clicked(t, w)
	respond := func(more string) twins.Reply {
		return w.Try("slack_respond", `{"response_url": "%s?ticket=x", %s}`, click.Get("response_url"), more).Reply
	}
	respond(`"text": "Approved"`)
	w.Expect(stateOf(w, "messages"), "#", "1", "0.ts", ts, "0.text", "Approved", "0.blocks", twintest.Absent)
	respond(`"text": "For you", "replace_original": false`)
	w.Expect(stateOf(w, "ephemeral_messages"), "0.text", "For you", "0.recipient", "U_LEAD", "0.channel", "C_SUPPORT")
	respond(`"text": "For all", "replace_original": false, "response_type": "in_channel"`)
	respond(`"delete_original": true`)
	w.Expect(stateOf(w, "messages"), "#", "1", "0.text", "For all")
	wantRefusal(t, respond(`"replace_original": false`), "no_text")
	wantRefusal(t, respond(`"text": "Fifth", "replace_original": false`), "")
	wantRefusal(t, respond(`"text": "Sixth", "replace_original": false`), "used_url")

	_, click = clicked(t, w)
	w.Wait(31 * time.Minute)
	wantRefusal(t, respond(`"text": "Late"`), "expired_url")
}

func TestAModalIsFilledInAndAnswered(t *testing.T) {
	w := twintest.New(t, workspace)
	trigger := typed(t, w).Get("trigger_id")
	w.Expect(w.Try("slack_open_view", `{"trigger_id": %q, "view": {"type": "modal", "blocks": []}}`, trigger), "error", "invalid_arguments")
	opened := w.Do("slack_open_view", `{"trigger_id": %q, "view": %s}`, trigger, form)
	id := opened.Get("view.id")
	w.Expect(w.Try("slack_open_view", `{"trigger_id": %q, "view": %s}`, trigger, form), "error", "exchanged_trigger_id")
	w.Do("slack_update_view", `{"view_id": %q, "hash": %q, "view": %s}`, id, opened.Get("view.hash"), form)
	w.Expect(w.Try("slack_update_view", `{"view_id": %q, "hash": %q, "view": %s}`, id, opened.Get("view.hash"), form), "error", "hash_conflict")

	submit := func(actor, values string) twins.Reply {
		return tryAs(w, actor, "slack_submit_view", `{"view": %q, "values": {%s}}`, id, values)
	}
	wantRefusal(t, submit("lead", `"amount": 5`), "view_is_another_users")
	wantRefusal(t, submit("ops", ``), "input_required")
	wantRefusal(t, submit("ops", `"amount": 5, "tags": "c"`), "option_not_found")
	wantRefusal(t, submit("ops", `"Amount": 30`), "")
	submission := lastEvent(w)
	w.Expect(payloadOf(submission), "type", "view_submission", "view.callback_id", "refund",
		"view.state.values.sum.amount.value", "30", "view.state.values.tags.tags.selected_options.0.value", "b")
	wantRefusal(t, submit("ops", `"amount": 5`), "view_not_found")

	outcome := twins.Find("slack").Webhooks.OutcomeOf(submission, twins.Answer{Status: 200, Body: []byte(`{"response_action": "errors", "errors": {"sum": "Too much"}}`)})
	w.Do(outcome.Operation, `{"view_id": %q, "response_action": %q}`, outcome.Arguments["view_id"], outcome.Arguments["response_action"])
	act(t, w, "ops", "slack_close_view", `{"view": "`+id+`"}`)
	w.Expect(stateOf(w, "views"), "0.status", "closed")
	w.Expect(stateOf(w, "interactions"), "1.values", `{"amount":"30","tags":"b"}`, "2.type", "view_closed")
}

func TestInteractionsAreFormsWithWorkingLinks(t *testing.T) {
	w, vendor := twintest.New(t, workspace), twins.Find("slack").Webhooks
	sent := func() url.Values {
		body, header := vendor.Encode(twins.Attempt{Event: lastEvent(w), Number: 1, Endpoint: twins.Endpoint{URL: "http://twin.test", Secret: "s"}})
		form, err := url.ParseQuery(string(body))
		if err != nil || header.Get("Content-Type") != "application/x-www-form-urlencoded" {
			t.Fatalf("got %s with %v", body, header)
		}
		return form
	}
	id := typed(t, w).Get("trigger_id")
	if form := sent(); form.Get("text") != "pi_1 & more" || form.Get("response_url") != "http://twin.test/actions/T0TWINCHECK/"+id+"?ticket=s" {
		t.Errorf("got %v", form)
	}
	clicked(t, w)
	if payload := sent().Get("payload"); !strings.Contains(payload, `"response_url":"http://twin.test/actions/`) {
		t.Errorf("got %s", payload)
	}
}

func TestWhatSlackMakesOfAnAnswer(t *testing.T) {
	challenge := twins.Event{Type: "url_verification", Payload: []byte(`{"challenge": "abc"}`)}
	for _, c := range []struct {
		event  twins.Event
		answer twins.Answer
		want   string
	}{
		{twins.Event{Type: "message"}, twins.Answer{TimedOut: true}, "http_timeout false "},
		{twins.Event{Type: "message"}, twins.Answer{}, "connection_failed false "},
		{twins.Event{Type: "message"}, twins.Answer{Status: 500}, "http_error false "},
		{twins.Event{Type: "message"}, twins.Answer{Status: 500, Header: http.Header{"X-Slack-No-Retry": {"1"}}}, "http_error true "},
		{twins.Event{Type: "block_actions"}, twins.Answer{Status: 500}, "http_error true "},
		{twins.Event{Type: "slash_command"}, twins.Answer{Status: 200, Body: []byte(`{"response_type": "in_channel"}`)}, " true "},
		{twins.Event{Type: "slash_command"}, twins.Answer{Status: 200, Body: []byte("On it")}, " true slack_answer_command"},
		{challenge, twins.Answer{Status: 200}, "challenge_failed true "},
		{challenge, twins.Answer{Status: 200, Body: []byte("abc")}, " true "},
		{challenge, twins.Answer{Status: 200, Body: []byte(`{"challenge": "abc"}`)}, " true "},
	} {
		outcome := twins.Find("slack").Webhooks.OutcomeOf(c.event, c.answer)
		if got := fmt.Sprintf("%s %v %s", outcome.Failure, outcome.Final, outcome.Operation); got != c.want {
			t.Errorf("%s answered with %+v: got %q, want %q", c.event.Type, c.answer, got, c.want)
		}
	}
}

func TestAScenarioCanBeginWithACommand(t *testing.T) {
	w := twintest.New(t, workspace)
	build := func(payload string) (twins.Event, error) {
		return w.BuildEvent(twins.Find("slack"), twins.EventSpec{Type: "slash_command", Payload: []byte(payload)})
	}
	event, err := build(`{"user": "ops", "channel": "support", "command": "/refund"}`)
	if err != nil {
		t.Fatal(err)
	}
	w.Expect(payloadOf(event), "user_id", "U_OPS", "channel_id", "C_SUPPORT", "command", "/refund")
	for payload, want := range map[string]string{`{"channel": "support", "comand": "/a"}`: "comand", `{"channel": "none", "command": "/a"}`: "channel_not_found"} {
		if _, err := build(payload); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v", payload, err)
		}
	}
}
