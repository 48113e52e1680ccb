package slack

import "github.com/twincheck/twincheck/twins/internal/kit"

// pin has its message's ts for an id.
type pin struct {
	ID        string `json:"id"`
	Channel   string `json:"channel"`
	Created   int64  `json:"created"`
	CreatedBy string `json:"created_by"`
}

var (
	pins          = kit.NewTable("slack", "pins", func(p *pin) string { return p.ID })
	pinsByChannel = pins.Index(func(p *pin) string { return p.Channel })
)

type pinnedItem struct {
	Type      string       `json:"type"`
	Channel   string       `json:"channel"`
	Created   int64        `json:"created"`
	CreatedBy string       `json:"created_by"`
	Message   shownMessage `json:"message"`
}

func (p pin) item(tx *kit.Tx) pinnedItem {
	m, _ := messages.Get(tx, p.ID)
	return pinnedItem{"message", p.Channel, p.Created, p.CreatedBy, show(tx, m)}
}

type pinEvent struct {
	eventHead
	User      string     `json:"user"`
	ChannelID string     `json:"channel_id"`
	Item      pinnedItem `json:"item"`
}

func (e pinEvent) at(ts string) (string, any) {
	e.EventTS = ts
	return e.Type, e
}

func (args itemArguments) setPinned(tx *kit.Tx, pinned bool, eventType, ifUnchanged string) (success, error) {
	c, m, err := args.find(tx, "pins:write")
	p, was := pins.Get(tx, m.TS)
	switch {
	case err != nil:
		return success{}, err
	case c.IsArchived:
		return success{}, refuse("is_archived")
	case was == pinned:
		return success{}, refuse(ifUnchanged)
	case pinned:
		p = pin{m.TS, c.ID, tx.Now().Unix(), actingUser(tx)}
		pins.Put(tx, p)
	default:
		pins.Delete(tx, p.ID)
	}
	if c.IsMember {
		emit(tx, "pins:read", pinEvent{eventHead{Type: eventType}, actingUser(tx), c.ID, p.item(tx)}.at)
	}
	return succeeded, nil
}

var addPin = kit.Define(kit.Spec{
	Name:        "slack_add_pin",
	Description: "Pin a message to its Slack channel.",
	Routes:      method("pins.add"),
	Effect:      kit.Create,
}, func(tx *kit.Tx, args itemArguments) (success, error) {
	return args.setPinned(tx, true, "pin_added", "already_pinned")
})

var removePin = kit.Define(kit.Spec{
	Name:        "slack_remove_pin",
	Description: "Unpin a Slack message.",
	Routes:      method("pins.remove"),
	Effect:      kit.Delete,
}, func(tx *kit.Tx, args itemArguments) (success, error) {
	return args.setPinned(tx, false, "pin_removed", "no_pin")
})

type pinList struct {
	success
	Items []pinnedItem `json:"items"`
}

func (l pinList) IDs() []string {
	return collect(l.Items, func(item *pinnedItem) string { return item.Message.TS })
}

var listPins = kit.Define(kit.Spec{
	Name:        "slack_list_pins",
	Description: "List the messages pinned to a Slack channel that you are in.",
	Routes:      method("pins.list"),
	Effect:      kit.Read,
}, func(tx *kit.Tx, args channelArguments) (pinList, error) {
	if err := needScope(tx, "pins:read"); err != nil {
		return pinList{}, err
	}
	c, err := findChannel(tx, args.Channel)
	if err == nil && c.excludes(tx) {
		err = refuse("not_in_channel")
	}
	return pinList{succeeded, collect(pinsByChannel.All(tx, c.ID), func(p *pin) pinnedItem { return p.item(tx) })}, err
})
