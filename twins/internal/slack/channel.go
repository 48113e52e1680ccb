package slack

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// channel is any conversation: a public or private channel, a direct message, or a group one.
type channel struct {
	ID          string  `json:"id"`
	Name        string  `json:"name,omitempty"`
	IsChannel   bool    `json:"is_channel"`
	IsIM        bool    `json:"is_im"`
	IsMPIM      bool    `json:"is_mpim"`
	IsPrivate   bool    `json:"is_private"`
	IsMember    bool    `json:"is_member"`
	IsArchived  bool    `json:"is_archived"`
	IsGeneral   bool    `json:"is_general"`
	IsShared    bool    `json:"is_shared"`
	IsExtShared bool    `json:"is_ext_shared"`
	IsReadOnly  bool    `json:"is_read_only,omitempty"`
	User        string  `json:"user,omitempty"`
	Created     int64   `json:"created"`
	Creator     string  `json:"creator,omitempty"`
	NumMembers  int     `json:"num_members"`
	Topic       caption `json:"topic"`
	Purpose     caption `json:"purpose"`
}

type caption struct {
	Value string `json:"value"`
}

func channelID(c *channel) string { return c.ID }

// kind is a type of conversation, with the names and scopes that go with it.
type kind struct {
	listedAs, inEvents   string
	read, history, write string
}

var (
	publicChannel  = kind{"public_channel", "channel", "channels:read", "channels:history", "channels:manage"}
	privateChannel = kind{"private_channel", "group", "groups:read", "groups:history", "groups:write"}
	groupMessage   = kind{"mpim", "mpim", "mpim:read", "mpim:history", "mpim:write"}
	directMessage  = kind{"im", "im", "im:read", "im:history", "im:write"}
	kinds          = []kind{publicChannel, privateChannel, groupMessage, directMessage}
)

func (c *channel) kind() kind {
	switch {
	case c.IsIM:
		return directMessage
	case c.IsMPIM:
		return groupMessage
	case c.IsPrivate:
		return privateChannel
	default:
		return publicChannel
	}
}

// excludes reports whether the caller is outside the channel. Other actors go wherever the scenario sends them.
func (c *channel) excludes(tx *kit.Tx) bool { return byBot(tx) && !c.IsMember }

func (c *channel) hiddenFrom(tx *kit.Tx) bool { return c.IsPrivate && c.excludes(tx) }

var (
	channels       = kit.NewTable("slack", "channels", channelID)
	channelsByName = channels.Index(func(c *channel) string { return c.Name })
	channelsByKind = channels.Index(func(c *channel) string { return c.kind().listedAs })
)

// findChannel answers alike for a wrong id and for a private channel that the bot is not in.
func findChannel(tx *kit.Tx, id string) (channel, error) {
	c, found := channels.Get(tx, id)
	if !found && !byBot(tx) {
		c, found = channelNamed(tx, id)
	}
	if !found || c.hiddenFrom(tx) {
		return channel{}, refuse("channel_not_found")
	}
	return c, nil
}

func channelNamed(tx *kit.Tx, idOrName string) (channel, bool) {
	if c, found := channels.Get(tx, idOrName); found {
		return c, true
	}
	return channelsByName.Last(tx, strings.TrimPrefix(idOrName, "#"))
}

// destination is where a post goes. Posting alone also takes a channel's name, or a user for a direct message.
func destination(tx *kit.Tx, name string) (channel, error) {
	if c, found := channelNamed(tx, name); found {
		return findChannel(tx, c.ID)
	}
	if u, found := userNamed(tx, name); found && (u.ID == name || strings.HasPrefix(name, "@")) && !u.Deleted {
		c, _, err := openWith(tx, []string{u.ID})
		return c, err
	}
	return channel{}, refuse("channel_not_found")
}

// conversation finds a direct or group message by who is in it.
type conversation struct {
	People  string `json:"people"`
	Channel string `json:"channel"`
}

var conversations = kit.NewHiddenTable("slack", "conversations", func(c *conversation) string { return c.People })

func participants(people []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(people)))
}

func conversationOf(tx *kit.Tx, people []string) (channel, bool) {
	known, _ := conversations.Get(tx, strings.Join(participants(people), ","))
	return channels.Get(tx, known.Channel)
}

// openWith finds or starts the caller's conversation with some other users.
func openWith(tx *kit.Tx, others []string) (c channel, existed bool, err error) {
	people := participants(append([]string{actingUser(tx)}, others...))
	if c, existed = conversationOf(tx, people); existed {
		return c, true, nil
	}
	var names []string
	c = channel{IsPrivate: true, Created: tx.Now().Unix()}
	for _, id := range people {
		person, found := users.Get(tx, id)
		if !found {
			return c, false, refuse("user_not_found")
		}
		if person.Deleted {
			return c, false, refuse("user_disabled")
		}
		names = append(names, person.Name)
		c.IsExtShared = c.IsExtShared || person.IsStranger
	}
	if c.IsShared = c.IsExtShared; len(people) > 2 {
		c.ID, c.IsMPIM, c.Name = tx.NewID("C0", kit.Base36, 9), true, "mpdm-"+strings.Join(names, "--")+"-1"
	} else {
		c.ID, c.IsIM, c.User = tx.NewID("D0", kit.Base36, 9), true, others[0]
		if c.User == botUserID {
			c.User = actingUser(tx)
		}
	}
	startConversation(tx, &c, people)
	return c, false, nil
}

func startConversation(tx *kit.Tx, c *channel, people []string) {
	for _, id := range people {
		setMember(tx, c, id, true)
	}
	conversations.Put(tx, conversation{strings.Join(participants(people), ","), c.ID})
}
