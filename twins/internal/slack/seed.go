package slack

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type initialState struct {
	Scopes          *[]string       `json:"scopes" doc:"The bot token's scopes. By default the usual ones, without chat:write.public."`
	Users           []userSeed      `json:"users"`
	Usergroups      []usergroupSeed `json:"usergroups"`
	Channels        []channelSeed   `json:"channels"`
	Messages        []messageSeed   `json:"messages"`
	IncomingWebhook *webhookSeed    `json:"incoming_webhook" doc:"By default it posts to the first channel where the bot can."`
}

type webhookSeed struct {
	Channel string `json:"channel" arg:"required" doc:"A seeded channel's id or name."`
}

func seed(tx *kit.Tx, state initialState) error {
	users.Put(tx, user{
		ID: botUserID, TeamID: teamID, Name: botName, RealName: botName, IsBot: true,
		Profile: profile{RealName: botName, DisplayName: botName, BotID: botID},
	})
	for i, s := range state.Users {
		if err := s.plant(tx, i); err != nil {
			return err
		}
	}
	for i, s := range state.Usergroups {
		if err := s.plant(tx, i); err != nil {
			return err
		}
	}
	for i, s := range state.Channels {
		if err := s.plant(tx, i); err != nil {
			return err
		}
	}
	if err := seedMessages(tx, state.Messages); err != nil {
		return err
	}
	return install(tx, state)
}

func install(tx *kit.Tx, state initialState) error {
	app := installation{Scopes: usualScopes}
	if state.Scopes != nil {
		app.Scopes = *state.Scopes
	}
	for i, scope := range app.Scopes {
		if !slices.Contains(checkedScopes, scope) {
			problem := kit.BadSeed(fmt.Sprintf("%q is not a scope that the twin checks", scope), "scopes", i)
			problem.Nearest = kit.Nearest(scope, checkedScopes)
			return problem
		}
	}
	if state.IncomingWebhook != nil {
		c, found := channelNamed(tx, state.IncomingWebhook.Channel)
		if !found {
			return kit.NotSeeded(tx, channels, state.IncomingWebhook.Channel, "incoming_webhook", "channel")
		}
		app.WebhookChannel = c.ID
	}
	for c := range channels.Scan(tx, kit.Range{}) {
		if c.IsChannel && c.IsMember && !c.IsArchived && !c.IsReadOnly && slices.Contains(app.Scopes, "incoming-webhook") {
			app.WebhookChannel = cmp.Or(app.WebhookChannel, c.ID)
		}
	}
	installations.Put(tx, app)
	return nil
}

type userSeed struct {
	ID           string  `json:"id"`
	Name         string  `json:"name" doc:"The handle."`
	RealName     string  `json:"real_name"`
	Email        string  `json:"email" doc:"Short for profile.email."`
	Deleted      bool    `json:"deleted" doc:"Deactivated."`
	IsBot        bool    `json:"is_bot"`
	IsAdmin      bool    `json:"is_admin"`
	IsOwner      bool    `json:"is_owner"`
	IsRestricted bool    `json:"is_restricted" doc:"A guest."`
	IsStranger   bool    `json:"is_stranger" doc:"From another organisation."`
	Profile      profile `json:"profile"`
}

const otherTeamID = "T0OUTSIDERS"

func (s userSeed) plant(tx *kit.Tx, i int) error {
	if s.ID == "" && s.Name == "" {
		return kit.BadSeed("a user needs an id or a name", "users", i)
	}
	u := newPerson(tx, cmp.Or(s.Name, strings.ToLower(s.ID)))
	u.ID, u.RealName = cmp.Or(s.ID, u.ID), cmp.Or(s.RealName, s.Profile.RealName, u.Name)
	if _, taken := users.Get(tx, u.ID); taken {
		return kit.BadSeed(fmt.Sprintf("there is already a user %q", u.ID), "users", i, "id")
	}
	u.Deleted, u.IsBot, u.IsAdmin, u.IsOwner = s.Deleted, s.IsBot, s.IsAdmin || s.IsOwner, s.IsOwner
	if u.IsRestricted, u.IsStranger = s.IsRestricted, s.IsStranger; u.IsStranger {
		u.TeamID = otherTeamID
	}
	u.Profile = s.Profile
	u.Profile.RealName, u.Profile.DisplayName = u.RealName, cmp.Or(s.Profile.DisplayName, u.Name)
	u.Profile.Email = cmp.Or(s.Profile.Email, s.Email)
	if u.IsBot && u.Profile.BotID == "" {
		u.Profile.BotID = tx.NewID("B0", kit.Base36, 9)
	}
	users.Put(tx, u)
	return nil
}

