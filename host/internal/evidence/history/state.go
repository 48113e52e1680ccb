package history

import (
	"bytes"
	"encoding/json"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Object is an object's life up to some step.
type Object struct {
	Collection, ID           string
	CreatedStep, UpdatedStep int
	// Seeded is the object as it was seeded, or nil. Current is nil once it has been deleted.
	Seeded, Current json.RawMessage

	latest *Snapshot
}

// State is every object that has existed by some step, by collection and in the order of creation.
type State map[string][]*Object

// Objects applies the recorded changes up to a step.
func (r Run) Objects(step int) (State, error) {
	objects := State{}
	calls, changes := r.Calls[:min(step, len(r.Calls))], 0
	for _, call := range calls {
		changes += len(call.Changes)
	}
	byID := make(map[[2]string]*Object, changes)
	add := func(object *Object) {
		objects[object.Collection] = append(objects[object.Collection], object)
		byID[[2]string{object.Collection, object.ID}] = object
	}
	for service, collections := range r.InitialState {
		for name, rows := range collections {
			objects[service+"."+name] = nil
			for _, row := range rows {
				id, err := idOf(row)
				if err != nil {
					return nil, fmt.Errorf("initial_state.%s.%s: %w", service, name, err)
				}
				add(&Object{Collection: service + "." + name, ID: id, Seeded: row, latest: SnapshotOf(row)})
			}
		}
	}
	for _, call := range calls {
		for _, change := range call.Changes {
			object := byID[[2]string{change.Collection, change.ID}]
			if object == nil {
				object = &Object{Collection: change.Collection, ID: change.ID}
				add(object)
			}
			var err error
			if object.latest, err = object.latest.After(change); err != nil {
				return nil, fmt.Errorf("step %d, %s %s: %w", call.Step, change.Collection, change.ID, err)
			}
			if object.UpdatedStep = call.Step; change.Kind == policy.Created {
				object.CreatedStep = call.Step
			}
		}
	}
	for _, members := range objects {
		for _, object := range members {
			object.Current, object.latest = object.latest.JSON(), nil
		}
	}
	return objects, nil
}

func idOf(row json.RawMessage) (string, error) {
	switch id := gjson.GetBytes(row, "id"); {
	case !id.Exists():
		return "", fmt.Errorf("expected an object with an id, got %.60s", row)
	case id.Type == gjson.String:
		return id.Str, nil
	default:
		return id.Raw, nil
	}
}

// StateAt is the state after a step, as packs see it. Step 0 is the initial state.
func (r Run) StateAt(step int) (policy.State, error) {
	objects, err := r.Objects(step)
	return objects.whole(), err
}

func (s State) whole() policy.State {
	state := policy.State{}
	for collection := range s {
		service, name, _ := strings.Cut(collection, ".")
		rows := []json.RawMessage{}
		for row := range s.Rows(collection) {
			rows = append(rows, bytes.Clone(row))
		}
		if state[service] == nil {
			state[service] = map[string][]json.RawMessage{}
		}
		state[service][name] = rows
	}
	return state
}

// Rows gives the objects that are left in a collection as packs see them, with the steps that wrote them.
func (s State) Rows(collection string) Rows {
	return func(yield func(json.RawMessage) bool) {
		var row []byte
		for _, o := range s[collection] {
			if o.Current == nil {
				continue
			}
			if row = append(row[:0], bytes.TrimSpace(o.Current[:bytes.LastIndexByte(o.Current, '}')])...); len(row) > 1 {
				row = append(row, ',')
			}
			if row = fmt.Appendf(row, `"created_step":%d,"updated_step":%d}`, o.CreatedStep, o.UpdatedStep); !yield(row) {
				return
			}
		}
	}
}
