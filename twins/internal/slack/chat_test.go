package slack_test

import (
	"testing"

	"github.com/twincheck/twincheck/twins/internal/twintest"
)

const workspace = `{"slack": {
	"users": [
		{"id": "U_OPS", "name": "ops", "email": "Ops@example.test"},
		{"id": "U_LEAD", "name": "lead"},
		{"id": "U_GONE", "name": "gone", "email": "gone@example.test", "deleted": true},
		{"id": "U_PARTNER", "name": "partner", "is_stranger": true}
	],
	"channels": [
		{"id": "C_SUPPORT", "name": "support", "members": ["ops"]},
		{"id": "C_RANDOM", "name": "random", "is_member": false},
		{"id": "C_SECRET", "name": "secret", "is_private": true, "is_member": false},
		{"id": "C_TEAM", "name": "team", "is_private": true},
		{"id": "C_OLD", "name": "old", "is_archived": true},
		{"id": "C_NEWS", "name": "news", "is_read_only": true, "is_general": true},
		{"id": "C_SHARED", "name": "shared", "is_ext_shared": true, "members": ["partner"]}
	],
	"messages": [{"id": "question", "ts": "1772438400.000100", "channel": "support", "user": "ops", "text": "Any news?"}]
}}`

const question = "1772438400.000100"

func TestPostingDependsOnTheChannel(t *testing.T) {
	w := twintest.New(t, workspace)
	for channel, want := range map[string]string{
		"C_SUPPORT": "", "#support": "", "support": "", "C_TEAM": "", "C_SHARED": "", "U_OPS": "", "@ops": "",
		"C_RANDOM": "not_in_channel", "C_SECRET": "channel_not_found", "#secret": "channel_not_found",
		"C_NONE": "channel_not_found", "ops": "channel_not_found", "": "channel_not_found",
		"C_OLD": "is_archived", "C_NEWS": "restricted_action_read_only_channel",
	} {
		reply := w.Try("slack_post_message", `{"channel": %q, "text": "hello"}`, channel)
		if reply.Status != 200 || reply.Error != want || reply.Get("error") != want {
			t.Errorf("%q: got %d %s, want the error %q", channel, reply.Status, reply.Body, want)
		}
		if changed := len(w.Changes(w.Step())) > 0; changed != (want == "") {
			t.Errorf("%q: changed state is %v", channel, changed)
		}
	}
}

func TestJoiningLetsTheBotPostAndRead(t *testing.T) {
	w := twintest.New(t, workspace)
	w.Expect(w.Try("slack_list_messages", `{"channel": "C_RANDOM"}`), "error", "not_in_channel")
	w.Expect(w.Do("slack_join_channel", `{"channel": "C_RANDOM"}`), "channel.is_member", "true", "warning", "")
	w.Expect(w.Do("slack_join_channel", `{"channel": "C_RANDOM"}`), "warning", "already_in_channel")
	ts := w.Do("slack_post_message", `{"channel": "#random", "text": "hello"}`).Get("ts")
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_RANDOM"}`), "messages.#", "1", "messages.0.ts", ts, "has_more", "false")
}
