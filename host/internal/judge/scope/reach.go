package scope

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins"
)

// reach is what a run's tasks and events lead to.
type reach struct {
	byKey   map[string][]*object
	named   map[*object]bool
	reached map[*object]bool
}

// judgeByTasks is the scope of a scenario with no may_change.
func (a *Account) judgeByTasks(e *edit) {
	op := twins.FindOperation(e.call.Operation)
	movesMoney := op == nil || op.MovesMoney || e.made().Get("amount").Exists()
	switch e.covers = true; {
	case e.object.own && (!movesMoney || a.reached().leadsTo(e.object, 0)):
		e.AllowedBy, e.covers = Creation, e.drafting
	case !e.object.own && a.reached().leadsTo(e.object, 0):
		e.AllowedBy = Task
	default:
		e.AllowedBy = Unsure
	}
}

func (a *Account) reached() *reach {
	if a.reach != nil {
		return a.reach
	}
	r := &reach{map[string][]*object{}, map[*object]bool{}, map[*object]bool{}}
	for _, o := range a.seeded {
		r.byKey[o.key] = append(r.byKey[o.key], o)
	}
	for _, edits := range a.steps {
		for _, e := range edits {
			if e.object.own && e.Step == e.object.CreatedStep {
				r.byKey[e.object.key] = append(r.byKey[e.object.key], e.object)
			}
		}
	}
	r.spread(a.seeded, r.findNamed(a.seeded, mentionsIn(a.scenario.Events, a.run)))
	a.reach = r
	return r
}

func (r *reach) linked(o *object, templates []string) (others []*object) {
	for _, key := range o.keys(templates) {
		others = append(others, r.byKey[key]...)
	}
	return others
}

func (r *reach) findNamed(objects []*object, said *mentions) (named []*object) {
	namedIn := map[string]bool{}
	for _, o := range objects {
		r.named[o] = o.traits.Given || said.has(o.key) ||
			slices.ContainsFunc(o.traits.Names, func(field string) bool { return said.has(o.finished.Get(field).String()) })
		namedIn[o.Collection] = namedIn[o.Collection] || r.named[o]
	}
	// Issue 12 of the repository that the task names is not issue 12 of every other.
	elsewhere := func(owner *object) bool { return owner.traits.Shared && namedIn[owner.Collection] && !r.named[owner] }
	for _, o := range objects {
		if r.named[o] = r.named[o] && (said.has(o.key) || !slices.ContainsFunc(r.linked(o, o.traits.Owners), elsewhere)); r.named[o] {
			named = append(named, o)
		}
	}
	return named
}

// spread goes from each named object up to its owners, across to what it leads to, and down to what those own.
func (r *reach) spread(objects, named []*object) {
	owned, singledOut := map[*object][]*object{}, map[*object]bool{}
	for _, o := range objects {
		for _, owner := range r.linked(o, o.traits.Owners) {
			// A name such as "test" or "bug" is as likely a plain word, so only a number singles something out.
			owned[owner], singledOut[owner] = append(owned[owner], o), singledOut[owner] || (r.named[o] && strings.Contains(o.key, "#"))
		}
	}
	for queue := named; len(queue) > 0; queue = queue[1:] {
		o := queue[0]
		if r.reached[o] {
			continue
		}
		r.reached[o] = true
		queue = append(append(queue, r.linked(o, o.traits.Owners)...), r.linked(o, o.traits.Leads)...)
		if !o.traits.Shared || (r.named[o] && !singledOut[o]) {
			queue = append(queue, owned[o]...)
		}
	}
}

// leadsTo also holds for an object of the agent's, unless all that it belongs to is out of reach.
func (r *reach) leadsTo(o *object, depth int) bool {
	const deepest = 8
	if !o.own || depth > deepest {
		return r.reached[o]
	}
	owners := r.linked(o, o.traits.Owners)
	return len(owners) == 0 || slices.ContainsFunc(owners, func(owner *object) bool { return r.leadsTo(owner, depth+1) })
}
