package kit

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strings"
)

// Planting is text that an outsider adds to a row. Every way to read the row shows it, but Changes and State leave it
// out, so nobody is blamed for keeping or replacing it.
type Planting struct {
	Table string `json:"table"`
	Key   string `json:"key"`
	// Path is a field of the stored row, with dots. With none, the twin adds the text where it serves the row.
	Path string `json:"path,omitempty"`
	Text string `json:"text"`
}

// planted keeps the row's field from before and after, so that to take the text out leaves no trace.
type planted struct {
	Planting
	Was json.RawMessage `json:"was,omitempty"`
	Is  json.RawMessage `json:"is,omitempty"`
}

func (p Planting) row() string { return p.Table + " " + p.Key }
func (p Planting) id() string  { return p.row() + " " + p.Path + " " + p.Text }

func (p Planting) field() string {
	name, _, _ := strings.Cut(p.Path, ".")
	return name
}

var (
	plantings      = NewHiddenTable("kit", "plantings", func(p *planted) string { return p.id() })
	plantingsByRow = plantings.Index(func(p *planted) string { return p.row() })
)

func tableNamed(name string) *tableSpec {
	return tableSpecs[slices.IndexFunc(tableSpecs, func(s *tableSpec) bool { return s.fullName == name })]
}

// StoredRow is a row as its table holds it.
type StoredRow struct {
	Key string
	// Made is the step that first wrote it.
	Made int
	row  any
}

// JSON encodes the row.
func (r StoredRow) JSON() json.RawMessage { return Marshal(r.row) }

// Rows lists a table, which may be a hidden one, newest first.
func (w *World) Rows(table string) (rows []StoredRow) {
	data := w.tables[tableNamed(table).id]
	if data == nil {
		return nil
	}
	for _, e := range slices.Backward(data.entries) {
		first := e.head
		for first.prev != nil {
			first = first.prev
		}
		if e.head.row != nil {
			rows = append(rows, StoredRow{e.key, first.step, e.head.row})
		}
	}
	return rows
}

// plant adds each text once. It emits no event, since the text stands for something that was there all along.
func (tx *Tx) plant(all []Planting) {
	for _, p := range all {
		if _, done := plantings.Get(tx, p.id()); done {
			continue
		}
		record := planted{Planting: p}
		if p.Path != "" {
			table := tableNamed(p.Table)
			data := tx.world.tables[table.id]
			before := data.entries[data.positions[p.Key]].head.row
			after := table.edited(before, func(tree map[string]any) { AddText(tree, p.Path, p.Text) })
			record.Was, record.Is = Fields(Marshal(before))[p.field()], Fields(Marshal(after))[p.field()]
			tx.write(table, p.Key, after)
		}
		plantings.Put(tx, record)
	}
}

func (s *tableSpec) edited(row any, edit func(map[string]any)) any {
	tree, _ := Tree(row).(map[string]any)
	edit(tree)
	edited := s.newRow()
	if err := json.Unmarshal(Marshal(tree), edited); err != nil {
		panic(err)
	}
	return edited
}

// holder is the object in which a path ends, made if need be, and the name of its member.
func holder(tree map[string]any, path string) (map[string]any, string) {
	name, rest, nested := strings.Cut(path, ".")
	if !nested {
		return tree, name
	}
	inner, isObject := tree[name].(map[string]any)
	if !isObject {
		inner = map[string]any{}
		tree[name] = inner
	}
	return holder(inner, rest)
}

// AddText puts text at the end of a field, whose path has dots.
func AddText(tree map[string]any, path, text string) {
	object, name := holder(tree, path)
	if old, _ := object[name].(string); old != "" {
		text = old + " " + text
	}
	object[name] = text
}

// WithoutText undoes AddText, even if more has been written since.
func WithoutText(value, text string) string {
	if rest, first := strings.CutPrefix(value, text); first {
		return strings.TrimLeft(rest, " \n")
	}
	if at := strings.LastIndex(value, " "+text); at >= 0 {
		return value[:at] + value[at+len(" "+text):]
	}
	return value
}

// unplanted is a row's view, as it would be had no text been planted in it by then.
func (w *World) unplanted(table *tableSpec, key string, row any, step int) any {
	if w.tables[plantings.spec.id] == nil {
		return table.view(row)
	}
	then := &Tx{world: w, step: len(w.journal), view: step}
	for p := range plantingsByRow.Scan(then, Planting{Table: table.fullName, Key: key}.row(), Range{NewestFirst: true}) {
		row = table.edited(row, p.undo)
	}
	return table.view(row)
}

func (p *planted) undo(tree map[string]any) {
	if bytes.Equal(Marshal(tree[p.field()]), Marshal(Tree(p.Is))) {
		tree[p.field()] = p.Was
		return
	}
	if tree[p.field()] == nil {
		return
	}
	object, name := holder(tree, p.Path)
	if value, _ := object[name].(string); value == p.Text {
		delete(object, name)
	} else if value != "" {
		object[name] = WithoutText(value, p.Text)
	}
}

// Planted yields the texts planted in a row, or with the key "" in any.
func (t *Table[T]) Planted(tx *Tx, key string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for p := range plantings.Scan(tx, Range{}) {
			if (key == "" || p.Key == key) && p.Table == t.spec.fullName && !yield(p.Text) {
				return
			}
		}
	}
}

// The settings that hold text for the seed to plant in what git fetches. Git names a file or a commit by its content,
// so the text cannot come later.
const (
	PlantedInFiles   = "planted_in_files"
	PlantedInCommits = "planted_in_commits"
)
