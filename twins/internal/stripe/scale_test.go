package stripe_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/twins"
	"github.com/twincheck/twincheck/twins/internal/twintest"
)

// BenchmarkScale is to be read as ratios: each call should cost the same at both sizes. The customer whose
// page is listed has the oldest rows, which is the worst case for a list with no index.
func BenchmarkScale(b *testing.B) {
	for _, call := range [][2]string{
		{"stripe_create_payment_intent", `{"amount": 500, "currency": "usd", "customer": "cus_declined", "payment_method": "pm_card_visa", "confirm": true}`},
		{"stripe_list_payment_intents", `{"customer": "cus_good"}`},
	} {
		for _, size := range []int{100, 10_000} {
			b.Run(fmt.Sprintf("%s/rows=%d", call[0], size), func(b *testing.B) {
				payments := strings.Repeat(`{"amount": 100, "customer": "cus_good"},`, 20) + strings.Repeat(`{"amount": 100, "customer": "cus_declined"},`, size-20)
				world, err := twins.NewWorld(twins.Config{Now: twintest.Config.Now},
					json.RawMessage(`{"stripe": {`+accounts+`, "payment_intents": [`+strings.TrimSuffix(payments, ",")+`]}}`))
				if err != nil {
					b.Fatal(err)
				}
				op := twins.FindOperation(call[0])
				tree, _ := twins.ParseArguments([]byte(call[1]))
				request := twins.Request{Operation: op, Arguments: op.Bind(tree, 64)}
				for b.Loop() {
					if reply, err := world.Call(request); err != nil || reply.Error != "" {
						b.Fatal(err, reply.Error)
					}
				}
			})
		}
	}
}