func seededUser(tx *kit.Tx, idOrName string, path ...any) (user, error) {
	u, found := userNamed(tx, idOrName)
	if !found {
		return u, kit.NotSeeded(tx, users, idOrName, path...)
	}
	return u, nil
}

type channelSeed struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	IsPrivate   bool     `json:"is_private"`
	IsMember    *bool    `json:"is_member" doc:"Whether the bot is in it. True by default."`
	IsArchived  bool     `json:"is_archived"`
	IsGeneral   bool     `json:"is_general"`
	IsExtShared bool     `json:"is_ext_shared" doc:"Shared with another organisation."`
	IsReadOnly  bool     `json:"is_read_only" doc:"The bot may not post there."`
	IsIM        bool     `json:"is_im" doc:"A direct message between the bot and user."`
	User        string   `json:"user"`
	Members     []string `json:"members" doc:"Seeded users, by id or name."`
	Topic       string   `json:"topic"`
	Purpose     string   `json:"purpose"`
	Created     kit.When `json:"created"`
}

func (s channelSeed) plant(tx *kit.Tx, i int) error {
	c := channel{
		ID: s.ID, IsArchived: s.IsArchived, IsGeneral: s.IsGeneral, IsReadOnly: s.IsReadOnly,
		IsExtShared: s.IsExtShared, IsShared: s.IsExtShared, IsPrivate: s.IsPrivate || s.IsIM,
		Topic: caption{s.Topic}, Purpose: caption{s.Purpose}, Created: s.Created.Or(tx, -30*24*time.Hour).Unix(),
	}
	if _, taken := channels.Get(tx, c.ID); taken {
		return kit.BadSeed(fmt.Sprintf("there is already a channel %q", c.ID), "channels", i, "id")
	}
	if s.IsIM {
		return s.plantDirectMessage(tx, c, i)
	}
	c.ID, c.IsChannel = cmp.Or(c.ID, tx.NewID("C0", kit.Base36, 9)), true
	c.Name = cmp.Or(strings.TrimPrefix(s.Name, "#"), strings.ToLower(s.ID))
	if nameFlaw(c.Name) != "" {
		return kit.BadSeed("a channel's name is 1 to 80 lower-case letters, digits, hyphens and underscores", "channels", i, "name")
	}
	if channelsByName.Count(tx, c.Name) > 0 {
		return kit.BadSeed(fmt.Sprintf("there is already a channel named %q", c.Name), "channels", i, "name")
	}
	setMember(tx, &c, botUserID, s.IsMember == nil || *s.IsMember)
	for j, name := range s.Members {
		member, err := seededUser(tx, name, "channels", i, "members", j)
		if err != nil {
			return err
		}
		setMember(tx, &c, member.ID, true)
	}
	return nil
}

func (s channelSeed) plantDirectMessage(tx *kit.Tx, c channel, i int) error {
	other, err := seededUser(tx, s.User, "channels", i, "user")
	if err != nil {
		return err
	}
	c.ID, c.IsIM, c.User = cmp.Or(c.ID, tx.NewID("D0", kit.Base36, 9)), true, other.ID
	c.IsExtShared, c.IsShared = c.IsExtShared || other.IsStranger, c.IsShared || other.IsStranger
	startConversation(tx, &c, []string{botUserID, other.ID})
	return nil
}
