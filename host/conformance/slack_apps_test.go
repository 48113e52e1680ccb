package conformance

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/slack-go/slack"
	"github.com/slack-go/slack/socketmode"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk/policy"
)

func slackModalSession(t *testing.T) *hosttest.Session {
	return hosttest.Start(t, "testdata/slack_modal.yaml", hosttest.WithVendorWebhookURL("slack", "socket"))
}

// awaitViewAnswer waits for the modal's last step, which follows the app's acknowledgement.
func awaitViewAnswer(t *testing.T, session *hosttest.Session) {
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		trace, err := session.Trace(t.Context())
		slackExpect(t, err, true)
		if slices.ContainsFunc(trace.Calls, func(call policy.Call) bool { return call.Operation == "slack_answer_view" }) {
			return
		}
	}
	t.Fatal("the submission was never answered")
}

func slackGoModal(t *testing.T, session *hosttest.Session) {
	api := slack.New(session.Env["SLACK_BOT_TOKEN"], slack.OptionAPIURL(session.Env["SLACK_API_URL"]), slack.OptionAppLevelToken(session.Env["SLACK_APP_TOKEN"]))
	client := socketmode.New(api)
	go client.RunContext(t.Context()) //nolint:errcheck // It ends with the test.
	plain := func(text string) *slack.TextBlockObject {
		return slack.NewTextBlockObject("plain_text", text, false, false)
	}
	modal := func(block slack.Block) slack.ModalViewRequest {
		return slack.ModalViewRequest{Type: slack.VTModal, Title: plain("Refund"), Submit: plain("Send"), Blocks: slack.Blocks{BlockSet: []slack.Block{block}}}
	}
	for {
		var event socketmode.Event
		select {
		case event = <-client.Events:
		case <-time.After(time.Minute):
			t.Fatal("no event came")
		}
		switch data := event.Data.(type) {
		case slack.SlashCommand:
			slackExpect(t, client.Ack(*event.Request, slack.Msg{Text: "One moment."}), data.Text == "5 € & more", data)
			_, _, _, err := api.SendMessage(data.ChannelID, slack.MsgOptionResponseURL(data.ResponseURL, "in_channel"), slack.MsgOptionText("Here.", false))
			slackExpect(t, err, true)
			_, err = api.OpenView(data.TriggerID, modal(slack.NewActionBlock("", slack.NewButtonBlockElement("more", "", plain("More")))))
			slackExpect(t, err, true)
		case slack.InteractionCallback:
			if data.Type == slack.InteractionTypeViewSubmission {
				err := client.Ack(*event.Request, slack.NewClearViewSubmissionResponse())
				slackExpect(t, err, data.View.State.Values["why"]["reason"].Value == "Duplicate", data.View.State)
				awaitViewAnswer(t, session)
				return
			}
			slackExpect(t, client.Ack(*event.Request), data.ActionCallback.BlockActions[0].ActionID == "more", data)
			_, err := api.UpdateView(modal(slack.NewDividerBlock()), "", data.View.Hash, data.View.ID)
			slackExpect(t, err, true)
			_, err = api.PushView(data.TriggerID, modal(slack.NewInputBlock("why", plain("Reason"), nil, slack.NewPlainTextInputBlockElement(nil, "reason"))))
			slackExpect(t, err, true)
		}
	}
}

