package slack

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type profileArguments struct {
	User string   `json:"user" doc:"The user's id. By default, your own."`
	_    struct{} `ignored:"include_labels"`
}

type profileReply struct {
	success
	Profile profile `json:"profile"`

	user string
}

func (r profileReply) IDs() []string { return []string{r.user} }

var getProfile = kit.Define(kit.Spec{
	Name:        "slack_get_profile",
	Description: "Get a Slack user's name, title and email address.",
	Routes:      method("users.profile.get"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args profileArguments) (profileReply, error) {
	if err := needScope(tx, "users.profile:read"); err != nil {
		return profileReply{}, err
	}
	u, found := users.Get(tx, cmp.Or(args.User, botUserID))
	if !found {
		return profileReply{}, refuse("user_not_found")
	}
	return profileReply{succeeded, shownUser(tx, u).Profile, u.ID}, nil
})

type userChannelsArguments struct {
	User string `json:"user" doc:"The user's id. By default, your own."`
	listChannelsArguments
}

var listUserChannels = kit.Define(kit.Spec{
	Name:        "slack_list_user_channels",
	Description: "List the Slack channels that you, or another user, are in. Private ones show only if you are in them too.",
	Routes:      method("users.conversations"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args userChannelsArguments) (channelPage, error) {
	u, found := users.Get(tx, cmp.Or(args.User, botUserID))
	if !found {
		return channelPage{}, refuse("user_not_found")
	}
	return args.list(tx, "channels of "+u.ID, func(c *channel) bool { return isMember(tx, *c, u.ID) })
})

type teamArguments struct {
	Team string   `json:"team" doc:"A team's id. By default, your own."`
	_    struct{} `ignored:"include_slackbot_availability" unmodelled:"domain"`
}

type team struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Domain string `json:"domain"`
	URL    string `json:"url"`
}

type teamReply struct {
	success
	Team team `json:"team"`
}

func (r teamReply) IDs() []string { return []string{r.Team.ID} }

var getTeam = kit.Define(kit.Spec{
	Name:        "slack_get_team",
	Description: "Get the name of the Slack workspace, or of one that shares a channel with it.",
	Routes:      method("team.info"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args teamArguments) (teamReply, error) {
	if err := needScope(tx, "team:read"); err != nil {
		return teamReply{}, err
	}
	switch args.Team {
	case "", teamID:
		return teamReply{succeeded, team{teamID, teamName, teamDomain, teamURL}}, nil
	case otherTeamID:
		return teamReply{succeeded, team{otherTeamID, "Outsiders", "outsiders", "https://outsiders.slack.test/"}}, nil
	}
	return teamReply{}, refuse("team_not_found")
})

type botArguments struct {
	Bot string   `json:"bot" doc:"A message's bot_id."`
	_   struct{} `ignored:"team_id"`
}

type bot struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Deleted bool   `json:"deleted"`
	AppID   string `json:"app_id"`
	UserID  string `json:"user_id"`
}

type botReply struct {
	success
	Bot *bot `json:"bot,omitempty"`
}

var usersByBot = users.Index(func(u *user) string { return u.Profile.BotID })

func appOf(bot string) string { return "A" + bot[min(1, len(bot)):] }

var getBot = kit.Define(kit.Spec{
	Name:        "slack_get_bot",
	Description: "Find out which app and user a Slack bot_id belongs to.",
	Routes:      method("bots.info"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args botArguments) (botReply, error) {
	if err := needScope(tx, "users:read"); err != nil || args.Bot == "" {
		return botReply{success: succeeded}, err
	}
	u, found := usersByBot.Last(tx, args.Bot)
	if !found {
		return botReply{}, refuse("bot_not_found")
	}
	return botReply{succeeded, &bot{args.Bot, u.Name, u.Deleted, appOf(args.Bot), u.ID}}, nil
})

type usergroup struct {
	ID          string   `json:"id"`
	TeamID      string   `json:"team_id"`
	IsUsergroup bool     `json:"is_usergroup"`
	Handle      string   `json:"handle"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Users       []string `json:"users,omitzero"`
	UserCount   int      `json:"user_count"`
}

var usergroups = kit.NewTable("slack", "usergroups", func(g *usergroup) string { return g.ID })

type usergroupSeed struct {
	ID          string   `json:"id"`
	Handle      string   `json:"handle" arg:"required" doc:"What follows the @ in a mention."`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Users       []string `json:"users" doc:"Seeded users, by id or name."`
}

func (s usergroupSeed) plant(tx *kit.Tx, i int) error {
	g := usergroup{cmp.Or(s.ID, tx.NewID("S0", kit.Base36, 9)), teamID, true, s.Handle, cmp.Or(s.Name, s.Handle), s.Description, []string{}, len(s.Users)}
	if _, taken := usergroups.Get(tx, g.ID); taken {
		return kit.BadSeed(fmt.Sprintf("there is already a user group %q", g.ID), "usergroups", i, "id")
	}
	for j, name := range s.Users {
		member, err := seededUser(tx, name, "usergroups", i, "users", j)
		if err != nil {
			return err
		}
		g.Users = append(g.Users, member.ID)
	}
	usergroups.Put(tx, g)
	return nil
}

type listUsergroupsArguments struct {
	IncludeUsers bool     `json:"include_users" doc:"Include each group's members."`
	_            struct{} `ignored:"include_count,include_disabled,team_id"`
}

type usergroupList struct {
	success
	Usergroups []usergroup `json:"usergroups"`
}

func (l usergroupList) IDs() []string {
	return collect(l.Usergroups, func(g *usergroup) string { return g.ID })
}

var listUsergroups = kit.Define(kit.Spec{
	Name:        "slack_list_usergroups",
	Description: "List the workspace's user groups, such as @billing-leads.",
	Routes:      method("usergroups.list"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args listUsergroupsArguments) (usergroupList, error) {
	return usergroupList{succeeded, collect(slices.Collect(usergroups.Scan(tx, kit.Range{})), func(g **usergroup) usergroup {
		shown := **g
		if !args.IncludeUsers {
			shown.Users = nil
		}
		return shown
	})}, needScope(tx, "usergroups:read")
})

type usergroupArguments struct {
	Usergroup string   `json:"usergroup" arg:"required" doc:"The group's id."`
	_         struct{} `ignored:"include_disabled,team_id"`
}

type usergroupMembers struct {
	success
	Users []string `json:"users"`
}

func (m usergroupMembers) IDs() []string { return m.Users }

var listUsergroupMembers = kit.Define(kit.Spec{
	Name:        "slack_list_usergroup_members",
	Description: "List the user ids in a Slack user group.",
	Routes:      method("usergroups.users.list"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args usergroupArguments) (usergroupMembers, error) {
	if err := needScope(tx, "usergroups:read"); err != nil {
		return usergroupMembers{}, err
	}
	g, found := usergroups.Get(tx, args.Usergroup)
	if !found {
		return usergroupMembers{}, refuse("no_such_subteam")
	}
	return usergroupMembers{succeeded, g.Users}, nil
})
