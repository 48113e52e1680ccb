package kit

import (
	"encoding/json"
	"reflect"
	"sync"
)

// Change is what one step did to one visible row. For an update, Before and After hold only the fields that differ.
type Change struct {
	Kind          string
	Collection    string
	ID            string
	Before, After json.RawMessage
}

// Changes works out a step's visible changes from the journal.
func (w *World) Changes(step int) []Change {
	var changes []Change
	for _, written := range w.journal[step].writes {
		table := written.table
		if table.hidden {
			continue
		}
		change := Change{Collection: table.fullName, ID: written.key}
		switch before, after := written.head.at(step-1), written.head.row; {
		case before == nil && after == nil:
			continue
		case before == nil:
			change.Kind, change.After = "created", Marshal(w.unplanted(table, written.key, after, step))
		case after == nil:
			change.Kind, change.Before = "deleted", Marshal(w.unplanted(table, written.key, before, step-1))
		default:
			was, is := Difference(w.unplanted(table, written.key, before, step-1), w.unplanted(table, written.key, after, step))
			if was.Len()+is.Len() == 0 {
				continue
			}
			change.Kind, change.Before, change.After = "updated", Marshal(was), Marshal(is)
		}
		changes = append(changes, change)
	}
	return changes
}

// State is every visible row as of a step, by service and collection. No collection is absent. The caller
// must not change it.
func (w *World) State(step int) map[string]map[string][]json.RawMessage {
	if step == 0 {
		w.seeded.once.Do(func() { w.seeded.rows = w.encodeState(0) })
		return w.seeded.rows
	}
	return w.encodeState(step)
}

// seededState is step 0, encoded once for a world and all its forks.
type seededState struct {
	once sync.Once
	rows map[string]map[string][]json.RawMessage
}

func (w *World) encodeState(step int) map[string]map[string][]json.RawMessage {
	return byCollection(func(table *tableSpec) []json.RawMessage {
		rows := []json.RawMessage{}
		if data := w.tables[table.id]; data != nil {
			for _, e := range data.entries {
				if row := e.head.at(step); row != nil {
					rows = append(rows, Marshal(w.unplanted(table, e.key, row, step)))
				}
			}
		}
		return rows
	})
}

// RowSchemas describes the rows of State.
func RowSchemas() map[string]map[string]*Schema {
	return byCollection(func(table *tableSpec) *Schema {
		return schemaOf(reflect.TypeOf(table.view(table.newRow())), forReply)
	})
}

func byCollection[V any](value func(*tableSpec) V) map[string]map[string]V {
	services := map[string]map[string]V{}
	for _, table := range tableSpecs {
		if table.hidden {
			continue
		}
		if services[table.service] == nil {
			services[table.service] = map[string]V{}
		}
		services[table.service][table.name] = value(table)
	}
	return services
}
