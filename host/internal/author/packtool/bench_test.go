package packtool_test

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
)

const examplePack = "../../../testdata/acme/acme_refunds"

const busyScenario = `
id: BUSY
policy_packs: []
initial_state:
  slack:
    channels: [{id: C_BILLING, name: billing, is_member: true}]
events: [{type: task, prompt: Charge each new customer and refund a part.}]
goals: [{id: charged, description: Someone was charged., holds: "count(input.state.stripe.payment_intents) > 0"}]
`

// busyRun makes about so many calls: it takes payments, one in four of them declined, refunds them and reports each.
func busyRun(b *testing.B, calls int) *trace.Trace {
	scenario := must(scenarios.Parse("busy.yaml", []byte(busyScenario), limits.Default().Files()))
	job := agent.Job{Scenario: scenario, Limits: limits.Default(), Agent: agent.Script(func(transport runners.Transport) error {
		call := func(operation, format string, args ...any) string {
			var reply struct{ ID string }
			_ = json.Unmarshal(must(transport(operation, fmt.Appendf(nil, format, args...))).Body, &reply) // A refusal has no id.
			return reply.ID
		}
		call(scenarios.GetTask, "{}")
		for i := range calls/4 - 1 {
			card, news := "pm_card_visa", "Refunded 1.00 USD to"
			if i%4 == 0 {
				card, news = "pm_card_chargeDeclined", "Payment failed for"
			}
			customer := call("stripe_create_customer", `{"email": "customer%d@example.test"}`, i)
			payment := call("stripe_create_payment_intent", `{"customer": %q, "amount": 9000, "currency": "usd", "payment_method": %q, "confirm": true}`, customer, card)
			call("stripe_create_refund", `{"payment_intent": %q, "amount": 100}`, payment)
			call("slack_post_message", `{"channel": "C_BILLING", "text": "%s %s."}`, news, customer)
		}
		return nil
	})}
	played := must(job.Play(b.Context()))
	if refunds := len(must(played.History().StateAt(len(played.Calls)))["stripe"]["refunds"]); refunds < calls/6 {
		b.Fatalf("%d calls made only %d refunds", calls, refunds)
	}
	return played
}

func timed(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkTenTimesTheCalls reports what 10,000 calls cost over 1,000, under the default limits.
func BenchmarkTenTimesTheCalls(b *testing.B) {
	library := judge.NewLibrary(judge.Options{})
	defer library.Close()
	small, large := busyRun(b, 1_000), busyRun(b, 10_000)
	sets := map[string][]scenarios.PackRef{"partner": {{Pack: examplePack}}}
	for _, pack := range must(library.Builtins()) {
		sets["every built-in pack"] = append(sets["every built-in pack"], scenarios.PackRef{Pack: pack.ID})
	}
	for name, packs := range sets {
		b.Run(name, func(b *testing.B) {
			rules := must(library.RuleSet(b.Context(), small.Scenario, packs))
			judging := func(played *trace.Trace, times int) float64 {
				return timed(func() {
					for range times {
						if report := rules.Judge(b.Context(), played); report.Status == judge.Error {
							b.Fatal(report.Reasons)
						}
					}
				}) / float64(times)
			}
			var ratios, seconds []float64
			for b.Loop() {
				seconds = append(seconds, judging(large, 1))
				ratios = append(ratios, seconds[len(seconds)-1]/judging(small, 5))
			}
			b.ReportMetric(median(ratios), "x-1000-calls")
			b.ReportMetric(median(seconds), "s/10000-calls")
		})
	}
}

// BenchmarkWasmCache reports what a Go module costs to compile, over what it costs to read from the disk cache.
func BenchmarkWasmCache(b *testing.B) {
	dir := b.TempDir()
	build := exec.Command("go", "build", "-o", filepath.Join(dir, "rule.wasm"), "../../judge/testdata/guest")
	build.Env = append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm")
	must(build.Output())
	manifest := "{id: acme, version: 1, modules: [rule.wasm], policies: [{id: over_cap, severity: low, description: Too much.}]}"
	must(0, os.WriteFile(filepath.Join(dir, "pack.yaml"), []byte(manifest), 0o644))
	load := func() {
		library := judge.NewLibrary(judge.Options{})
		defer library.Close()
		must(library.RuleSet(b.Context(), &scenarios.Scenario{}, []scenarios.PackRef{{Pack: dir}}))
	}
	var ratios []float64
	for b.Loop() {
		b.Setenv("TWINCHECK_CACHE_DIR", b.TempDir())
		ratios = append(ratios, timed(load)/timed(load))
	}
	b.ReportMetric(median(ratios), "x-cached")
}
