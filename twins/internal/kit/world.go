// Package kit is what every twin is built from: versioned tables, a journal, a virtual clock, seeded ids
// and one call path. Nothing here reads the wall clock, global randomness or map order.
package kit

import (
	"fmt"
	"slices"
	"time"
)

// Config fixes everything about a world except its seeded rows.
type Config struct {
	Seed int64
	Now  time.Time
	// Outbox keeps the events that twins emit, for a host that pushes webhooks.
	Outbox bool
	// Settings are scenario-wide options that a twin reads by name.
	Settings map[string]string
}

// World is tables, a clock and a journal. The caller serialises access to it.
type World struct {
	config Config
	twins  []*Twin
	now    time.Time
	tables []*tableData
	// journal[n] is step n. Step 0 is the seed.
	journal []step
	timers  timerHeap
	seeded  *seededState
	// size estimates all that has been recorded since the seed, in bytes.
	size, mostBytes int64
}

type step struct {
	at     time.Time
	writes []write
}

// NewWorld seeds each twin from its entry in initial, which it may modify.
func NewWorld(twins []*Twin, config Config, initial map[string]any) (*World, error) {
	w := emptyWorld(twins, config)
	if err := w.transact(func(tx *Tx) error { return seedAll(tx, initial) }); err != nil {
		return nil, err
	}
	return w, nil
}

func emptyWorld(twins []*Twin, config Config) *World {
	return &World{config: config, twins: twins, now: config.Now.UTC(), tables: make([]*tableData, len(tableSpecs)), seeded: &seededState{}}
}

// Now is the virtual time.
func (w *World) Now() time.Time { return w.now }

// Step is the number of the last step.
func (w *World) Step() int { return len(w.journal) - 1 }

// Fork returns an independent world that shares rows with w. Forks of an idle world may be made concurrently.
func (w *World) Fork() *World {
	for _, data := range w.tables {
		if data != nil {
			data.shared.Store(true)
		}
	}
	fork := *w
	fork.tables = slices.Clone(w.tables)
	fork.journal = slices.Clip(w.journal)
	fork.timers = slices.Clone(w.timers)
	return &fork
}

// Mark takes a step that changes nothing, so that the host can number its own entries in the ledger.
func (w *World) Mark() { w.journal = append(w.journal, step{at: w.now}) }

// transact takes exactly one step. An error or a panic in run leaves that step empty.
func (w *World) transact(run func(*Tx) error) (err error) {
	tx := &Tx{world: w, step: len(w.journal), view: len(w.journal), now: w.now}
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a twin panicked: %v", cause)
		}
		if err != nil {
			tx.rollBack()
		}
		w.commit(tx)
	}()
	return run(tx)
}

func (w *World) commit(tx *Tx) {
	w.now = tx.now
	w.size += weigh(tx.writes)
	w.journal = append(w.journal, step{at: tx.now, writes: tx.writes})
}

// stepAt is the last step taken by the given time, or the seed.
func (w *World) stepAt(t time.Time) int {
	n := w.Step()
	for n > 0 && w.journal[n].at.After(t) {
		n--
	}
	return n
}
