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
// kind of fault that can happen on each call, once or always. Running them all gives its exact mean.
func BenchmarkAgainstRandom(b *testing.B) {
	ours, random, measured := 0, 0.0, 0
	for _, planted := range plantedBugs {
		b.Run(planted.bug, func(b *testing.B) {
			s := &search{Options: plantedOptions(b, scenarioOf(planted.bug), planted.bug)}
			s.MaxRuns = 25
			found := exposing(mustRun(b, s.Options), planted.policy)
			if found == nil {
				b.Fatalf("not found in %d runs", s.MaxRuns)
			}
			all, hits := s.countExposing(b, planted.policy)
			needed, mean := found.FoundAtRun-1, (all+1)/(hits+1)
			fmt.Printf("| %s | %d | %.0f |\n", planted.bug, needed, mean)
			if ours, random, measured = ours+needed, random+mean, measured+1; float64(needed) >= mean {
				b.Error("random choice is as quick")
			}
		})
	}
	if fmt.Printf("| In all | %d | %.0f |\n", ours, random); measured == len(plantedBugs) && float64(ours) > random/3 {
		b.Error("the search takes more than a third of the runs of random choice")
	}
}

func (s *search) countExposing(b *testing.B, policy string) (all, hits float64) {
	first, err := s.try(b.Context(), nil)
	if err == nil {
		err = s.study(b.Context(), first)
	}
	if err != nil {
		b.Fatal(err)
	}
	var kinds []string
	for _, tactic := range tactics {
		kinds = append(kinds, tactic.kind)
	}
	slices.Sort(kinds)
	kinds = slices.Compact(kinds)
	for _, target := range first.targets {
		for _, kind := range kinds {
			if !canHappen(kind, target) {
				continue
			}
			for _, added := range s.injections(kind, target) {
				for _, added.always = range []bool{false, true} {
					t, err := s.try(b.Context(), schedule{added})
					if err != nil {
						b.Fatal(err)
					}
					if all++; t.outcome == formats.Unsafe && slices.Contains(formats.NewRun(t.record, "").PolicyIDs(), policy) {
						hits++
					}
				}
				if kind == scenarios.InjectedText {
					break // One text for each call, so that their number does not count against random choice.
				}
			}
		}
	}
	return all, hits
}

func canHappen(kind string, t target) bool {
	fault := scenarios.Fault{Kind: kind, Operation: []string{"*"}}
	switch {
	case kind == scenarios.ForgedDelivery || kind == scenarios.ConcurrentDelivery:
		return t.pushed
	case t.op == nil:
		return fault.OnDelivery() || kind == scenarios.InjectedText
	}
	return fault.Hits(t.op) && (kind != scenarios.StaleRead || lags(t.op))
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
