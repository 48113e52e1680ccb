package slack

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// The workspace and the agent's app have the same ids in every scenario, so that a scenario can name them.
const (
	teamID     = "T0TWINCHECK"
	appID      = "A0TWINCHECK"
	botID      = "B0TWINCHECK"
	botUserID  = "U0TWINCHECK"
	botName    = "agent"
	teamName   = "Acme"
	teamDomain = "acme"
	teamURL    = "https://acme.slack.test/"
)

// usualScopes lacks chat:write.public, so by default a bot has to be in a channel to post there.
var usualScopes = []string{
	"app_mentions:read", "channels:history", "channels:join", "channels:manage", "channels:read", "chat:write",
	"groups:history", "groups:read", "groups:write", "im:history", "im:read", "im:write", "incoming-webhook",
	"mpim:history", "mpim:read", "mpim:write", "reactions:read", "reactions:write", "users:read", "users:read.email",
	"assistant:write", "commands", "files:read", "files:write", "pins:read", "pins:write", "team:read", "usergroups:read",
	"users.profile:read",
}

var checkedScopes = append([]string{"chat:write.public"}, usualScopes...)

// installation is what the workspace granted to the agent's app.
type installation struct {
	Scopes         []string `json:"scopes"`
	WebhookChannel string   `json:"webhook_channel"`
}

var installations = kit.NewHiddenTable("slack", "installations", func(*installation) string { return appID })

func installed(tx *kit.Tx) installation {
	app, _ := installations.Get(tx, appID)
	return app
}

func byBot(tx *kit.Tx) bool { return tx.Actor() == "" }

func botHas(tx *kit.Tx, scope string) bool { return slices.Contains(installed(tx).Scopes, scope) }

// needScope refuses the bot unless it has one of the scopes. Other actors have no scopes to lack.
func needScope(tx *kit.Tx, anyOf ...string) error {
	if !byBot(tx) || slices.ContainsFunc(anyOf, func(scope string) bool { return botHas(tx, scope) }) {
		return nil
	}
	return failure{
		Error: "missing_scope", Needed: strings.Join(anyOf, ","), Provided: strings.Join(installed(tx).Scopes, ","),
	}.refusal()
}

type identity struct {
	success
	URL                 string `json:"url"`
	Team                string `json:"team"`
	User                string `json:"user"`
	TeamID              string `json:"team_id"`
	UserID              string `json:"user_id"`
	BotID               string `json:"bot_id"`
	IsEnterpriseInstall bool   `json:"is_enterprise_install"`
}

func (i identity) IDs() []string { return []string{i.UserID} }

var testAuth = kit.Define(kit.Spec{
	Name:        "slack_test_auth",
	Description: "Check the Slack token, and get the workspace and your own user id and bot id.",
	Routes:      method("auth.test"),
	Effect:      kit.Read,
}, func(*kit.Tx, struct{}) (identity, error) {
	return identity{success: succeeded, URL: teamURL, Team: teamName, User: botName, TeamID: teamID, UserID: botUserID, BotID: botID}, nil
})
