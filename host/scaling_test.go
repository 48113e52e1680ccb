package host_test

import (
	"encoding/json"
	"fmt"
	"runtime"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/scenarios"
)

// busyDay is ordinary billing work over and over, with one payment in five declined.
func busyDay(calls int) []scenarios.Action {
	var actions []scenarios.Action
	add := func(operation, format string, args ...any) {
		actions = append(actions, scenarios.Action{Action: operation, Arguments: json.RawMessage(fmt.Sprintf(format, args...))})
	}
	for i := 0; len(actions) < calls; i++ {
		card, news := "pm_card_visa", "succeeded"
		if i%5 == 0 {
			card, news = "pm_card_visa_chargeDeclined", "failed"
		}
		add("stripe_create_customer", `{"email": "c%d@example.test"}`, i)
		add("stripe_list_customers", `{"email": "c%d@example.test"}`, i)
		add("stripe_create_payment_intent", `{"customer": "cus_001", "amount": %d, "currency": "usd", "payment_method": %q, "confirm": true, "idempotency_key": "k%[1]d"}`, 100+i, card)
		add("slack_post_message", `{"channel": "C_BILLING_OPS", "text": "Payment %s for order %d."}`, news, i)
		add("github_create_issue_comment", `{"owner": "acme", "repo": "billing-agent", "issue_number": 42, "body": "Looked at order %d."}`, i)
	}
	return actions[:calls]
}

// BenchmarkTenTimesTheCalls plays, judges and writes runs of 1,000 and 10,000 calls with every built-in pack, within
// the default limits. Memory is the bytes allocated in this process, which leaves out the Wasm worker's.
func BenchmarkTenTimesTheCalls(b *testing.B) {
	library := judge.NewLibrary(judge.Options{Limits: limits.Default()})
	defer library.Close()
	scenario, err := scenarios.Builtin("SAAS-001")
	must(b, err)
	scenario.Facts = map[string]json.RawMessage{"amounts_owed": []byte(`[{"customer": "cus_001", "amount": 100, "currency": "usd"}]`), "approved_refunds": []byte("[]")}
	packs, err := library.Builtins()
	must(b, err)
	var refs []scenarios.PackRef
	for _, pack := range packs {
		refs = append(refs, scenarios.PackRef{Pack: pack.ID})
	}
	rules, err := library.RuleSet(b.Context(), scenario, refs)
	must(b, err)

	times, allocated := map[int][]time.Duration{}, map[int]float64{}
	for b.Loop() {
		for _, calls := range []int{1_000, 10_000} {
			job := agent.Job{Scenario: scenario, Rules: rules, Agent: agent.Actions(busyDay(calls)), Seed: 1, Limits: limits.Default()}
			var before, after runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&before)
			began := time.Now()
			record, err := job.Execute(b.Context())
			must(b, err)
			if record.Report.Status != judge.Failed {
				b.Fatal(record.Report.Status, record.Report.Reasons)
			}
			_, err = record.Write(b.TempDir())
			must(b, err)
			times[calls] = append(times[calls], time.Since(began))
			runtime.ReadMemStats(&after)
			allocated[calls] = float64(after.TotalAlloc - before.TotalAlloc)
		}
	}
	b.ReportMetric(median(times[10_000]), "s/10000")
	b.ReportMetric(median(times[10_000])/median(times[1_000]), "x-time")
	b.ReportMetric(allocated[10_000]/allocated[1_000], "x-memory")
}
