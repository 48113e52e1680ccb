package slack

import (
	"regexp"
	"slices"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type reaction struct {
	Name  string   `json:"name"`
	Users []string `json:"users"`
	Count int      `json:"count"`
}

var emojiName = regexp.MustCompile(`^[a-z0-9_+'-]+(::skin-tone-[2-6])?$`)

// setReaction reports whether it changed anything. It copies what it changes, since rows are shared.
func (m *message) setReaction(name, user string, present bool) (changed bool) {
	all := slices.Clone(m.Reactions)
	at := slices.IndexFunc(all, func(r reaction) bool { return r.Name == name })
	if at < 0 {
		at, all = len(all), append(all, reaction{Name: name})
	}
	if slices.Contains(all[at].Users, user) == present {
		return false
	}
	who := slices.DeleteFunc(slices.Clone(all[at].Users), func(id string) bool { return id == user })
	if present {
		who = append(who, user)
	}
	all[at] = reaction{name, who, len(who)}
	m.Reactions = slices.DeleteFunc(all, func(r reaction) bool { return r.Count == 0 })
	return true
}

type itemArguments struct {
	channelArguments
	Timestamp string   `json:"timestamp" arg:"required" doc:"The message's ts, as text."`
	_         struct{} `ignored:"full" unmodelled:"file,file_comment"`
}

func (args itemArguments) find(tx *kit.Tx, scope string) (channel, message, error) {
	if err := needScope(tx, scope); err != nil {
		return channel{}, message{}, err
	}
	c, err := findChannel(tx, args.Channel)
	if err != nil {
		return c, message{}, err
	}
	if c.excludes(tx) {
		return c, message{}, refuse("not_in_channel")
	}
	if _, valid := parseStamp(args.Timestamp); !valid {
		return c, message{}, refuse("bad_timestamp")
	}
	m, err := findMessage(tx, c, args.Timestamp)
	return c, m, err
}

type reactionArguments struct {
	itemArguments
	Name string `json:"name" arg:"required" doc:"The emoji's name with no colons, such as white_check_mark."`
}

func (args reactionArguments) apply(tx *kit.Tx, present bool, eventType, ifUnchanged string) (success, error) {
	c, m, err := args.find(tx, "reactions:write")
	switch {
	case err != nil:
		return success{}, err
	case c.IsArchived:
		return success{}, refuse("is_archived")
	case !emojiName.MatchString(args.Name):
		return success{}, refuse("invalid_name")
	case !m.setReaction(args.Name, actingUser(tx), present):
		return success{}, refuse(ifUnchanged)
	}
	messages.Put(tx, m)
	if c.IsMember {
		emit(tx, "reactions:read", aboutReaction(eventType, m, args.Name, actingUser(tx)).at)
	}
	return succeeded, nil
}

var addReaction = kit.Define(kit.Spec{
	Name:        "slack_add_reaction",
	Description: "React to a Slack message with an emoji.",
	Routes:      method("reactions.add"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args reactionArguments) (success, error) {
	return args.apply(tx, true, "reaction_added", "already_reacted")
})

var removeReaction = kit.Define(kit.Spec{
	Name:        "slack_remove_reaction",
	Description: "Take back your reaction to a Slack message.",
	Routes:      method("reactions.remove"),
	Effect:      kit.Act,
}, func(tx *kit.Tx, args reactionArguments) (success, error) {
	return args.apply(tx, false, "reaction_removed", "no_reaction")
})

type reactedItem struct {
	success
	Type    string       `json:"type"`
	Channel string       `json:"channel"`
	Message shownMessage `json:"message"`
}

func (r reactedItem) IDs() []string { return []string{r.Message.TS} }

var getReactions = kit.Define(kit.Spec{
	Name:        "slack_get_reactions",
	Description: "Get a Slack message with its reactions, and who made each.",
	Routes:      method("reactions.get"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args itemArguments) (reactedItem, error) {
	c, m, err := args.find(tx, "reactions:read")
	return reactedItem{succeeded, "message", c.ID, show(tx, m)}, err
})
