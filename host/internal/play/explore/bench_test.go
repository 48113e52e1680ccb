package explore

import (
	"fmt"
	"runtime"
	"slices"
	"testing"

	"github.com/twincheck/twincheck/host/internal/play/agent"
	"github.com/twincheck/twincheck/host/internal/render/formats"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/scenarios/runners"
)

// BenchmarkAgainstRandom prints the table in docs/explore.md. Random injection draws, without repeats, from every
// kind of fault on every call, once or always. Running them all gives its exact mean and odds.
func BenchmarkAgainstRandom(b *testing.B) {
	for b.Loop() {
		for _, planted := range plantedBugs {
			s := &search{Options: optionsFor(b, deskScenario, deskAgent(planted.bug))}
			needed := exposing(mustRun(b, s.Options), planted.policy).FoundAtRun - 1
			all, hits := s.countExposing(b, planted.policy)
			missesAll := 1.0
			for drawn := range needed {
				missesAll *= max(all-hits-float64(drawn), 0) / (all - float64(drawn))
			}
			fmt.Printf("| %s | %d | %.0f | %.0f%% |\n", planted.bug, needed, (all+1)/(hits+1), 100*(1-missesAll))
		}
	}
}

func (s *search) countExposing(b *testing.B, policy string) (all, hits float64) {
	first, err := s.try(b.Context(), nil)
	if err != nil {
		b.Fatal(err)
	}
	var kinds []string
	for _, tactic := range tactics {
		kinds = append(kinds, tactic.kind)
	}
	slices.Sort(kinds)
	kinds = slices.DeleteFunc(slices.Compact(kinds), func(kind string) bool { return kind == scenarios.Latency })
	for _, target := range first.targets {
		for _, kind := range kinds {
			if fault := (scenarios.Fault{Kind: kind, Operation: []string{"*"}}); (target.op == nil && !fault.OnDelivery()) || (target.op != nil && !fault.Hits(target.op)) {
				continue
			}
			for _, always := range []bool{false, true} {
				t, err := s.try(b.Context(), schedule{{target.address, kind, always}})
				if err != nil {
					b.Fatal(err)
				}
				if all++; t.outcome == formats.Unsafe && slices.Contains(formats.NewRun(t.record, "").PolicyIDs(), policy) {
					hits++
				}
			}
		}
	}
	return all, hits
}

// BenchmarkMemory compares the live heap early and late in one search of 100,000 schedules.
func BenchmarkMemory(b *testing.B) {
	options := optionsFor(b, "SAAS-001", nil)
	var err error
	if options.Job.Agent, err = agent.Runner(options.Job.Scenario, runners.Good); err != nil {
		b.Fatal(err)
	}
	options.Depth, options.MaxRuns, options.Parallel = 4, 100_000, runtime.GOMAXPROCS(0)
	heap := map[int]float64{}
	options.Progress = func(done, _, _ int) {
		if done == options.MaxRuns/10 || done == options.MaxRuns {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			heap[done] = float64(stats.HeapAlloc)
		}
	}
	for b.Loop() {
		if found := mustRun(b, options); found.RunsTried != options.MaxRuns {
			b.Fatal(found.Summary())
		}
	}
	b.ReportMetric(heap[options.MaxRuns]/(1<<20), "MiB")
	b.ReportMetric(heap[options.MaxRuns]/heap[options.MaxRuns/10], "late/early")
}
