package conformance

import (
	"encoding/json"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/slack-go/slack"

	"github.com/twincheck/twincheck/host/hosttest"
)

const slackWorkspace = "testdata/slack_workspace.yaml"

func slackClient(session *hosttest.Session) *slack.Client {
	return slack.New(session.Env["SLACK_BOT_TOKEN"], slack.OptionAPIURL(session.Env["SLACK_API_URL"]))
}

func slackExpect(t *testing.T, err error, holds bool, got ...any) {
	t.Helper()
	if err != nil || !holds {
		t.Fatalf("got %+v and the error %v", got, err)
	}
}

func TestSlackGoDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, slackWorkspace)
	slackGoUsers(t, slackClient(session))
	slackGoDirectory(t, slackClient(session))
	slackGoChannels(t, slackClient(session))
	slackGoMessages(t, slackClient(session))
	slackExpect(t, slack.PostWebhook(session.Env["SLACK_WEBHOOK_URL"], &slack.WebhookMessage{Text: "hello"}), true)
	slackGoThread(t, slackClient(session), session.Env["TWINCHECK_NOW"])
	modal := slackModalSession(t)
	slackGoModal(t, modal)
	requireEveryOperation(t, "slack", session, modal)

	trace, err := session.Trace(t.Context())
	calls, _ := json.Marshal(trace)
	secret := strings.TrimPrefix(session.Env["SLACK_BOT_TOKEN"], "xoxb-")
	slackExpect(t, err, !strings.Contains(string(calls), secret), "the token in the trace")
}

func slackGoUsers(t *testing.T, api *slack.Client) {
	me, err := api.AuthTest()
	slackExpect(t, err, true)
	bot, err := api.GetUserInfo(me.UserID)
	slackExpect(t, err, bot != nil && bot.IsBot && bot.Profile.BotID == me.BotID, bot)
	ops, err := api.GetUserByEmail("ops@example.test")
	slackExpect(t, err, ops != nil && ops.ID == "U_OPS", ops)
	all, err := api.GetUsers(slack.GetUsersOptionLimit(2))
	slackExpect(t, err, len(all) == 3, all)
}

func slackGoChannels(t *testing.T, api *slack.Client) {
	public, err := api.GetAllConversations(slack.GetConversationsOptionLimit(2))
	slackExpect(t, err, len(public) == 3 && !public[1].IsMember, public)
	shared, err := api.GetConversationInfo(&slack.GetConversationInfoInput{ChannelID: "C_SHARED"})
	slackExpect(t, err, shared != nil && shared.IsExtShared, shared)
	_, warning, _, err := api.JoinConversation("C_SUPPORT")
	slackExpect(t, err, warning == "already_in_channel", warning)
	wasOutside, err := api.LeaveConversation("C_SHARED")
	slackExpect(t, err, !wasOutside)
	direct, _, _, err := api.OpenConversation(&slack.OpenConversationParameters{Users: []string{"U_OPS"}, ReturnIM: true})
	slackExpect(t, err, direct != nil && direct.IsIM && direct.User == "U_OPS", direct)

	room, err := api.CreateConversation(slack.CreateConversationParams{ChannelName: "incident", IsPrivate: true})
	slackExpect(t, err, room != nil && room.IsPrivate, room)
	room, err = api.InviteUsersToConversation(room.ID, "U_OPS", "U_LEAD")
	slackExpect(t, err, room != nil && room.NumMembers == 3, room)
	slackExpect(t, api.KickUserFromConversation(room.ID, "U_LEAD"), true)
	members, next, err := api.GetUsersInConversation(&slack.GetUsersInConversationParameters{ChannelID: room.ID})
	slackExpect(t, err, len(members) == 2 && next == "", members)
	slackExpect(t, api.ArchiveConversation(room.ID), true)
}

