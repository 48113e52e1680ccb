package kit

import (
	"maps"
	"slices"
	"sync/atomic"
)

// tableSpec is the untyped description of a table. Rows are pointers to the table's row type.
type tableSpec struct {
	id            int
	service, name string
	fullName      string
	hidden        bool
	indexes       []func(row any) string
	view          func(row any) any
	newRow        func() any
}

// tableSpecs is filled while packages initialise, and only read afterwards.
var tableSpecs []*tableSpec

// version is a key's row from one step on. It never changes once its step is over; a nil row is a deletion.
type version struct {
	step int
	row  any
	prev *version
}

func (v *version) at(step int) any {
	for v != nil && v.step > step {
		v = v.prev
	}
	if v == nil {
		return nil
	}
	return v.row
}

type entry struct {
	key  string
	head *version
}

type write struct {
	table *tableSpec
	entry
}

// tableData is one world's rows of one table, in insertion order.
type tableData struct {
	spec      *tableSpec
	entries   []entry
	positions map[string]int
	// indexes map a value to the ascending positions of the live rows that have it.
	indexes []map[string][]int
	// shared marks data that a fork also holds. Whoever writes next copies it first.
	shared atomic.Bool
}

func (tx *Tx) writable(spec *tableSpec) *tableData {
	old := tx.world.tables[spec.id]
	if old != nil && !old.shared.Load() {
		return old
	}
	data := &tableData{spec: spec, positions: map[string]int{}}
	for range spec.indexes {
		data.indexes = append(data.indexes, map[string][]int{})
	}
	if old != nil {
		data.entries = slices.Clone(old.entries)
		data.positions = maps.Clone(old.positions)
		for i, index := range old.indexes {
			for value, positions := range index {
				data.indexes[i][value] = slices.Clone(positions)
			}
		}
	}
	tx.world.tables[spec.id] = data
	return data
}

func (tx *Tx) write(spec *tableSpec, key string, row any) {
	if tx.view != tx.step {
		panic("write to " + spec.fullName + " during a stale read")
	}
	data := tx.writable(spec)
	position, exists := data.positions[key]
	if !exists {
		position = len(data.entries)
		data.positions[key] = position
		data.entries = append(data.entries, entry{key: key})
	}
	e := &data.entries[position]
	data.reindex(position, e.head.at(tx.step), row)
	if e.head != nil && e.head.step == tx.step {
		e.head.row = row
		return
	}
	e.head = &version{step: tx.step, row: row, prev: e.head}
	tx.writes = append(tx.writes, write{spec, *e})
}

// undo reverses a write. Writes are undone last first, so a new key is always the last entry.
func (d *tableData) undo(w write) {
	position := d.positions[w.key]
	d.reindex(position, w.head.row, w.head.at(w.head.step-1))
	d.entries[position].head = w.head.prev
	if w.head.prev == nil {
		d.entries = d.entries[:position]
		delete(d.positions, w.key)
	}
}

func (d *tableData) reindex(position int, before, after any) {
	for i, valueOf := range d.spec.indexes {
		var from, to string
		if before != nil {
			from = valueOf(before)
		}
		if after != nil {
			to = valueOf(after)
		}
		if from == to {
			continue
		}
		index := d.indexes[i]
		if from != "" {
			at, _ := slices.BinarySearch(index[from], position)
			index[from] = slices.Delete(index[from], at, at+1)
		}
		if to != "" {
			at, _ := slices.BinarySearch(index[to], position)
			index[to] = slices.Insert(index[to], at, position)
		}
	}
}
