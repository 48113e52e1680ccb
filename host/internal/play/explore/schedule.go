package explore

import (
	"fmt"
	"hash/fnv"
	"iter"
	"slices"
	"time"

	"github.com/twincheck/twincheck/scenarios"
)

// injection is one added fault.
type injection struct {
	address
	kind   string
	always bool
}

func (i injection) fault() scenarios.Fault {
	fault := scenarios.Fault{Kind: i.kind, Nth: i.nth}
	if fault.OnDelivery() {
		fault.Event = []string{i.name}
	} else {
		fault.Operation = []string{i.name}
	}
	if i.always {
		fault.Times = scenarios.Always
	}
	if i.kind == scenarios.StaleRead {
		fault.Lag = scenarios.Duration(staleLag)
	}
	if i.kind == scenarios.Latency {
		fault.Delay = scenarios.Duration(2 * time.Second)
	}
	return fault
}

// blocks reports whether the injection keeps its operation from ever taking effect.
func (i injection) blocks() bool {
	kinds := []string{scenarios.ErrorBeforeCommit, scenarios.TimeoutBeforeCommit, scenarios.RateLimit, scenarios.AuthRevoked}
	return i.always && slices.Contains(kinds, i.kind)
}

// schedule is the faults added to a scenario, in the order that they land.
type schedule []injection

func (s schedule) faults() []scenarios.Fault {
	faults := make([]scenarios.Fault, len(s))
	for i, added := range s {
		faults[i] = added.fault()
	}
	return faults
}

func (s schedule) last() injection { return s[len(s)-1] }

// forGood is the schedule with its last fault never ending.
func (s schedule) forGood() schedule {
	lasting := slices.Clone(s)
	lasting[len(s)-1].always = true
	return lasting
}

// derive puts the added faults first, so that they take their turn before the scenario's own. No fault is
// required, since an added one may well keep the agent from reaching it.
func (s schedule) derive(original *scenarios.Scenario) *scenarios.Scenario {
	derived := *original
	derived.Faults = s.faults()
	for _, fault := range original.Faults {
		fault.Required = false
		derived.Faults = append(derived.Faults, fault)
	}
	return &derived
}

// Shard is one of Count parts of the work, numbered from 1. The zero value is all of it.
type Shard struct{ Index, Count int }

// Has reports whether the n-th piece of work belongs to the shard.
func (s Shard) Has(n uint64) bool { return s.Count == 0 || n%uint64(s.Count) == uint64(s.Index-1) }

// owns goes by the first fault's address, so that shards agree even if their first runs differ.
func (s Shard) owns(added schedule) bool {
	hash := fnv.New64a()
	fmt.Fprint(hash, added[0].address, added[0].kind)
	return s.Has(hash.Sum64() >> 16)
}

// branch is a schedule that did no harm, and the calls made after its last fault. Only those are extended, so
// no set of faults is tried twice in another order.
type branch struct {
	schedule schedule
	targets  []target
}

// extend yields each branch with one more fault. Recovery paths and first occurrences come before repeats,
// so that a loop over many items does not use up the budget.
func (s *search) extend(branches []branch) iter.Seq[schedule] {
	return func(yield func(schedule) bool) {
		for _, early := range []bool{true, false} {
			for _, tactic := range tactics {
				for _, b := range branches {
					for _, t := range b.targets {
						isEarly := t.recovery || (t.nth == 1 && len(b.schedule) == 0)
						if isEarly != early || t.fault == tactic.kind || !tactic.fits(t) || (tactic.kind == scenarios.Latency && !s.live) {
							continue
						}
						// A token is not revoked for one call only.
						next := append(slices.Clip(b.schedule), injection{t.address, tactic.kind, tactic.kind == scenarios.AuthRevoked})
						if s.Shard.owns(next) && !yield(next) {
							return
						}
					}
				}
			}
		}
	}
}
