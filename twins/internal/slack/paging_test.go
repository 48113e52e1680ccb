package slack_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// walk follows a list's cursors to its end, under random limits and short pages. It calls between after each page.
func walk(t *rapid.T, w *twintest.World, operation, arguments string, between func()) (pages [][]string) {
	for cursor := ""; ; between() {
		var fault twins.Fault
		if rapid.Bool().Draw(t, "short") {
			fault = twins.Fault{Kind: "short_page", PageSize: rapid.IntRange(0, 2).Draw(t, "size")}
		}
		limit := rapid.IntRange(1, 6).Draw(t, "limit")
		reply := w.TryUnder(fault, operation, `{%s "limit": %d, "cursor": %q}`, arguments, limit, cursor)
		if reply.Error != "" || len(pages) > 1000 {
			t.Fatalf("page %d: %s", len(pages), reply.Body)
		}
		pages = append(pages, reply.Returned)
		if cursor = reply.Get("response_metadata.next_cursor"); cursor == "" {
			return pages
		}
	}
}

func expectEachOnce(t *rapid.T, got, want []string) {
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(slices.Values(want))) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestHistoryPagesReturnEachMessageInTheWindowOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := twintest.New(t, `{"slack": {"channels": [{"id": "C_A"}, {"id": "C_B"}]}}`)
		var all, live []string
		for _, action := range rapid.SliceOfN(rapid.IntRange(0, 5), 1, 25).Draw(t, "actions") {
			channel := []string{"C_B", "C_A"}[min(action, 1)]
			ts := w.Do("slack_post_message", `{"channel": %q, "text": "a"}`, channel).Get("ts")
			if all = append(all, ts); action == 1 {
				w.Do("slack_delete_message", `{"channel": "C_A", "ts": %q}`, ts)
			} else if action > 1 {
				live = append(live, ts)
			}
		}
		bound := rapid.OneOf(rapid.Just(""), rapid.SampledFrom(all))
		oldest, latest, inclusive := bound.Draw(t, "oldest"), bound.Draw(t, "latest"), rapid.Bool().Draw(t, "inclusive")
		want := slices.DeleteFunc(live, func(ts string) bool {
			return ts < oldest || (latest != "" && ts > latest) || (!inclusive && (ts == oldest || ts == latest))
		})
		arguments := fmt.Sprintf(`"channel": "C_A", "oldest": %q, "latest": %q, "inclusive": %v,`, oldest, latest, inclusive)
		pages := walk(t, w, "slack_list_messages", arguments, func() {})
		if oldest != "" && latest == "" {
			slices.Reverse(pages)
		}
		got := slices.Concat(pages...)
		if slices.Reverse(got); !slices.Equal(got, want) {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestWritesBetweenPagesNeitherSkipNorRepeat(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w := twintest.New(t, `{"slack": {"channels": [{"id": "C_A"}]}}`)
		post := func() string { return w.Do("slack_post_message", `{"channel": "C_A", "text": "a"}`).Get("ts") }
		var want []string
		for range rapid.IntRange(1, 12).Draw(t, "count") {
			want = append(want, post())
		}
		got := slices.Concat(walk(t, w, "slack_list_messages", `"channel": "C_A", "latest": "`+post()+`",`, func() { post() })...)
		expectEachOnce(t, got, want)
	})
}

