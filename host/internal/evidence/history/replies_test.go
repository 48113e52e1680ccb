package history_test

import (
	"encoding/json"
	"maps"
	"math"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/sdk/policy"
)

func TestAShortenedReplyComesBackWhole(t *testing.T) {
	const long = "long enough that naming the object which holds it is shorter than writing it out once more"
	names := rapid.SampledFrom([]string{"a", "b", "c", "$object", "$without", "$$", "created_step"})
	values := rapid.SampledFrom([]any{nil, 1.5, long, "shop.orders/o1", []any{"a"}, map[string]any{"$object": "shop.orders/o1"}})
	rapid.Check(t, func(t *rapid.T) {
		draw := func(label string) map[string]any {
			object := map[string]any{"id": "o1", "note": long}
			maps.Copy(object, rapid.MapOf(names, values).Draw(t, label))
			return object
		}
		sent := map[string]any{"data": []any{draw("first"), draw("second")}}
		update := policy.Change{Kind: policy.Updated, Collection: "shop.orders", ID: "o1", Before: policy.Evidence(draw("before")), After: policy.Evidence(draw("after"))}
		run := history.Run{
			InitialState: policy.State{"shop": {"orders": {policy.Evidence(draw("seeded"))}}},
			Calls:        []policy.Call{{Step: 1}, {Step: 2, Changes: []policy.Change{update}}},
		}
		how := history.Shortening{LeaveOut: func(_, _ string) bool { return false }, Room: math.MaxInt}
		short := run.NewIndex().Shorten(1, policy.Evidence(sent), how)
		for how.Room = len(short) - 1; how.Room > 0; how.Room /= 2 {
			if cut := run.NewIndex().Shorten(1, policy.Evidence(sent), how); cut != nil {
				t.Fatalf("with room for %d bytes: %s", how.Room, cut)
			}
		}
		run.Replies = []policy.Reply{{Step: 1, Body: short}, {Step: 2, SameAs: 1}}
		whole, err := run.WholeReplies(func(step int) bool { return step == 2 })
		var got map[string]any
		if err != nil || len(whole) != 1 || json.Unmarshal(whole[0].Body, &got) != nil {
			t.Fatal(whole, err)
		}
		if diff := cmp.Diff(sent, got); diff != "" {
			t.Fatalf("%s\n%s", short, diff)
		}
	})
}
