package servertest

import (
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkStoredThroughput has 64 sessions create customers over HTTP, in turn on a server without a store and
// on one with, and reports the second's share of the first's throughput. The target on SQLite is 0.2.
func BenchmarkStoredThroughput(b *testing.B) {
	const sessions, callsEach = 64, 100
	servers := []*server{serve(b), serveStored(b)}
	spent, rounds := make([]time.Duration, len(servers)), 0
	for ; b.Loop(); rounds++ {
		for i, s := range servers {
			loads := newLoads(s, "plain", sessions)
			var failures atomic.Int64
			began := time.Now()
			everyLoad(loads, func(l *load) {
				for range callsEach {
					if s.send(l.Env["STRIPE_API_KEY"], "POST /v1/customers", "name=Example&email=billing@acme.test").status != 200 {
						failures.Add(1)
					}
				}
			})
			if spent[i] += time.Since(began); failures.Load() > 0 {
				b.Fatalf("%d calls failed", failures.Load())
			}
		}
	}
	calls := float64(rounds * sessions * callsEach)
	b.ReportMetric(calls/spent[0].Seconds(), "memory-calls/s")
	b.ReportMetric(calls/spent[1].Seconds(), "stored-calls/s")
	b.ReportMetric(spent[0].Seconds()/spent[1].Seconds(), "stored/memory")
}
