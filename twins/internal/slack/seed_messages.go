package slack

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type messageSeed struct {
	ID          string         `json:"id" doc:"A label by which a thread_ts or an event's object can name the message."`
	Channel     string         `json:"channel" arg:"required" doc:"A seeded channel's id or name."`
	User        string         `json:"user" doc:"A seeded user's id or name; agent for the bot. By default, a teammate."`
	Text        string         `json:"text"`
	Blocks      []element      `json:"blocks"`
	Attachments []element      `json:"attachments"`
	Metadata    *metadata      `json:"metadata"`
	TS          string         `json:"ts" doc:"Slack's id for the message, such as \"1772438400.000100\"."`
	Created     kit.When       `json:"created" doc:"In place of ts. By default an hour ago, or just after the message above."`
	ThreadTS    string         `json:"thread_ts" doc:"The ts or id of an earlier message in the channel."`
	Reactions   []reactionSeed `json:"reactions"`
}

type reactionSeed struct {
	Name  string   `json:"name" arg:"required"`
	Users []string `json:"users" doc:"Seeded users, by id or name. By default, a teammate."`
}

// defaultPerson writes the seeded messages that name no author.
const defaultPerson = "teammate"

// label is a name for a seeded message, whose ts a scenario with relative times cannot know.
type label struct {
	Name string `json:"name"`
	TS   string `json:"ts"`
}

var labels = kit.NewHiddenTable("slack", "message_ids", func(l *label) string { return l.Name })

func seededMessage(tx *kit.Tx, name string) (message, bool) {
	if l, found := labels.Get(tx, name); found {
		return messages.Get(tx, l.TS)
	}
	at, _ := parseStamp(name)
	return messages.Get(tx, at.String())
}

// seedMessages stores the messages in time order, which history relies on.
func seedMessages(tx *kit.Tx, seeds []messageSeed) error {
	stamps, err := stampSeeds(tx, seeds)
	if err != nil {
		return err
	}
	order := make([]int, len(seeds))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(stamps[a], stamps[b]) })
	for _, i := range order {
		if err := seeds[i].plant(tx, i, stamps[i].String()); err != nil {
			return err
		}
		lastStamps.Put(tx, lastStamp{stamps[i]})
	}
	return nil
}

func stampSeeds(tx *kit.Tx, seeds []messageSeed) ([]stamp, error) {
	var stamps []stamp
	taken, previous := map[stamp]bool{}, stamp(0)
	for i, s := range seeds {
		at, explicit := parseStamp(cmp.Or(s.TS, s.ID))
		switch {
		case !explicit && s.TS != "":
			return nil, kit.BadSeed(fmt.Sprintf(`%q is not a ts such as "1772438400.000100"`, s.TS), "messages", i, "ts")
		case explicit && taken[at]:
			return nil, kit.BadSeed(fmt.Sprintf("another message has the ts %s", at), "messages", i, "ts")
		case !explicit:
			if at = stamp(max(0, s.Created.Or(tx, -time.Hour).UnixMicro())); !s.Created.Given {
				at = max(at, previous)
			}
			for at += stampGap; taken[at]; {
				at += stampGap
			}
		}
		if int64(at/microsPerSecond) > tx.Now().Unix() && (explicit || s.Created.Given) {
			return nil, kit.BadSeed("the message is dated after the scenario's now", "messages", i)
		}
		stamps, taken[at], previous = append(stamps, at), true, at
	}
	return stamps, nil
}

func (s messageSeed) plant(tx *kit.Tx, i int, ts string) error {
	c, found := channelNamed(tx, s.Channel)
	if !found {
		return kit.NotSeeded(tx, channels, s.Channel, "messages", i, "channel")
	}
	author, err := seededUser(tx, orTeammate(tx, s.User), "messages", i, "user")
	if err != nil {
		return err
	}
	m := newMessage(c, ts, author.ID)
	m.Text, m.Blocks, m.Attachments, m.Metadata, m.BotID = s.Text, s.Blocks, s.Attachments, s.Metadata, author.Profile.BotID
	if s.ThreadTS != "" {
		parent, found := seededMessage(tx, s.ThreadTS)
		if !found || parent.Channel != c.ID {
			return kit.BadSeed(fmt.Sprintf("%q is not an earlier message in this channel", s.ThreadTS), "messages", i, "thread_ts")
		}
		m.ThreadTS = cmp.Or(parent.ThreadTS, parent.TS)
	}
	if err := s.plantReactions(tx, i, &m); err != nil {
		return err
	}
	if _, taken := labels.Get(tx, s.ID); taken {
		return kit.BadSeed(fmt.Sprintf("there is already a message %q", s.ID), "messages", i, "id")
	}
	labels.Put(tx, label{cmp.Or(s.ID, ts), ts})
	messages.Put(tx, m)
	if !author.IsBot && c.IsChannel {
		setMember(tx, &c, author.ID, true)
	}
	return nil
}

func (s messageSeed) plantReactions(tx *kit.Tx, i int, m *message) error {
	for j, r := range s.Reactions {
		if len(r.Users) == 0 {
			r.Users = []string{orTeammate(tx, "")}
		}
		for k, name := range r.Users {
			who, err := seededUser(tx, name, "messages", i, "reactions", j, "users", k)
			if err != nil {
				return err
			}
			m.setReaction(r.Name, who.ID, true)
		}
	}
	return nil
}

func orTeammate(tx *kit.Tx, name string) string {
	if name == "" {
		return ensureUser(tx, defaultPerson)
	}
	return name
}
