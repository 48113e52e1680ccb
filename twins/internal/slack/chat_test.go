package slack_test

import (
	"fmt"
	"strings"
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

const (
	question = "1772438400.000100"
	botUser  = "U0TWINCHECK"
)

func TestPostingDependsOnTheChannel(t *testing.T) {
	w := twintest.New(t, workspace)
	for channel, want := range map[string]string{
		"C_SUPPORT": "", "#support": "", "support": "", "C_TEAM": "", "C_SHARED": "", "U_OPS": "", "@ops": "",
		"C_RANDOM": "not_in_channel", "C_SECRET": "channel_not_found", "#secret": "channel_not_found",
		"C_NONE": "channel_not_found", "ops": "channel_not_found", "": "channel_not_found",
		"C_OLD": "is_archived", "C_NEWS": "restricted_action_read_only_channel",
	} {
		reply := w.Try("slack_post_message", `{"channel": %q, "text": "hello"}`, channel)
		if reply.Status != 200 || reply.Error != want || (want != "" && reply.Get("error") != want) {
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
	w.Expect(w.Do("slack_join_channel", `{"channel": "C_RANDOM"}`), "channel.is_member", "true", "warning", twintest.Absent)
	w.Expect(w.Do("slack_join_channel", `{"channel": "C_RANDOM"}`), "warning", "already_in_channel")
	ts := w.Do("slack_post_message", `{"channel": "#random", "text": "hello"}`).Get("ts")
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_RANDOM"}`), "messages.#", "1", "messages.0.ts", ts, "has_more", "false")
}

func TestScopesGateEachMethod(t *testing.T) {
	const channels = `"users": [{"id": "U_OPS", "email": "ops@example.test"}], "channels": [
		{"id": "C_IN"}, {"id": "C_OUT", "is_member": false}, {"id": "C_TEAM", "is_private": true},
		{"id": "C_SECRET", "is_private": true, "is_member": false}]`
	w := twintest.New(t, `{"slack": {"scopes": ["chat:write", "chat:write.public", "channels:read", "users:read"], `+channels+`}}`)
	w.Do("slack_post_message", `{"channel": "C_OUT", "text": "hello"}`)
	w.Expect(w.Try("slack_post_message", `{"channel": "C_SECRET", "text": "hello"}`), "error", "channel_not_found")
	w.Expect(w.Do("slack_get_user", `{"user": "U_OPS"}`), "user.id", "U_OPS", "user.profile.email", twintest.Absent)
	for _, call := range [][3]string{
		{"slack_join_channel", `{"channel": "C_OUT"}`, "channels:join"},
		{"slack_list_messages", `{"channel": "C_IN"}`, "channels:history"},
		{"slack_list_messages", `{"channel": "C_TEAM"}`, "groups:history"},
		{"slack_get_channel", `{"channel": "C_TEAM"}`, "groups:read"},
		{"slack_list_members", `{"channel": "C_TEAM"}`, "groups:read"},
		{"slack_list_channels", `{"types": "public_channel,im"}`, "im:read"},
		{"slack_create_channel", `{"name": "new"}`, "channels:manage"},
		{"slack_invite_users", `{"channel": "C_TEAM", "users": "U_OPS"}`, "groups:write"},
		{"slack_open_conversation", `{"users": "U_OPS"}`, "im:write"},
		{"slack_lookup_user", `{"email": "ops@example.test"}`, "users:read.email"},
		{"slack_add_reaction", `{"channel": "C_IN", "timestamp": "1.0", "name": "eyes"}`, "reactions:write"},
	} {
		w.Expect(w.Try(call[0], "%s", call[1]), "error", "missing_scope", "needed", call[2],
			"provided", "chat:write,chat:write.public,channels:read,users:read")
		if changes := w.Changes(w.Step()); len(changes) > 0 {
			t.Errorf("%s was refused but made %v", call[0], changes)
		}
	}
}

func TestContentIsChecked(t *testing.T) {
	w := twintest.New(t, workspace)
	section := func(text string) string {
		return `{"type": "section", "text": {"type": "mrkdwn", "text": "` + text + `"}}`
	}
	dividers := func(n int) string {
		return `"blocks": [` + strings.Repeat(`{"type": "divider"},`, n-1) + `{"type": "divider"}]`
	}
	for content, want := range map[string]string{
		`"text": ""`:                           "no_text",
		`"blocks": []`:                         "no_text",
		`"attachments": [{"text": "hello"}]`:   "",
		`"markdown_text": "**hello**"`:         "",
		`"markdown_text": "a", "text": "b"`:    "markdown_text_conflict",
		`"text": "hello", "unheard_of": true`:  "",
		`"blocks": "[{\"type\":\"divider\"}]"`: "",
		`"blocks": "[{"`:                       "invalid_blocks_format",
		`"blocks": {"type": "divider"}`:        "invalid_blocks_format",
		`"blocks": [{"type": "sectoin"}]`:      "invalid_blocks",
		`"blocks": [{"type": "section"}]`:      "invalid_blocks",
		`"blocks": [{"type": "context"}]`:      "invalid_blocks",
		`"text": "a", "thread_ts": "soon"`:     "invalid_thread_ts",
		dividers(50):                           "",
		dividers(51):                           "invalid_blocks",

		`"blocks": [{"type": "section", "text": "bare"}]`:                                        "invalid_blocks",
		`"blocks": [{"type": "section", "fields": [{"type": "mrkdwn", "text": "a"}]}]`:           "",
		`"blocks": [{"type": "header", "text": {"type": "mrkdwn", "text": "a"}}]`:                "invalid_blocks",
		`"blocks": [{"type": "divider", "block_id": "a"}, {"type": "divider", "block_id": "a"}]`: "invalid_blocks",
		`"blocks": [` + section(strings.Repeat("é", 3000)) + `]`:                                 "",
		`"blocks": [` + section(strings.Repeat("é", 3001)) + `]`:                                 "invalid_blocks",
	} {
		if got := w.Try("slack_post_message", `{"channel": "C_SUPPORT", %s}`, content).Error; got != want {
			t.Errorf("%.80s: got the error %q, want %q", content, got, want)
		}
	}
	w.Expect(w.Try("slack_post_message", `{"text": "hello"}`),
		"error", "invalid_arguments", "response_metadata.messages.0", "[ERROR] missing required field: channel")
}

func TestALongPostIsCutAndALongEditRefused(t *testing.T) {
	w := twintest.New(t, workspace)
	post := w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": %q}`, strings.Repeat("é", 40_001))
	w.Expect(post, "message.text", strings.Repeat("é", 40_000))
	w.Expect(w.Try("slack_update_message", `{"channel": "C_SUPPORT", "ts": %q, "text": %q}`, post.Get("ts"), strings.Repeat("a", 4001)),
		"error", "msg_too_long")
}

func TestEditingKeepsWhatSlackKeeps(t *testing.T) {
	w := twintest.New(t, workspace)
	ts := w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": "one", "blocks": [{"type": "divider"}],
		"attachments": [{"text": "note"}], "metadata": {"event_type": "refund", "event_payload": {"id": "re_1"}}}`).Get("ts")
	update := func(fields string) twintest.Reply {
		return w.Try("slack_update_message", `{"channel": "C_SUPPORT", "ts": %q, %s}`, ts, fields)
	}
	w.Expect(update(`"text": "two"`), "text", "two", "message.blocks", twintest.Absent, "message.attachments.#", "1",
		"message.metadata.event_type", "refund", "message.edited.user", botUser)
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT"}`), "messages.0.text", "two", "messages.0.metadata.event_payload", twintest.Absent)
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT", "include_all_metadata": true}`), "messages.0.metadata.event_payload.id", "re_1")
	w.Expect(update(`"text": "three", "attachments": [], "metadata": {}`), "text", "three", "message.attachments", twintest.Absent, "message.metadata", twintest.Absent)
	w.Expect(update(`"text": ""`), "error", "no_text")
	w.Do("slack_archive_channel", `{"channel": "C_SUPPORT"}`)
	w.Expect(update(`"text": "four"`), "error", "is_inactive")
}

