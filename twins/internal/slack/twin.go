// Package slack is the Slack twin: one workspace, as a bot token sees it through the Web API.
package slack

import (
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Twin is the Slack twin.
var Twin = kit.Register(&kit.Twin{
	Name:  "slack",
	Title: "Slack",
	Operations: []*kit.Operation{
		testAuth,
		postMessage, updateMessage, deleteMessage, postEphemeral, getPermalink, postWebhook,
		listMessages, listReplies,
		listChannels, getChannel, createChannel, openConversation, archiveChannel, unarchiveChannel,
		joinChannel, leaveChannel, inviteUsers, removeUser, listMembers,
		listUsers, getUser, lookupUser,
		addReaction, removeReaction, getReactions,
		setChannelTopic, setChannelPurpose, convertChannel, addPin, removePin, listPins,
		getProfile, listUserChannels, getTeam, getBot, listUsergroups, listUsergroupMembers,
		createFile, uploadFile, shareFile, getFile,
		createScheduledMessage, deleteScheduledMessage, listScheduledMessages,
		startStream, appendStream, stopStream, setThreadStatus, setThreadTitle, setThreadPrompts,
		clickButton, sendCommand, respond, answerCommand,
		openView, pushView, updateView, publishView, submitView, closeView, answerView,
		openConnection,
	},
	Seeder:     kit.Seeds(seed),
	Reading:    kit.Reading{Coerce: true, EmbeddedJSON: true, Unmodelled: []string{asUser}},
	ClockHooks: map[string]func(*kit.Tx, string){scheduleHook: postScheduled},
	Explain:    explain,
	Around:     announceScopes,
	Wire:       wire,
	Webhooks:   webhooks,
})

// method gives the routes of a Web API method. Slack takes any method by POST or GET.
func method(name string) []string { return []string{"POST /api/" + name, "GET /api/" + name} }

// success is the part that every successful reply shares.
type success struct {
	OK bool `json:"ok"`
}

func (success) IDs() []string { return nil }

var succeeded = success{OK: true}

func announceScopes(tx *kit.Tx, _ *kit.Operation, _ kit.Arguments, handle func() (kit.Result, error)) (kit.Result, error) {
	tx.SetHeader("X-OAuth-Scopes", strings.Join(installed(tx).Scopes, ","))
	return handle()
}
