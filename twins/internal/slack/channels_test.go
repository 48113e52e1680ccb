package slack_test

import (
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// act makes a call as someone other than the agent, as a world_change does.
func act(t *testing.T, w *twintest.World, actor, operation, arguments string) twintest.Reply {
	t.Helper()
	op := twins.FindOperation(operation)
	tree, _ := twins.ParseArguments([]byte(arguments))
	reply, err := w.Call(twins.Request{Operation: op, Arguments: op.Bind(tree, 64), Actor: actor})
	if err != nil || reply.Error != "" {
		t.Fatalf("%s: %v %s", operation, err, reply.Body)
	}
	return twintest.Reply{Reply: reply}
}

func expectIDs(t *testing.T, reply twintest.Reply, want string) {
	t.Helper()
	if got := strings.Join(reply.Returned, " "); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestListingHidesWhatTheBotCannotSee(t *testing.T) {
	w := twintest.New(t, workspace)
	expectIDs(t, w.Do("slack_list_channels", `{}`), "C_SUPPORT C_RANDOM C_OLD C_NEWS C_SHARED")
	expectIDs(t, w.Do("slack_list_channels", `{"types": "private_channel"}`), "C_TEAM")
	short := w.Do("slack_list_channels", `{"types": ["private_channel", "public_channel"], "exclude_archived": true, "limit": 4}`)
	expectIDs(t, short, "C_SUPPORT C_RANDOM C_TEAM")
	if next := short.Get("response_metadata.next_cursor"); next == "" || next == twintest.Absent {
		t.Error("a page shortened by exclude_archived must still lead on")
	}
	w.Expect(w.Do("slack_get_channel", `{"channel": "C_SHARED"}`), "channel.is_ext_shared", "true", "channel.num_members", "2")
}

func TestRefusedChannelCallsChangeNothing(t *testing.T) {
	w := twintest.New(t, workspace)
	for _, call := range [][3]string{
		{"slack_list_channels", `{"types": "channels"}`, "invalid_types"},
		{"slack_get_channel", `{"channel": "C_SECRET"}`, "channel_not_found"},
		{"slack_list_members", `{"channel": "C_SECRET"}`, "channel_not_found"},
		{"slack_list_messages", `{"channel": "support"}`, "channel_not_found"},
		{"slack_list_messages", `{"channel": "C_SUPPORT", "oldest": "yesterday"}`, "invalid_ts_oldest"},
		{"slack_list_messages", `{"channel": "C_SUPPORT", "latest": "-1"}`, "invalid_ts_latest"},
		{"slack_join_channel", `{"channel": "C_SECRET"}`, "channel_not_found"},
		{"slack_join_channel", `{"channel": "C_TEAM"}`, "method_not_supported_for_channel_type"},
		{"slack_join_channel", `{"channel": "C_OLD"}`, "is_archived"},
		{"slack_leave_channel", `{"channel": "C_NEWS"}`, "cant_leave_general"},
		{"slack_archive_channel", `{"channel": "C_NEWS"}`, "cant_archive_general"},
		{"slack_archive_channel", `{"channel": "C_OLD"}`, "already_archived"},
		{"slack_archive_channel", `{"channel": "C_RANDOM"}`, "not_in_channel"},
		{"slack_create_channel", `{"name": "secret"}`, "name_taken"},
		{"slack_create_channel", `{"name": "Big Room"}`, "invalid_name_specials"},
		{"slack_create_channel", `{"name": "--"}`, "invalid_name_punctuation"},
		{"slack_create_channel", `{"name": "` + strings.Repeat("a", 81) + `"}`, "invalid_name_maxlength"},
		{"slack_invite_users", `{"channel": "C_RANDOM", "users": "U_OPS"}`, "not_in_channel"},
		{"slack_invite_users", `{"channel": "C_SECRET", "users": "` + botUser + `"}`, "channel_not_found"},
		{"slack_invite_users", `{"channel": "C_SUPPORT", "users": "` + botUser + `"}`, "cant_invite_self"},
		{"slack_invite_users", `{"channel": "C_SUPPORT", "users": "U_LEAD,U_OPS"}`, "already_in_channel"},
		{"slack_invite_users", `{"channel": "C_SUPPORT", "users": "U_LEAD,U_NOBODY"}`, "user_not_found"},
		{"slack_invite_users", `{"channel": "C_SUPPORT", "users": "U_PARTNER"}`, "cant_invite"},
		{"slack_remove_user", `{"channel": "C_SUPPORT", "user": "U_LEAD"}`, "not_in_channel"},
		{"slack_remove_user", `{"channel": "C_SUPPORT", "user": "` + botUser + `"}`, "cant_kick_self"},
		{"slack_open_conversation", `{}`, "users_list_not_supplied"},
		{"slack_open_conversation", `{"users": "U_GONE"}`, "user_disabled"},
		{"slack_open_conversation", `{"users": "U_OPS", "prevent_creation": true}`, "channel_not_found"},
		{"slack_open_conversation", `{"channel": "C_SUPPORT"}`, "method_not_supported_for_channel_type"},
		{"slack_get_user", `{"user": "U_NOBODY"}`, "user_not_found"},
		{"slack_lookup_user", `{"email": "gone@example.test"}`, "users_not_found"},
	} {
		if reply := w.Try(call[0], "%s", call[1]); reply.Error != call[2] || len(w.Changes(w.Step())) > 0 {
			t.Errorf("%s %s: got %s and the changes %v, want %s", call[0], call[1], reply.Body, w.Changes(w.Step()), call[2])
		}
	}
	if event, emitted := w.Emitted(1); emitted {
		t.Errorf("a refused call emitted %s", event.Payload)
	}
}

func TestAChannelFromCreationToLeaving(t *testing.T) {
	w := twintest.New(t, workspace)
	id := w.Do("slack_create_channel", `{"name": "incident-7", "is_private": true}`).Get("channel.id")
	w.Expect(w.Do("slack_invite_users", `{"channel": %q, "users": "U_OPS,U_GONE,U_LEAD", "force": true}`, id), "channel.num_members", "3")
	w.Do("slack_remove_user", `{"channel": %q, "user": "U_LEAD"}`, id)
	expectIDs(t, w.Do("slack_list_members", `{"channel": %q}`, id), botUser+" U_OPS")
	w.Do("slack_leave_channel", `{"channel": %q}`, id)
	w.Expect(w.Try("slack_get_channel", `{"channel": %q}`, id), "error", "channel_not_found")
	w.Expect(w.Do("slack_leave_channel", `{"channel": "C_RANDOM"}`), "not_in_channel", "true")
}

func TestTheSamePeopleShareOneConversation(t *testing.T) {
	w := twintest.New(t, workspace)
	direct := w.Do("slack_post_message", `{"channel": "U_OPS", "text": "hello"}`).Get("channel")
	w.Expect(w.Do("slack_open_conversation", `{"users": "U_OPS"}`), "channel.id", direct, "channel.user", "U_OPS", "already_open", "true")
	group := w.Do("slack_open_conversation", `{"users": "U_OPS,U_LEAD"}`).Get("channel.id")
	w.Expect(w.Do("slack_open_conversation", `{"users": ["U_LEAD", "U_OPS"]}`), "channel.id", group, "channel.is_mpim", "true")
	expectIDs(t, w.Do("slack_list_channels", `{"types": "im,mpim"}`), direct+" "+group)
	w.Expect(w.Do("slack_open_conversation", `{"users": "U_PARTNER"}`), "channel.is_ext_shared", "true")
}

func TestUsers(t *testing.T) {
	w := twintest.New(t, workspace)
	expectIDs(t, w.Do("slack_list_users", `{}`), botUser+" U_OPS U_LEAD U_GONE")
	w.Expect(w.Do("slack_lookup_user", `{"email": "ops@EXAMPLE.test"}`), "user.id", "U_OPS")
	w.Expect(w.Do("slack_get_user", `{"user": "U_PARTNER"}`), "user.is_stranger", "true")
	me := w.Do("slack_test_auth", `{}`)
	w.Expect(w.Do("slack_get_user", `{"user": %q}`, me.Get("user_id")), "user.is_bot", "true", "user.profile.bot_id", me.Get("bot_id"))
}

func TestOtherPeopleAreNotBoundByTheBotsLimits(t *testing.T) {
	w := twintest.New(t, workspace)
	post := func(want string) {
		t.Helper()
		if got := w.Try("slack_post_message", `{"channel": "C_SECRET", "text": "hello"}`).Error; got != want {
			t.Fatalf("the error is %q, want %q", got, want)
		}
	}
	w.Expect(act(t, w, "ops", "slack_post_message", `{"channel": "C_SECRET", "text": "hello"}`), "message.user", "U_OPS", "message.bot_id", twintest.Absent)
	act(t, w, "newcomer", "slack_invite_users", `{"channel": "C_SECRET", "users": "`+botUser+`"}`)
	post("")
	act(t, w, "newcomer", "slack_archive_channel", `{"channel": "#secret"}`)
	post("is_archived")
	act(t, w, "newcomer", "slack_unarchive_channel", `{"channel": "C_SECRET"}`)
	post("")
	act(t, w, "newcomer", "slack_remove_user", `{"channel": "C_SECRET", "user": "`+botUser+`"}`)
	post("channel_not_found")
}