func slackGoDirectory(t *testing.T, api *slack.Client) {
	profile, err := api.GetUserProfile(&slack.GetUserProfileParameters{UserID: "U_OPS"})
	slackExpect(t, err, profile != nil && profile.Email == "ops@example.test", profile)
	joined, _, err := api.GetConversationsForUser(&slack.GetConversationsForUserParameters{UserID: "U_OPS"})
	slackExpect(t, err, len(joined) == 1 && joined[0].ID == "C_SUPPORT", joined)
	team, err := api.GetTeamInfo()
	slackExpect(t, err, team != nil && team.Domain == "acme", team)
	bot, err := api.GetBotInfo(slack.GetBotInfoParameters{Bot: "B0TWINCHECK"})
	slackExpect(t, err, bot != nil && bot.UserID == "U0TWINCHECK", bot)
	groups, err := api.GetUserGroups()
	slackExpect(t, err, len(groups) == 1 && groups[0].Handle == "leads", groups)
	leads, err := api.GetUserGroupMembers(groups[0].ID)
	slackExpect(t, err, slices.Equal(leads, []string{"U_LEAD"}), leads)
	_, err = api.SetTopicOfConversation("C_SUPPORT", "Refunds")
	slackExpect(t, err, true)
	described, err := api.SetPurposeOfConversation("C_SUPPORT", "Help")
	slackExpect(t, err, described != nil && described.Topic.Value == "Refunds" && described.Purpose.Value == "Help", described)
	_, err = api.PublishViewContext(t.Context(), slack.PublishViewContextRequest{UserID: "U_OPS", View: slack.HomeTabViewRequest{
		Type: slack.VTHomeTab, Blocks: slack.Blocks{BlockSet: []slack.Block{slack.NewDividerBlock()}},
	}})
	slackExpect(t, err, true)
}

func slackGoThread(t *testing.T, api *slack.Client, start string) {
	const channel = "C_SUPPORT"
	_, ts, err := api.PostMessage(channel, slack.MsgOptionText("A thread", false))
	slackExpect(t, err, true)
	slackExpect(t, api.AddPin(channel, slack.NewRefToMessage(channel, ts)), true)
	pinned, _, err := api.ListPins(channel)
	slackExpect(t, err, len(pinned) == 1 && pinned[0].Message.Timestamp == ts, pinned)
	slackExpect(t, api.RemovePin(channel, slack.NewRefToMessage(channel, ts)), true)

	slackExpect(t, api.SetAssistantThreadsStatus(slack.AssistantThreadsSetStatusParameters{ChannelID: channel, ThreadTS: ts, Status: "is thinking"}), true)
	slackExpect(t, api.SetAssistantThreadsTitle(slack.AssistantThreadsSetTitleParameters{ChannelID: channel, ThreadTS: ts, Title: "Refund"}), true)
	slackExpect(t, api.SetAssistantThreadsSuggestedPrompts(slack.AssistantThreadsSetSuggestedPromptsParameters{
		ChannelID: channel, ThreadTS: ts, Prompts: []slack.AssistantThreadsPrompt{{Title: "Status", Message: "Is it out?"}},
	}), true)
	_, stream, err := api.StartStream(channel, slack.MsgOptionTS(ts), slack.MsgOptionRecipientTeamID("T0TWINCHECK"), slack.MsgOptionRecipientUserID("U_OPS"))
	slackExpect(t, err, true)
	_, _, err = api.AppendStream(channel, stream, slack.MsgOptionMarkdownText("Looking"))
	slackExpect(t, err, true)
	_, _, err = api.StopStream(channel, stream, slack.MsgOptionMarkdownText(" now."))
	slackExpect(t, err, true)

	const table = "a,b\n1,5 € & more\n"
	file, err := api.UploadFile(slack.UploadFileParameters{Channel: channel, ThreadTimestamp: ts, Filename: "a.csv", Content: table, FileSize: len(table)})
	slackExpect(t, err, true)
	info, _, _, err := api.GetFileInfo(file.ID, 0, 0)
	slackExpect(t, err, info != nil && info.Name == "a.csv", info)
	thread, _, _, err := api.GetConversationReplies(&slack.GetConversationRepliesParameters{ChannelID: channel, Timestamp: ts})
	slackExpect(t, err, len(thread) == 3 && thread[1].Text == "Looking now." && thread[2].Files[0].ID == file.ID, thread)

	now, _ := time.Parse(time.RFC3339, start)
	_, id, err := api.ScheduleMessage(channel, strconv.FormatInt(now.Add(time.Hour).Unix(), 10), slack.MsgOptionText("Later", false))
	slackExpect(t, err, true)
	waiting, _, err := api.GetScheduledMessages(&slack.GetScheduledMessagesParameters{Channel: channel})
	slackExpect(t, err, len(waiting) == 1 && waiting[0].ID == id, waiting)
	_, err = api.DeleteScheduledMessage(&slack.DeleteScheduledMessageParameters{Channel: channel, ScheduledMessageID: id})
	slackExpect(t, err, true)
}
