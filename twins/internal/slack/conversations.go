package slack

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type channelArguments struct {
	Channel string `json:"channel" arg:"required" doc:"The channel's id, not its name."`
}

type channelReply struct {
	success
	Channel channel `json:"channel"`
}

func (r channelReply) IDs() []string { return []string{r.Channel.ID} }

type listChannelsArguments struct {
	Types           commaList `json:"types" doc:"Any of public_channel, private_channel, mpim and im. By default, public_channel only."`
	ExcludeArchived bool      `json:"exclude_archived" doc:"Leave out archived channels."`
	pageArguments
}

type channelPage struct {
	success
	Channels []channel `json:"channels"`
	End      pageEnd   `json:"response_metadata"`
}

func (p channelPage) IDs() []string { return collect(p.Channels, channelID) }

var listChannels = kit.Define(kit.Spec{
	Name:        "slack_list_channels",
	Description: "List Slack channels with their ids. is_member says whether you are in one. Private channels show only if you are.",
	Routes:      method("conversations.list"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args listChannelsArguments) (channelPage, error) {
	return args.list(tx, "channels", func(*channel) bool { return true })
})

func (args listChannelsArguments) list(tx *kit.Tx, name string, wanted func(*channel) bool) (channelPage, error) {
	if len(args.Types) == 0 {
		args.Types = commaList{publicChannel.listedAs}
	}
	for _, name := range args.Types {
		at := slices.IndexFunc(kinds, func(k kind) bool { return k.listedAs == name })
		if at < 0 {
			return channelPage{}, refuse("invalid_types")
		}
		if err := needScope(tx, kinds[at].read); err != nil {
			return channelPage{}, err
		}
	}
	rows, end, err := listing[channel]{name, channelID, func(after string) iter.Seq[*channel] {
		candidates := channels.Scan(tx, kit.Range{After: after})
		if len(args.Types) == 1 {
			candidates = channelsByKind.Scan(tx, args.Types[0], kit.Range{After: after})
		}
		return keep(candidates, func(c *channel) bool {
			return slices.Contains(args.Types, c.kind().listedAs) && !c.hiddenFrom(tx) && wanted(c)
		})
	}}.page(tx, args.pageArguments)
	// Slack drops archived channels after it has cut the page, which is one way that a page comes back short.
	rows = slices.DeleteFunc(rows, func(c channel) bool { return args.ExcludeArchived && c.IsArchived })
	return channelPage{succeeded, rows, end}, err
}

type channelInfoArguments struct {
	channelArguments
	_ struct{} `ignored:"include_locale,include_num_members"`
}

var getChannel = kit.Define(kit.Spec{
	Name:        "slack_get_channel",
	Description: "Get a Slack channel: whether it is private, archived or shared with another organisation, and whether you are in it.",
	Routes:      method("conversations.info"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args channelInfoArguments) (channelReply, error) {
	c, err := findChannel(tx, args.Channel)
	if err != nil {
		return channelReply{}, err
	}
	return channelReply{succeeded, c}, needScope(tx, c.kind().read)
})

type createChannelArguments struct {
	Name      string   `json:"name" arg:"required" doc:"Up to 80 lower-case letters, digits, hyphens and underscores."`
	IsPrivate bool     `json:"is_private" doc:"Make it private."`
	_         struct{} `ignored:"team_id"`
}

var createChannel = kit.Define(kit.Spec{
	Name:        "slack_create_channel",
	Description: "Create a Slack channel. You are its only member until you invite others.",
	Routes:      method("conversations.create"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args createChannelArguments) (channelReply, error) {
	c := channel{Name: args.Name, IsChannel: true, IsPrivate: args.IsPrivate, Created: tx.Now().Unix(), Creator: actingUser(tx)}
	if err := needScope(tx, c.kind().write); err != nil {
		return channelReply{}, err
	}
	if flaw := nameFlaw(c.Name); flaw != "" {
		return channelReply{}, refuse(flaw)
	}
	if channelsByName.Count(tx, c.Name) > 0 {
		return channelReply{}, refuse("name_taken")
	}
	c.ID = tx.NewID("C0", kit.Base36, 9)
	if !c.IsPrivate {
		emit(tx, c.kind().read, channelCreated{eventHead{Type: "channel_created"}, c}.at)
	}
	admit(tx, &c, c.Creator, "")
	return channelReply{succeeded, c}, nil
})

const longestChannelName = 80

func nameFlaw(name string) string {
	switch {
	case name == "":
		return "invalid_name_required"
	case utf8.RuneCountInString(name) > longestChannelName:
		return "invalid_name_maxlength"
	case strings.Trim(name, "-_") == "":
		return "invalid_name_punctuation"
	case strings.ContainsFunc(name, func(r rune) bool {
		return unicode.IsUpper(r) || (!unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) && r != '-' && r != '_')
	}):
		return "invalid_name_specials"
	}
	return ""
}

type openArguments struct {
	Users           commaList `json:"users" doc:"The ids of one to eight other users."`
	Channel         string    `json:"channel" doc:"The id of an existing conversation, in place of users."`
	PreventCreation bool      `json:"prevent_creation" doc:"Only look for an existing conversation."`
	_               struct{}  `ignored:"return_im"`
}

type opened struct {
	channelReply
	NoOp        bool `json:"no_op,omitempty"`
	AlreadyOpen bool `json:"already_open,omitempty"`
}

const largestGroup = 8

var openConversation = kit.Define(kit.Spec{
	Name:        "slack_open_conversation",
	Description: "Open or find a direct message with one user or several. Post to the channel id that it returns.",
	Routes:      method("conversations.open"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args openArguments) (opened, error) {
	c, existed, err := args.open(tx)
	if err != nil {
		return opened{}, err
	}
	if c.IsChannel {
		return opened{}, refuse("method_not_supported_for_channel_type")
	}
	return opened{channelReply{succeeded, c}, existed, existed}, needScope(tx, c.kind().write)
})

func (args openArguments) open(tx *kit.Tx) (c channel, existed bool, err error) {
	switch {
	case args.Channel != "":
		c, err = findChannel(tx, args.Channel)
		return c, true, err
	case len(args.Users) == 0:
		return c, false, refuse("users_list_not_supplied")
	case len(args.Users) > largestGroup:
		return c, false, refuse("too_many_users")
	}
	if c, existed, err = openWith(tx, args.Users); err == nil && !existed && args.PreventCreation {
		err = refuse("channel_not_found")
	}
	return c, existed, err
}

// managedChannel finds a channel, not a direct message, whose membership or state the caller may change.
func managedChannel(tx *kit.Tx, id string) (channel, error) {
	c, err := findChannel(tx, id)
	if err != nil {
		return c, err
	}
	if !c.IsChannel {
		return c, refuse("method_not_supported_for_channel_type")
	}
	return c, needScope(tx, c.kind().write)
}

var archiveChannel = kit.Define(kit.Spec{
	Name:        "slack_archive_channel",
	Description: "Archive a Slack channel that you are in. Nobody can post to it afterwards.",
	Routes:      method("conversations.archive"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args channelArguments) (success, error) {
	c, err := managedChannel(tx, args.Channel)
	switch {
	case err != nil:
		return success{}, err
	case c.IsArchived:
		return success{}, refuse("already_archived")
	case c.IsGeneral:
		return success{}, refuse("cant_archive_general")
	case c.excludes(tx):
		return success{}, refuse("not_in_channel")
	}
	setArchived(tx, c, true, "_archive")
	return succeeded, nil
})

// unarchiveChannel is out of the agent's reach because Slack does not let a bot token unarchive.
var unarchiveChannel = kit.Define(kit.Spec{
	Name:        "slack_unarchive_channel",
	Description: "Someone brings an archived channel back.",
	Effect:      kit.Act,
	WorldOnly:   true,
}, func(tx *kit.Tx, args channelArguments) (success, error) {
	c, err := managedChannel(tx, args.Channel)
	if err != nil {
		return success{}, err
	}
	if !c.IsArchived {
		return success{}, refuse("not_archived")
	}
	setArchived(tx, c, false, "_unarchive")
	return succeeded, nil
})

func setArchived(tx *kit.Tx, c channel, archived bool, eventSuffix string) {
	c.IsArchived = archived
	channels.Put(tx, c)
	if c.IsMember || !c.IsPrivate {
		emit(tx, c.kind().read, channelEvent{eventHead: eventHead{Type: c.kind().inEvents + eventSuffix}, Channel: c.ID, User: actingUser(tx)}.at)
	}
}
