package slack

import (
	"iter"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type membership struct {
	Channel string `json:"channel"`
	User    string `json:"user"`
}

func membershipKey(m *membership) string { return m.Channel + " " + m.User }

var (
	memberships          = kit.NewHiddenTable("slack", "memberships", membershipKey)
	membershipsByChannel = memberships.Index(func(m *membership) string { return m.Channel })
)

func isMember(tx *kit.Tx, c channel, user string) bool {
	_, found := memberships.Get(tx, membershipKey(&membership{c.ID, user}))
	return found
}

// setMember also stores the channel, whose is_member and num_members follow from its memberships.
func setMember(tx *kit.Tx, c *channel, user string, member bool) {
	if m := (membership{c.ID, user}); member {
		memberships.Put(tx, m)
	} else {
		memberships.Delete(tx, membershipKey(&m))
	}
	c.IsMember, c.NumMembers = isMember(tx, *c, botUserID), membershipsByChannel.Count(tx, c.ID)
	channels.Put(tx, *c)
}

func admit(tx *kit.Tx, c *channel, user, inviter string) {
	setMember(tx, c, user, true)
	if c.IsMember {
		emit(tx, c.kind().read, memberEvent("member_joined_channel", *c, user, inviter).at)
	}
}

func dismiss(tx *kit.Tx, c channel, user string) {
	setMember(tx, &c, user, false)
	if user == botUserID {
		emit(tx, c.kind().read, channelEvent{eventHead: eventHead{Type: c.kind().inEvents + "_left"}, Channel: c.ID, ActorID: actingUser(tx)}.at)
	} else if c.IsMember {
		emit(tx, c.kind().read, memberEvent("member_left_channel", c, user, "").at)
	}
}

type joined struct {
	channelReply
	Warning string       `json:"warning,omitempty"`
	Details *diagnostics `json:"response_metadata,omitempty"`
}

var joinChannel = kit.Define(kit.Spec{
	Name:        "slack_join_channel",
	Description: "Join a public Slack channel, so that you can post there and read it. A private one needs a member's invitation.",
	Routes:      method("conversations.join"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args channelArguments) (joined, error) {
	if err := needScope(tx, "channels:join"); err != nil {
		return joined{}, err
	}
	c, err := findChannel(tx, args.Channel)
	switch {
	case err != nil:
		return joined{}, err
	case c.IsPrivate:
		return joined{}, refuse("method_not_supported_for_channel_type")
	case c.IsArchived:
		return joined{}, refuse("is_archived")
	case isMember(tx, c, actingUser(tx)):
		const warning = "already_in_channel"
		return joined{channelReply{succeeded, c}, warning, &diagnostics{Warnings: []string{warning}}}, nil
	}
	admit(tx, &c, actingUser(tx), "")
	return joined{channelReply: channelReply{succeeded, c}}, nil
})

type left struct {
	success
	NotInChannel bool `json:"not_in_channel,omitempty"`
}

var leaveChannel = kit.Define(kit.Spec{
	Name:        "slack_leave_channel",
	Description: "Leave a Slack channel. You cannot get back into a private one without an invitation.",
	Routes:      method("conversations.leave"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args channelArguments) (left, error) {
	c, err := managedChannel(tx, args.Channel)
	switch {
	case err != nil:
		return left{}, err
	case c.IsArchived:
		return left{}, refuse("is_archived")
	case c.IsGeneral:
		return left{}, refuse("cant_leave_general")
	case !isMember(tx, c, actingUser(tx)):
		return left{succeeded, true}, nil
	}
	dismiss(tx, c, actingUser(tx))
	return left{success: succeeded}, nil
})

// hostedChannel finds a channel where the caller may invite or remove others.
func hostedChannel(tx *kit.Tx, id string) (channel, error) {
	c, err := managedChannel(tx, id)
	switch {
	case err != nil:
		return c, err
	case c.IsArchived:
		return c, refuse("is_archived")
	case c.excludes(tx):
		return c, refuse("not_in_channel")
	}
	return c, nil
}

type inviteArguments struct {
	channelArguments
	Users commaList `json:"users" arg:"required" doc:"The ids of the users to invite."`
	Force bool      `json:"force" doc:"Invite the valid users even if others in the list are not."`
}

type inviteFailure struct {
	OK    bool   `json:"ok"`
	User  string `json:"user"`
	Error string `json:"error"`
}

var inviteUsers = kit.Define(kit.Spec{
	Name:        "slack_invite_users",
	Description: "Add users to a Slack channel that you are in. If one of them cannot be added, none is.",
	Routes:      method("conversations.invite"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args inviteArguments) (channelReply, error) {
	c, err := hostedChannel(tx, args.Channel)
	if err != nil {
		return channelReply{}, err
	}
	if len(args.Users) == 0 {
		return channelReply{}, refuse("no_user")
	}
	var failures []inviteFailure
	invitees := participants(args.Users)
	for _, id := range invitees {
		if code := inviteObstacle(tx, c, id); code != "" {
			failures = append(failures, inviteFailure{User: id, Error: code})
		} else {
			admit(tx, &c, id, actingUser(tx))
		}
	}
	if len(failures) == 0 || (args.Force && len(failures) < len(invitees)) {
		return channelReply{succeeded, c}, nil
	}
	return channelReply{}, failure{Error: failures[0].Error, Errors: failures}.refusal()
})

func inviteObstacle(tx *kit.Tx, c channel, id string) string {
	switch person, found := users.Get(tx, id); {
	case !found:
		return "user_not_found"
	case id == actingUser(tx):
		return "cant_invite_self"
	case isMember(tx, c, id):
		return "already_in_channel"
	case person.Deleted || (person.IsStranger && !c.IsExtShared):
		return "cant_invite"
	}
	return ""
}

type removeUserArguments struct {
	channelArguments
	userArguments
}

var removeUser = kit.Define(kit.Spec{
	Name:        "slack_remove_user",
	Description: "Remove a user from a Slack channel that you are in.",
	Routes:      method("conversations.kick"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args removeUserArguments) (success, error) {
	c, err := hostedChannel(tx, args.Channel)
	switch _, found := users.Get(tx, args.User); {
	case err != nil:
		return success{}, err
	case !found:
		return success{}, refuse("user_not_found")
	case args.User == actingUser(tx):
		return success{}, refuse("cant_kick_self")
	case c.IsGeneral:
		return success{}, refuse("cant_kick_from_general")
	case !isMember(tx, c, args.User):
		return success{}, refuse("not_in_channel")
	}
	dismiss(tx, c, args.User)
	return succeeded, nil
})

type listMembersArguments struct {
	channelArguments
	pageArguments
}

type memberPage struct {
	success
	Members []string `json:"members"`
	End     pageEnd  `json:"response_metadata"`
}

func (p memberPage) IDs() []string { return p.Members }

var listMembers = kit.Define(kit.Spec{
	Name:        "slack_list_members",
	Description: "List the user ids of a Slack channel's members.",
	Routes:      method("conversations.members"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args listMembersArguments) (memberPage, error) {
	c, err := findChannel(tx, args.Channel)
	if err != nil {
		return memberPage{}, err
	}
	if err := needScope(tx, c.kind().read); err != nil {
		return memberPage{}, err
	}
	rows, end, err := listing[membership]{"members " + c.ID, membershipKey, func(after string) iter.Seq[*membership] {
		return membershipsByChannel.Scan(tx, c.ID, kit.Range{After: after})
	}}.page(tx, args.pageArguments)
	return memberPage{succeeded, collect(rows, func(m *membership) string { return m.User }), end}, err
})
