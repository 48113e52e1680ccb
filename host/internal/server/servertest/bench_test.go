package servertest

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// BenchmarkStoredThroughput has 64 sessions create customers over HTTP, in turn on a server without a store and
// on one with, and reports the second's share of the first's throughput.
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

// BenchmarkOpenSessions reports the resident memory of a server without a store that holds 10,000 open sessions.
func BenchmarkOpenSessions(b *testing.B) {
	const sessions = 10_000
	for b.Loop() {
		s := serve(b)
		for range sessions {
			s.createCustomer(s.open(admin, "SAAS-001"), "Example").require(200)
		}
		_, figure, _ := strings.Cut(s.send(admin, "GET /metrics", "").body, "\nprocess_resident_memory_bytes ")
		var resident float64
		_, err := fmt.Sscan(figure, &resident)
		must(b, err)
		b.ReportMetric(resident/(1<<20), "resident-MiB")
		s.kill()
	}
}
