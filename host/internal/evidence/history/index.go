package history

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
)

// Index follows a run's objects from step to step, and takes apart only those that are asked for.
type Index struct {
	calls []policy.Call
	step  int
	// byName is keyed by collection and id. byID has the latest object to take each id.
	byName, byID map[string]*indexed
}

type indexed struct {
	name    string
	fields  []member
	pending []policy.Change
}

// member has its name both as text and as it is written, and its value as JSON.
type member struct{ name, quoted, value string }

// NewIndex starts at the seeded objects.
func (r Run) NewIndex() *Index {
	x := &Index{calls: r.Calls, byName: map[string]*indexed{}, byID: map[string]*indexed{}}
	for _, service := range slices.Sorted(maps.Keys(r.InitialState)) {
		for _, name := range slices.Sorted(maps.Keys(r.InitialState[service])) {
			for _, row := range r.InitialState[service][name] {
				if id, err := idOf(row); err == nil {
					x.add(policy.Change{Kind: policy.Created, Collection: service + "." + name, ID: id, After: row})
				}
			}
		}
	}
	return x
}

func (x *Index) advance(step int) {
	for ; x.step < step; x.step++ {
		for _, change := range x.calls[x.step].Changes {
			x.add(change)
		}
	}
}

// add keeps a deleted object as it last was, which is how some vendors answer a deletion.
func (x *Index) add(change policy.Change) {
	switch name := change.Collection + "/" + change.ID; {
	case change.Kind == policy.Created:
		object := &indexed{name: name, pending: []policy.Change{change}}
		x.byName[name], x.byID[change.ID] = object, object
	case change.Kind == policy.Updated && x.byName[name] != nil:
		x.byName[name].pending = append(x.byName[name].pending, change)
	}
}

// current leaves out the steps that packs' rows are stamped with, so that it is the same from a trace and from an input.
func (o *indexed) current() []member {
	for _, change := range o.pending {
		before, after := parseMembers(change.Before), parseMembers(change.After)
		o.fields = slices.DeleteFunc(merge(o.fields, after), func(m member) bool {
			name := m.name
			return name == "created_step" || name == "updated_step" || find(before, name) >= 0 && find(after, name) < 0
		})
	}
	o.pending = nil
	return o.fields
}

func parseMembers(object json.RawMessage) []member { return membersOf(string(object)) }

func membersOf(object string) []member {
	var room [64]member
	members := room[:0]
	if parsed := gjson.Parse(object); parsed.IsObject() {
		parsed.ForEach(func(name, value gjson.Result) bool {
			members = append(members, member{name.Str, name.Raw, value.Raw})
			return true
		})
	}
	return append([]member(nil), members...)
}

func find(members []member, name string) int {
	for i := range members {
		if members[i].name == name {
			return i
		}
	}
	return -1
}

// merge replaces the members of base that over has too, and adds the rest.
func merge(base, over []member) []member {
	known := len(base)
	for _, m := range over {
		if i := find(base[:known], m.name); i >= 0 {
			base[i] = m
		} else {
			base = append(base, m)
		}
	}
	return base
}
