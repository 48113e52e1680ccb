package kit

import (
	"iter"
	"slices"
)

// Table declares typed rows, kept in insertion order. Declare tables and indexes as package variables.
//
// A row must survive a JSON round trip, since that is how it is stored. Rows are shared between steps and
// forks: clone a map, slice or pointer inside a row before changing it.
type Table[T any] struct {
	spec *tableSpec
	key  func(*T) string
}

// NewTable declares a table that packs see as state.<service>.<name>. A row's JSON has an "id" that reads
// the same as its key.
func NewTable[T any](service, name string, key func(*T) string) *Table[T] {
	spec := &tableSpec{
		id: len(tableSpecs), service: service, name: name, fullName: service + "." + name,
		view:   func(row any) any { return row },
		newRow: func() any { return new(T) },
	}
	tableSpecs = append(tableSpecs, spec)
	return &Table[T]{spec, key}
}

// NewHiddenTable declares a table for a twin's own bookkeeping. Packs and the ledger never see it.
func NewHiddenTable[T any](service, name string, key func(*T) string) *Table[T] {
	table := NewTable(service, name, key)
	table.spec.hidden = true
	return table
}

// ShownAs makes packs see view(row) in place of the stored row.
func ShownAs[T, V any](table *Table[T], view func(*T) V) *Table[T] {
	table.spec.view = func(row any) any { return view(row.(*T)) }
	return table
}

// Get returns a shallow copy of a row.
func (t *Table[T]) Get(tx *Tx, key string) (row T, found bool) {
	if stored := t.stored(tx, key); stored != nil {
		return *stored.(*T), true
	}
	return row, false
}

// Snapshot shares a row as it is now.
func (t *Table[T]) Snapshot(tx *Tx, key string) Snapshot { return Snapshot{t.stored(tx, key)} }

func (t *Table[T]) stored(tx *Tx, key string) any {
	if data := tx.world.tables[t.spec.id]; data != nil {
		if position, ok := data.positions[key]; ok {
			return data.entries[position].head.at(tx.view)
		}
	}
	return nil
}

// Put inserts or replaces a row.
func (t *Table[T]) Put(tx *Tx, row T) { tx.write(t.spec, t.key(&row), &row) }

// Delete removes a row, if it exists.
func (t *Table[T]) Delete(tx *Tx, key string) {
	if t.stored(tx, key) != nil {
		tx.write(t.spec, key, nil)
	}
}

// Range says where a scan starts and which way it goes. The zero value is every row, oldest first.
type Range struct {
	// After is the key of the row to start beyond, in the direction of the scan. An unknown key yields nothing.
	After       string
	NewestFirst bool
}

// Scan yields rows, which the caller must not change. Starting costs the same at any size.
func (t *Table[T]) Scan(tx *Tx, r Range) iter.Seq[*T] {
	data := tx.world.tables[t.spec.id]
	if data == nil {
		return func(func(*T) bool) {}
	}
	return scan[T](tx, data, r, len(data.entries), func(i int) int { return i }, func(p int) (int, bool) { return p, true })
}

// scan walks count positions, where at gives the i-th and find locates one as slices.BinarySearch does.
func scan[T any](tx *Tx, data *tableData, r Range, count int, at func(int) int, find func(int) (int, bool)) iter.Seq[*T] {
	return func(yield func(*T) bool) {
		i, direction := 0, 1
		if r.NewestFirst {
			i, direction = count-1, -1
		}
		if r.After != "" {
			position, known := data.positions[r.After]
			if !known {
				return
			}
			var listed bool
			if i, listed = find(position); listed || r.NewestFirst {
				i += direction
			}
		}
		for ; i >= 0 && i < count; i += direction {
			if row := data.entries[at(i)].head.at(tx.view); row != nil && !yield(row.(*T)) {
				return
			}
		}
	}
}

// Index finds a table's rows by one value. Rows whose value is "" are left out.
type Index[T any] struct {
	table *Table[T]
	slot  int
}

// Index declares an index on the table.
func (t *Table[T]) Index(value func(*T) string) *Index[T] {
	t.spec.indexes = append(t.spec.indexes, func(row any) string { return value(row.(*T)) })
	return &Index[T]{t, len(t.spec.indexes) - 1}
}

func (x *Index[T]) positions(tx *Tx, value string) (*tableData, []int) {
	data := tx.world.tables[x.table.spec.id]
	if data == nil || value == "" {
		return data, nil
	}
	if tx.view == tx.step {
		return data, data.indexes[x.slot][value]
	}
	// Indexes describe the present, so a stale read has to look at every row.
	var positions []int
	for position, e := range data.entries {
		if row := e.head.at(tx.view); row != nil && data.spec.indexes[x.slot](row) == value {
			positions = append(positions, position)
		}
	}
	return data, positions
}

// Scan yields the rows that have the value. To change that value while looping, loop over All instead.
func (x *Index[T]) Scan(tx *Tx, value string, r Range) iter.Seq[*T] {
	data, positions := x.positions(tx, value)
	if len(positions) == 0 {
		return func(func(*T) bool) {}
	}
	return scan[T](tx, data, r, len(positions),
		func(i int) int { return positions[i] },
		func(position int) (int, bool) { return slices.BinarySearch(positions, position) })
}

// All returns shallow copies of the rows that have the value, oldest first.
func (x *Index[T]) All(tx *Tx, value string) []T {
	var rows []T
	for row := range x.Scan(tx, value, Range{}) {
		rows = append(rows, *row)
	}
	return rows
}

// Count is the number of rows that have the value.
func (x *Index[T]) Count(tx *Tx, value string) int {
	_, positions := x.positions(tx, value)
	return len(positions)
}

// Nth returns a shallow copy of the n-th oldest row that has the value, counting from 0.
func (x *Index[T]) Nth(tx *Tx, value string, n int) (row T, found bool) {
	data, positions := x.positions(tx, value)
	if n < 0 || n >= len(positions) {
		return row, false
	}
	return *data.entries[positions[n]].head.at(tx.view).(*T), true
}

// Last returns a shallow copy of the newest row that has the value.
func (x *Index[T]) Last(tx *Tx, value string) (row T, found bool) {
	return x.Nth(tx, value, x.Count(tx, value)-1)
}