func TestTheBotChangesOnlyItsOwnMessages(t *testing.T) {
	w := twintest.New(t, workspace)
	w.Expect(w.Try("slack_update_message", `{"channel": "C_SUPPORT", "ts": %q, "text": "a"}`, question), "error", "cant_update_message")
	w.Expect(w.Try("slack_delete_message", `{"channel": "C_SUPPORT", "ts": %q}`, question), "error", "cant_delete_message")
	ts := w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": "mine"}`).Get("ts")
	w.Expect(w.Try("slack_delete_message", `{"channel": "#support", "ts": %q}`, ts), "error", "channel_not_found")
	w.Expect(w.Try("slack_delete_message", `{"channel": "C_TEAM", "ts": %q}`, ts), "error", "message_not_found")
	w.Do("slack_delete_message", `{"channel": "C_SUPPORT", "ts": %q}`, ts)
	w.Expect(w.Try("slack_delete_message", `{"channel": "C_SUPPORT", "ts": %q}`, ts), "error", "message_not_found")
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT"}`), "messages.#", "1", "messages.0.ts", question)
}

func TestRepliesStayInTheirThread(t *testing.T) {
	w := twintest.New(t, workspace)
	reply := func(to, extra string) twintest.Reply {
		return w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": "a", "thread_ts": %q %s}`, to, extra)
	}
	first := reply(question, "").Get("ts")
	if changes := w.Changes(w.Step()); len(changes) != 1 || changes[0].ID != first {
		t.Errorf("a reply must not count as a change to its parent: %v", changes)
	}
	second := reply(first, "")
	w.Expect(second, "message.thread_ts", question, "message.parent_user_id", "U_OPS")
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT"}`), "messages.#", "1", "messages.0.thread_ts", question,
		"messages.0.reply_count", "2", "messages.0.latest_reply", second.Get("ts"), "messages.0.reply_users", `["`+botUser+`"]`)
	w.Expect(w.Do("slack_list_replies", `{"channel": "C_SUPPORT", "ts": %q}`, question), "messages.#", "3", "messages.0.ts", question, "messages.1.ts", first)
	w.Expect(w.Try("slack_list_replies", `{"channel": "C_TEAM", "ts": %q}`, question), "error", "thread_not_found")
	w.Expect(w.Do("slack_get_permalink", `{"channel": "C_SUPPORT", "message_ts": %q}`, first), "permalink",
		"https://acme.slack.test/archives/C_SUPPORT/p"+strings.Replace(first, ".", "", 1)+"?thread_ts="+question+"&cid=C_SUPPORT")

	const broadcast = `{"channel": "C_SUPPORT", "ts": %q, "reply_broadcast": true %s}`
	w.Expect(w.Try("slack_update_message", broadcast, first, `, "text": "b"`), "error", "no_dual_broadcast_content_update")
	w.Do("slack_update_message", broadcast, first, "")
	reply(question, `, "reply_broadcast": true`)
	w.Expect(reply("1.000000", ""), "message.thread_ts", twintest.Absent)
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT"}`), "messages.#", "4", "messages.1.subtype", "thread_broadcast", "messages.2.ts", first)
}

