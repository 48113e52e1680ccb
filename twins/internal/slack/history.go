package slack

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

type historyArguments struct {
	channelArguments
	Oldest             string `json:"oldest" doc:"Only messages after this ts or Unix time."`
	Latest             string `json:"latest" doc:"Only messages before this ts or Unix time."`
	Inclusive          bool   `json:"inclusive" doc:"Include messages at exactly oldest or latest."`
	IncludeAllMetadata bool   `json:"include_all_metadata" doc:"Include each message's metadata.event_payload."`
	pageArguments
}

type messagePage struct {
	success
	Messages []shownMessage `json:"messages"`
	HasMore  bool           `json:"has_more"`
	End      pageEnd        `json:"response_metadata"`
}

func (p messagePage) IDs() []string {
	return collect(p.Messages, func(m *shownMessage) string { return m.TS })
}

// window is a span of time that includes both its ends.
type window struct{ from, to stamp }

const unbounded stamp = math.MaxInt64

func (args historyArguments) window() (window, error) {
	oldest, valid := parseStamp(cmp.Or(args.Oldest, "0"))
	if !valid {
		return window{}, refuse("invalid_ts_oldest")
	}
	latest, valid := parseStamp(cmp.Or(args.Latest, "0"))
	if !valid {
		return window{}, refuse("invalid_ts_latest")
	}
	latest = cmp.Or(latest, unbounded)
	if args.Inclusive {
		return window{oldest, latest}, nil
	}
	return window{oldest + 1, latest - 1}, nil
}

func (m *message) stamp() stamp {
	at, _ := parseStamp(m.TS)
	return at
}

// scan yields an index's messages inside the window. The index is in time order, so it finds the start by bisection.
func (w window) scan(tx *kit.Tx, index *kit.Index[message], value string, r kit.Range) iter.Seq[*message] {
	if r.After == "" && (!r.NewestFirst || w.to < unbounded-1) {
		outside := sort.Search(index.Count(tx, value), func(i int) bool {
			m, _ := index.Nth(tx, value, i)
			return (r.NewestFirst && m.stamp() > w.to) || (!r.NewestFirst && m.stamp() >= w.from)
		})
		if !r.NewestFirst {
			outside--
		}
		neighbour, _ := index.Nth(tx, value, outside)
		r.After = neighbour.ID
	}
	return func(yield func(*message) bool) {
		for m := range index.Scan(tx, value, r) {
			if at := m.stamp(); at < w.from || at > w.to || !yield(m) {
				return
			}
		}
	}
}

func (args historyArguments) open(tx *kit.Tx) (channel, window, error) {
	c, err := findChannel(tx, args.Channel)
	if err != nil {
		return c, window{}, err
	}
	if err := needScope(tx, c.kind().history); err != nil {
		return c, window{}, err
	}
	if c.excludes(tx) {
		return c, window{}, refuse("not_in_channel")
	}
	w, err := args.window()
	return c, w, err
}

func (args historyArguments) reply(tx *kit.Tx, rows []message, end pageEnd) messagePage {
	return messagePage{succeeded, collect(rows, func(m *message) shownMessage {
		if m.Metadata != nil && !args.IncludeAllMetadata {
			m.Metadata = &metadata{EventType: m.Metadata.EventType}
		}
		return show(tx, *m)
	}), end.NextCursor != "", end}
}

var listMessages = kit.Define(kit.Spec{
	Name:        "slack_list_messages",
	Description: "Read the history of a Slack channel that you are in, newest first. Thread replies are left out: see slack_list_replies.",
	Routes:      method("conversations.history"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args historyArguments) (messagePage, error) {
	c, w, err := args.open(tx)
	if err != nil {
		return messagePage{}, err
	}
	// Given oldest alone, Slack pages forward from it, though each page is still newest first.
	forward := w.from > 1 && args.Latest == ""
	rows, end, err := listing[message]{"history " + c.ID, messageID, func(after string) iter.Seq[*message] {
		return w.scan(tx, timelines, c.ID, kit.Range{After: after, NewestFirst: !forward})
	}}.page(tx, args.pageArguments)
	if forward {
		slices.Reverse(rows)
	}
	return args.reply(tx, rows, end), err
})

type repliesArguments struct {
	historyArguments
	TS string `json:"ts" arg:"required" doc:"The ts of the thread's first message."`
}

var listReplies = kit.Define(kit.Spec{
	Name:        "slack_list_replies",
	Description: "Read a Slack thread, oldest first. Every page starts with the message that began it.",
	Routes:      method("conversations.replies"),
	Effect:      kit.List,
}, func(tx *kit.Tx, args repliesArguments) (messagePage, error) {
	c, w, err := args.open(tx)
	if err != nil {
		return messagePage{}, err
	}
	parent, err := findMessage(tx, c, args.TS)
	if err != nil {
		return messagePage{}, refuse("thread_not_found")
	}
	args.Limit = cmp.Or(args.Limit, largestLimit)
	rows, end, err := listing[message]{"replies " + parent.TS, messageID, func(after string) iter.Seq[*message] {
		return w.scan(tx, threads, parent.TS, kit.Range{After: after})
	}}.page(tx, args.pageArguments)
	return args.reply(tx, append([]message{parent}, rows...), end), err
})