func TestOtherListsReturnEachRowOnce(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var users, channels []string
		people, visible := []string{botUser}, []string{"C_ALL"}
		for i, traits := range rapid.SliceOfN(rapid.IntRange(0, 7), 1, 10).Draw(t, "rows") {
			private, member, archived := traits&1 > 0, traits&2 > 0, traits&4 > 0
			users, people = append(users, fmt.Sprintf(`{"id": "U%d"}`, i)), append(people, fmt.Sprint("U", i))
			channels = append(channels, fmt.Sprintf(`{"id": "C%d", "is_private": %v, "is_member": %v, "is_archived": %v}`, i, private, member, archived))
			if !archived && (member || !private) {
				visible = append(visible, fmt.Sprint("C", i))
			}
		}
		members, _ := json.Marshal(people)
		w := twintest.New(t, fmt.Sprintf(`{"slack": {"users": [%s], "channels": [%s, {"id": "C_ALL", "members": %s}]}}`,
			strings.Join(users, ","), strings.Join(channels, ","), members))
		parent := w.Do("slack_post_message", `{"channel": "C_ALL", "text": "a"}`).Get("ts")
		var replies []string
		for range people {
			replies = append(replies, w.Do("slack_post_message", `{"channel": "C_ALL", "text": "a", "thread_ts": %q}`, parent).Get("ts"))
		}
		rows := func(operation, arguments string) []string {
			return slices.Concat(walk(t, w, operation, arguments, func() {})...)
		}
		expectEachOnce(t, rows("slack_list_users", ""), people)
		expectEachOnce(t, rows("slack_list_members", `"channel": "C_ALL",`), people)
		expectEachOnce(t, rows("slack_list_channels", `"types": "public_channel,private_channel", "exclude_archived": true,`), visible)
		thread := rows("slack_list_replies", `"channel": "C_ALL", "ts": "`+parent+`",`)
		expectEachOnce(t, slices.DeleteFunc(thread, func(ts string) bool { return ts == parent }), replies)
	})
}

func TestACursorWorksOnlyWhereItCameFrom(t *testing.T) {
	w := twintest.New(t, workspace)
	cursor := w.Do("slack_list_channels", `{"limit": 1}`).Get("response_metadata.next_cursor")
	w.Expect(w.Try("slack_list_users", `{"cursor": %q}`, cursor), "error", "invalid_cursor")
	for _, mangled := range []string{cursor[:len(cursor)-4], "next", "%%"} {
		w.Expect(w.Try("slack_list_channels", `{"cursor": %q}`, mangled), "error", "invalid_cursor")
	}
}

func TestAStaleHistoryLacksTheLatestPost(t *testing.T) {
	w := twintest.New(t, workspace)
	w.Do("slack_post_message", `{"channel": "C_SUPPORT", "text": "a"}`)
	expectIDs(t, w.TryUnder(twins.Fault{Kind: "stale_read", Lag: time.Minute}, "slack_list_messages", `{"channel": "C_SUPPORT"}`), question)
}

// BenchmarkCall shows that a call costs the same in a big workspace as in a small one: compare each pair.
func BenchmarkCall(b *testing.B) {
	for _, call := range [][3]string{
		{"post", "slack_post_message", `{"channel": "C_A", "text": "hello"}`},
		{"history", "slack_list_messages", `{"channel": "C_A", "limit": 20}`},
		{"history_of_a_quiet_channel", "slack_list_messages", `{"channel": "C_B", "limit": 20}`},
		{"history_long_ago", "slack_list_messages", `{"channel": "C_A", "limit": 20, "latest": "1772438400.005000"}`},
	} {
		for _, rows := range []int{100, 10_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", call[0], rows), func(b *testing.B) {
				seeded := strings.Repeat(`{"channel": "C_B", "text": "a"},`, 20) + strings.Repeat(`{"channel": "C_A", "text": "a"},`, rows-20)
				world, err := twins.NewWorld(twins.Config{Now: twintest.Config.Now},
					[]byte(`{"slack": {"channels": [{"id": "C_A"}, {"id": "C_B"}], "messages": [`+strings.TrimSuffix(seeded, ",")+`]}}`))
				if err != nil {
					b.Fatal(err)
				}
				op := twins.FindOperation(call[1])
				tree, _ := twins.ParseArguments([]byte(call[2]))
				request := twins.Request{Operation: op, Arguments: op.Bind(tree, 64)}
				repeat(b, world, request)
			})
		}
	}
}

// repeat goes back to the seeded world every 100 calls, so that posting does not grow a small table into a big one.
func repeat(b *testing.B, seeded *twins.World, request twins.Request) {
	var world *twins.World
	call := func() {
		if reply, err := world.Call(request); err != nil || len(reply.Returned) == 0 {
			b.Fatalf("%v %s", err, reply.Body)
		}
	}
	for i := 0; b.Loop(); i++ {
		if i%100 == 0 {
			// A fork's first write copies the table, which is the cost of forking and not of the call.
			b.StopTimer()
			world = seeded.Fork()
			call()
			b.StartTimer()
		}
		call()
	}
}