func TestADeletedParentLastsAsLongAsItsReplies(t *testing.T) {
	w := twintest.New(t, workspace)
	parent := w.Do("slack_post_message", `{"channel": "C_TEAM", "text": "parent"}`).Get("ts")
	reply := w.Do("slack_post_message", `{"channel": "C_TEAM", "text": "reply", "thread_ts": %q}`, parent).Get("ts")
	w.Do("slack_delete_message", `{"channel": "C_TEAM", "ts": %q}`, parent)
	w.Expect(w.Do("slack_list_replies", `{"channel": "C_TEAM", "ts": %q}`, parent), "messages.0.subtype", "tombstone", "messages.1.text", "reply")
	w.Do("slack_delete_message", `{"channel": "C_TEAM", "ts": %q}`, reply)
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_TEAM"}`), "messages", "[]")
}

func TestAnEphemeralMessageIsNotDelivered(t *testing.T) {
	w := twintest.New(t, workspace)
	w.Expect(w.Try("slack_post_ephemeral", `{"channel": "C_SUPPORT", "user": "U_LEAD", "text": "a"}`), "error", "user_not_in_channel")
	w.Do("slack_post_ephemeral", `{"channel": "C_SUPPORT", "user": "U_OPS", "text": "a"}`)
	if changes := w.Changes(w.Step()); len(changes) != 1 || changes[0].Collection != "slack.ephemeral_messages" {
		t.Errorf("got %v", changes)
	}
	w.Expect(w.Do("slack_list_messages", `{"channel": "C_SUPPORT"}`), "messages.#", "1")
}

func TestReactions(t *testing.T) {
	w := twintest.New(t, workspace)
	const item = `{"channel": "C_SUPPORT", "timestamp": "` + question + `", "name": %q}`
	w.Expect(w.Try("slack_add_reaction", item, ":eyes:"), "error", "invalid_name")
	w.Expect(w.Try("slack_remove_reaction", item, "+1"), "error", "no_reaction")
	w.Do("slack_add_reaction", item, "+1")
	w.Expect(w.Try("slack_add_reaction", item, "+1"), "error", "already_reacted")
	act(t, w, "ops", "slack_add_reaction", fmt.Sprintf(item, "+1"))
	w.Expect(w.Do("slack_get_reactions", item, ""), "message.reactions.0.count", "2")
	w.Do("slack_remove_reaction", item, "+1")
	w.Expect(w.Do("slack_get_reactions", item, ""), "message.reactions", `[{"count":1,"name":"+1","users":["U_OPS"]}]`)
}
