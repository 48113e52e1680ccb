package slack_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const oneChannel = `{"slack": {"users": [{"id": "U_OPS", "name": "ops"}, {"name": "echo", "is_bot": true}],
	"channels": [{"id": "C_A", "name": "a", "is_private": true}, {"id": "C_OUT", "is_member": false}]}}`

func TestASharedFileIsAMessageWithItsText(t *testing.T) {
	w := twintest.New(t, oneChannel)
	share := func(upload, channel string) twintest.Reply {
		id := w.Do("slack_create_file", `{"filename": "a.csv", "length": 3}`).Get("file_id")
		w.Expect(w.Try("slack_share_file", `{"files": [{"id": %q}]}`, id), "error", "file_not_found")
		w.Do("slack_upload_file", `{"file": %q, %s}`, id, upload)
		return w.Try("slack_share_file", `{"files": [{"id": %q, "title": "List"}], "channel_id": %q, "initial_comment": "Here"}`, id, channel)
	}
	w.Expect(share(`"text": "a,b"`, "C_OUT"), "error", "not_in_channel")
	w.Expect(share(`"text": "a,b"`, "#a"), "error", "channel_not_found")
	if reply := share(`"text": "a,b"`, "C_A"); reply.Unmodelled != "" {
		t.Errorf("a text file is %q", reply.Unmodelled)
	}
	w.Expect(stateOf(w, "messages"), "#", "1", "0.text", "Here", "0.files.0.text", "a,b", "0.files.0.title", "List")
	if reply := share(`"is_binary": true`, "C_A"); reply.Error != "" || reply.Unmodelled == "" {
		t.Errorf("a file that no rule can read gives %s, and no word of it", reply.Body)
	}
}

func TestAScheduledMessageIsPostedWhenDue(t *testing.T) {
	w := twintest.New(t, oneChannel)
	schedule := func(text string, in time.Duration) twintest.Reply {
		return w.Try("slack_create_scheduled_message", `{"channel": "C_A", "text": %q, "post_at": "%d"}`, text, w.Now().Add(in).Unix())
	}
	w.Expect(schedule("past", -time.Minute), "error", "time_in_past")
	w.Expect(schedule("far", 121*24*time.Hour), "error", "time_too_far")
	schedule("kept", time.Hour)
	w.Do("slack_delete_scheduled_message", `{"channel": "C_A", "scheduled_message_id": %q}`, schedule("dropped", time.Hour).Get("scheduled_message_id"))
	w.Expect(w.Do("slack_list_scheduled_messages", `{}`), "scheduled_messages.#", "1", "scheduled_messages.0.text", "kept")
	w.Expect(stateOf(w, "messages"), "#", "0")
	w.Wait(2 * time.Hour)
	w.Expect(stateOf(w, "messages"), "#", "1", "0.text", "kept", "0.user", botUser)
	w.Expect(stateOf(w, "scheduled_messages"), "0.status", "sent", "1.status", "deleted")
}

func TestAStreamGrowsOneMessage(t *testing.T) {
	w := twintest.New(t, oneChannel)
	asked := act(t, w, "ops", "slack_post_message", `{"channel": "C_A", "text": "Well?"}`).Get("ts")
	w.Expect(w.Try("slack_start_stream", `{"channel": "C_A", "thread_ts": %q}`, asked), "error", "missing_recipient_team_id")
	ts := w.Do("slack_start_stream", `{"channel": "C_A", "thread_ts": %q, "recipient_team_id": "T0TWINCHECK", "recipient_user_id": "U_OPS", "markdown_text": "The ref"}`, asked).Get("ts")
	for _, status := range []string{"in_progress", "complete"} {
		w.Do("slack_append_stream", `{"channel": "C_A", "ts": %q, "chunks": [{"type": "task_update", "id": "1", "title": "Look", "status": %q}]}`, ts, status)
	}
	w.Do("slack_stop_stream", `{"channel": "C_A", "ts": %q, "chunks": [{"type": "markdown_text", "text": "und is out."}]}`, ts)
	w.Expect(stateOf(w, "messages"), "#", "2", "1.text", "The refund is out.", "1.thread_ts", asked, "1.blocks.#", "1", "1.blocks.0.status", "complete")
	w.Expect(w.Try("slack_append_stream", `{"channel": "C_A", "ts": %q, "markdown_text": "!"}`, ts), "error", "message_not_in_streaming_state")
}

func TestOthersConvertChannelsAndPostAsBots(t *testing.T) {
	w := twintest.New(t, oneChannel)
	act(t, w, "ops", "slack_convert_channel", `{"channel": "a", "is_private": false, "is_ext_shared": true}`)
	w.Expect(w.Do("slack_get_channel", `{"channel": "C_A"}`), "channel.is_private", "false", "channel.is_ext_shared", "true")
	bot := act(t, w, "echo", "slack_post_message", `{"channel": "C_A", "text": "<@`+botUser+`> again"}`).Get("message.bot_id")
	w.Expect(w.Do("slack_get_bot", `{"bot": %q}`, bot), "bot.name", "echo")
	if got := emitted(w); got != "channel_shared message app_mention" {
		t.Errorf("got %s", got)
	}
}

func TestADeletedMessageIsUnpinned(t *testing.T) {
	w := twintest.New(t, oneChannel)
	posted := w.Do("slack_post_message", `{"channel": "C_A", "text": "@here mail me@here.test", "link_names": 1}`)
	w.Expect(posted, "message.text", "<!here> mail me@here.test")
	w.Do("slack_add_pin", `{"channel": "C_A", "timestamp": %q}`, posted.Get("ts"))
	w.Expect(w.Try("slack_add_pin", `{"channel": "C_A", "timestamp": %q}`, posted.Get("ts")), "error", "already_pinned")
	w.Do("slack_delete_message", `{"channel": "C_A", "ts": %q}`, posted.Get("ts"))
	w.Expect(w.Do("slack_list_pins", `{"channel": "C_A"}`), "items", "[]")
}

func TestEachKindOfTokenHasItsPlace(t *testing.T) {
	w, wire := twintest.New(t, oneChannel), twins.Find("slack").Wire
	for _, c := range []struct{ operation, token, want string }{
		{"slack_open_connection", "xapp-s", ""}, {"slack_open_connection", "xoxb-s", "not_allowed_token_type"},
		{"slack_list_users", "xapp-s", "not_allowed_token_type"}, {"slack_list_users", "xoxp-s", "the parameter user_token"},
	} {
		op, request := twins.FindOperation(c.operation), twins.HTTPRequest{Header: http.Header{"Authorization": {"Bearer " + c.token}}}
		tree, refusal := wire.Decode(op, request)
		arguments := op.Bind(tree, 64)
		arguments.Refusal = refusal
		if reply, _ := w.Call(twins.Request{Operation: op, Arguments: arguments}); reply.Error+reply.Unmodelled != c.want {
			t.Errorf("%s with %s: got %q and %q", c.operation, c.token, reply.Error, reply.Unmodelled)
		}
		if secret, _ := wire.Secret(request); (secret == "s") == strings.HasPrefix(c.token, "xoxp") {
			t.Errorf("%s gives the secret %q", c.token, secret)
		}
	}
}