func slackGoMessages(t *testing.T, api *slack.Client) {
	text := func(words string) slack.MsgOption { return slack.MsgOptionText(words, false) }
	channel, ts, err := api.PostMessage("#support", text("5 € & more; soon"),
		slack.MsgOptionBlocks(slack.NewSectionBlock(slack.NewTextBlockObject("mrkdwn", "*Refund*", false, false), nil, nil)),
		slack.MsgOptionAttachments(slack.Attachment{Text: "note"}),
		slack.MsgOptionMetadata(slack.SlackMetadata{EventType: "refund", EventPayload: map[string]any{"id": "re_1"}}))
	slackExpect(t, err, channel == "C_SUPPORT", channel)
	_, reply, err := api.PostMessage(channel, text("draft"), slack.MsgOptionTS(ts))
	slackExpect(t, err, reply > ts, reply)
	_, _, edited, err := api.UpdateMessage(channel, reply, text("final"))
	slackExpect(t, err, edited == "final", edited)
	thread, more, _, err := api.GetConversationReplies(&slack.GetConversationRepliesParameters{ChannelID: channel, Timestamp: ts})
	slackExpect(t, err, len(thread) == 2 && thread[1].Text == "final" && !more, thread)

	history, err := api.GetConversationHistory(&slack.GetConversationHistoryParameters{ChannelID: channel, Limit: 1, IncludeAllMetadata: true})
	slackExpect(t, err, history != nil && len(history.Messages) == 1 && history.HasMore, history)
	first := history.Messages[0]
	slackExpect(t, nil, first.Text == "5 € & more; soon" && first.ReplyCount == 1 && len(first.Blocks.BlockSet) == 1 &&
		len(first.Attachments) == 1 && first.Metadata.EventPayload["id"] == "re_1", first)

	item := slack.NewRefToMessage(channel, ts)
	slackExpect(t, api.AddReaction("eyes", item), true)
	reacted, err := api.GetReactions(item, slack.NewGetReactionsParameters())
	slackExpect(t, err, len(reacted.Reactions) == 1 && reacted.Reactions[0].Name == "eyes", reacted)
	slackExpect(t, api.RemoveReaction("eyes", item), true)
	link, err := api.GetPermalink(&slack.PermalinkParameters{Channel: channel, Ts: ts})
	slackExpect(t, err, strings.HasSuffix(link, "/archives/C_SUPPORT/p"+strings.Replace(ts, ".", "", 1)), link)
	ephemeral, err := api.PostEphemeral(channel, "U_OPS", text("only you"))
	slackExpect(t, err, ephemeral > reply, ephemeral)
	_, deleted, err := api.DeleteMessage(channel, reply)
	slackExpect(t, err, deleted == reply, deleted)
}

func TestSlackGoUnderstandsRefusalsAndFaults(t *testing.T) {
	session := hosttest.Start(t, slackWorkspace)
	post := func(api *slack.Client, channel string) error {
		_, _, err := api.PostMessage(channel, slack.MsgOptionText("hello", false))
		return err
	}
	refused := func(err error, code string) {
		t.Helper()
		refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
		slackExpect(t, nil, refusal.Err == code, err)
	}
	inject := func(fault string) {
		t.Helper()
		slackExpect(t, session.AddFault(t.Context(), json.RawMessage(`{"operation": ["slack_post_*"], `+fault+`}`)), true)
	}
	api := slackClient(session)
	refused(post(api, "C_RANDOM"), "not_in_channel")
	refused(post(api, "C_SECRET"), "channel_not_found")
	refused(post(slack.New("xoxb-wrong", slack.OptionAPIURL(session.Env["SLACK_API_URL"])), "C_SUPPORT"), "invalid_auth")
	_, err := api.GetEmoji()
	refused(err, "unknown_method")
	_, err = api.InviteUsersToConversation("C_SUPPORT", "U_OPS")
	refused(err, "already_in_channel")

	inject(`"kind": "error_after_commit"`)
	refused(post(api, "C_SUPPORT"), "fatal_error")
	inject(`"kind": "rate_limit", "retry_after": "7s"`)
	limited, _ := errors.AsType[*slack.RateLimitedError](post(api, "C_SUPPORT"))
	slackExpect(t, nil, limited != nil && limited.RetryAfter == 7*time.Second, limited)
	inject(`"kind": "error_before_commit"`)
	failed, _ := errors.AsType[slack.StatusCodeError](slack.PostWebhook(session.Env["SLACK_WEBHOOK_URL"], &slack.WebhookMessage{Text: "hello"}))
	slackExpect(t, nil, failed.Code == http.StatusInternalServerError, failed)
}

func TestSlackNodeDrivesEveryOperation(t *testing.T) {
	session := hosttest.Start(t, slackWorkspace)
	runNode(t, session.Environ(), "slack.mjs")
	modal := slackModalSession(t)
	runNode(t, modal.Environ(), "slack_modal.mjs")
	awaitViewAnswer(t, modal)
	requireEveryOperation(t, "slack", session, modal)
}
