package stripeimport_test

import (
	"os"
	"testing"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/author/stripeimport"
)

func FuzzAnyHistoryThatIsReadCanBeJudged(f *testing.F) {
	for _, name := range []string{"testdata/2018.json", "testdata/current.json"} {
		data, err := os.ReadFile(name)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Add([]byte(`{"id": "evt_1", "object": "event", "type": "charge.refunded", "request": "req_1", "data": {"object": {"id": "ch_1", "object": "charge", "amount_refunded": 5}}}`))
	f.Add([]byte(`{"id": "evt_1", "object": "event", "request": "req_1"}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if input, _, err := stripeimport.History([]stripeimport.File{{Name: "events.json", Data: data}}); err == nil {
			if _, err := engine.NewInput(input); err != nil {
				t.Error(err)
			}
		}
	})
}
