package kit

import (
	"container/heap"
	"encoding/json"
	"fmt"
	"slices"
	"time"
)

// StepRecord is a step in a form that can be stored: every row that it wrote, hidden ones included.
type StepRecord struct {
	At   time.Time   `json:"at"`
	Rows []RowRecord `json:"rows,omitempty"`
}

// RowRecord is one written row. A deletion has no Row.
type RowRecord struct {
	Table string          `json:"table"`
	Key   string          `json:"key"`
	Row   json.RawMessage `json:"row,omitempty"`
}

// Export returns a step for storage.
func (w *World) Export(step int) StepRecord {
	record := StepRecord{At: w.journal[step].at}
	for _, written := range w.journal[step].writes {
		row := RowRecord{Table: written.table.fullName, Key: written.key}
		if written.head.row != nil {
			row.Row = Marshal(written.head.row)
		}
		record.Rows = append(record.Rows, row)
	}
	return record
}

// RestoreWorld starts a world from its exported step 0, without running a seeder.
func RestoreWorld(twins []*Twin, config Config, seed StepRecord) (*World, error) {
	w := emptyWorld(twins, config)
	return w, w.Apply(seed)
}

// Apply takes an exported step again, without running a handler.
func (w *World) Apply(record StepRecord) error {
	return w.transact(func(tx *Tx) error {
		tx.now = record.At
		for _, stored := range record.Rows {
			at := slices.IndexFunc(tableSpecs, func(s *tableSpec) bool { return s.fullName == stored.Table })
			if at < 0 {
				return fmt.Errorf("step %d names the table %s, which this version does not have", tx.step, stored.Table)
			}
			var row any
			if stored.Row != nil {
				row = tableSpecs[at].newRow()
				if err := json.Unmarshal(stored.Row, row); err != nil {
					return fmt.Errorf("step %d, %s %s: %w", tx.step, stored.Table, stored.Key, err)
				}
			}
			tx.write(tableSpecs[at], stored.Key, row)
			if t, ok := row.(*timer); ok {
				heap.Push(&w.timers, *t)
			}
		}
		return nil
	})
}

// SetNow restores a clock that had moved on since the last step. It runs no timer.
func (w *World) SetNow(now time.Time) { w.now = now.UTC() }
