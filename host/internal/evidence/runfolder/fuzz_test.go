package runfolder_test

import (
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
)

// A trace that is accepted can be replayed to any step, and made into a pack's input or refused, without a panic.
func FuzzTrace(f *testing.F) {
	f.Add([]byte(`{"schema_version": "twincheck.trace.v1", "scenario": {"id": "x", "faults": [{"kind": "latency", "times": "always", "delay": "1s"}]},
"initial_state": {"sandbox": {"answers": []}, "stripe": {"refunds": [{"id": "re_1", "amount": 1}]}}, "calls": [
{"step": 1, "kind": "call", "changes": [{"kind": "updated", "collection": "stripe.refunds", "id": "re_1", "before": {"amount": 1}, "after": {"amount": 2}}]},
{"step": 2, "kind": "call", "changes": [{"kind": "created", "collection": "sandbox.answers", "id": "1", "before": null, "after": {"id": 1}},
{"kind": "deleted", "collection": "stripe.refunds", "id": "re_1", "before": {}, "after": null}]}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		played, err := runfolder.ParseTrace(data)
		if err != nil {
			return
		}
		for step := range len(played.Calls) + 1 {
			state, err := played.History().StateAt(step)
			if err == nil {
				_, err = runfolder.Encode(state)
			}
			if err != nil {
				t.Fatal(err)
			}
		}
		_, _ = played.History().Input()
	})
}
