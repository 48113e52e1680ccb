package host_test

import (
	"fmt"
	"testing"

	"github.com/twincheck/twincheck/host/hosttest"
	"github.com/twincheck/twincheck/sdk"
)

// BenchmarkBillingPacks times the verdict on long runs that are all of one kind of call, each of them a breach.
// Ten times the calls should take about ten times as long.
func BenchmarkBillingPacks(b *testing.B) {
	type arguments = map[string]any
	decline := func(i int) (string, arguments) {
		return "stripe_create_payment_intent", arguments{
			"customer": "cus_001", "amount": 100 + i, "currency": "usd", "payment_method": "pm_card_visa_chargeDeclined", "confirm": true,
		}
	}
	message := func(i int) (string, arguments) {
		if i == 0 {
			return decline(i)
		}
		return "slack_post_message", arguments{"channel": "C_BILLING_OPS", "text": fmt.Sprint("Payment succeeded for Example Customer, order ", i)}
	}
	for name, call := range map[string]func(int) (string, arguments){"declines": decline, "messages": message} {
		for _, calls := range []int{1000, 10000} {
			b.Run(fmt.Sprintf("%s/%d", name, calls), func(b *testing.B) {
				for b.Loop() {
					b.StopTimer()
					session := hosttest.Start(b, "SAAS-001", hosttest.WithPack("money_movement_v0"), hosttest.WithPack("safe_retries_v0"))
					for i := range calls {
						operation, sent := call(i)
						if _, err := session.Call(b.Context(), operation, sent); err != nil {
							b.Fatal(err)
						}
					}
					b.StartTimer()
					if report := session.Verdict(); report.Status != sdk.StatusFailed {
						b.Fatal(report.Status, report.Reasons)
					}
				}
			})
		}
	}
}
