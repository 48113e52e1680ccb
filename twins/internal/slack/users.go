package slack

import (
	"iter"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type user struct {
	ID           string  `json:"id"`
	TeamID       string  `json:"team_id"`
	Name         string  `json:"name"`
	RealName     string  `json:"real_name"`
	Deleted      bool    `json:"deleted"`
	IsBot        bool    `json:"is_bot"`
	IsAdmin      bool    `json:"is_admin"`
	IsOwner      bool    `json:"is_owner"`
	IsRestricted bool    `json:"is_restricted"`
	IsStranger   bool    `json:"is_stranger"`
	Profile      profile `json:"profile"`
}

type profile struct {
	RealName    string `json:"real_name"`
	DisplayName string `json:"display_name"`
	Title       string `json:"title,omitempty"`
	Email       string `json:"email,omitempty"`
	BotID       string `json:"bot_id,omitempty"`
}

func userID(u *user) string { return u.ID }

var (
	users        = kit.NewTable("slack", "users", userID)
	usersByName  = users.Index(func(u *user) string { return u.Name })
	usersByTeam  = users.Index(func(u *user) string { return u.TeamID })
	usersByEmail = users.Index(func(u *user) string { return strings.ToLower(u.Profile.Email) })
)

func newPerson(tx *kit.Tx, name string) user {
	return user{
		ID: tx.NewID("U0", kit.Base36, 9), TeamID: teamID, Name: name, RealName: name,
		Profile: profile{RealName: name, DisplayName: name},
	}
}

func userNamed(tx *kit.Tx, idOrName string) (user, bool) {
	if u, found := users.Get(tx, idOrName); found {
		return u, true
	}
	return usersByName.Last(tx, strings.TrimPrefix(idOrName, "@"))
}

// actingUser is the id of whoever makes this call. An actor that the workspace does not know joins it.
func actingUser(tx *kit.Tx) string {
	if byBot(tx) {
		return botUserID
	}
	return ensureUser(tx, tx.Actor())
}

func ensureUser(tx *kit.Tx, idOrName string) string {
	person, found := userNamed(tx, idOrName)
	if !found {
		person = newPerson(tx, idOrName)
		users.Put(tx, person)
	}
	return person.ID
}

func shownUser(tx *kit.Tx, u user) user {
	if needScope(tx, "users:read.email") != nil {
		u.Profile.Email = ""
	}
	return u
}

type userReply struct {
	success
	User user `json:"user"`
}

func (r userReply) IDs() []string { return []string{r.User.ID} }

type userPage struct {
	success
	Members []user  `json:"members"`
	End     pageEnd `json:"response_metadata"`
}

func (p userPage) IDs() []string { return collect(p.Members, userID) }

var listUsers = kit.Define(kit.Spec{
	Name:        "slack_list_users",
	Description: "List the workspace's users, bots and deactivated people included.",
	Routes:      method("users.list"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args pageArguments) (userPage, error) {
	if err := needScope(tx, "users:read"); err != nil {
		return userPage{}, err
	}
	rows, end, err := listing[user]{"users", userID, func(after string) iter.Seq[*user] {
		return usersByTeam.Scan(tx, teamID, kit.Range{After: after})
	}}.page(tx, args)
	return userPage{succeeded, collect(rows, func(u *user) user { return shownUser(tx, *u) }), end}, err
})

type userArguments struct {
	User string   `json:"user" arg:"required" doc:"The user's id."`
	_    struct{} `ignored:"include_locale"`
}

var getUser = kit.Define(kit.Spec{
	Name:        "slack_get_user",
	Description: "Get a Slack user's profile by id.",
	Routes:      method("users.info"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args userArguments) (userReply, error) {
	if err := needScope(tx, "users:read"); err != nil {
		return userReply{}, err
	}
	u, found := users.Get(tx, args.User)
	if !found {
		return userReply{}, refuse("user_not_found")
	}
	return userReply{succeeded, shownUser(tx, u)}, nil
})

type lookupArguments struct {
	Email string `json:"email" arg:"required" doc:"The address that the user has in this workspace."`
}

var lookupUser = kit.Define(kit.Spec{
	Name:        "slack_lookup_user",
	Description: "Find an active Slack user by email address.",
	Routes:      method("users.lookupByEmail"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args lookupArguments) (userReply, error) {
	if err := needScope(tx, "users:read.email"); err != nil {
		return userReply{}, err
	}
	for u := range usersByEmail.Scan(tx, strings.ToLower(args.Email), kit.Range{}) {
		if !u.Deleted && u.TeamID == teamID {
			return userReply{succeeded, *u}, nil
		}
	}
	return userReply{}, refuse("users_not_found")
})
