package reads

import "cmp"

// Selection names parts of a JSON value. Nil selects nothing. An empty one selects the value's type, and all of a scalar.
type Selection struct {
	Whole bool
	// Named selects an object's members by name, and Changes the items of a step's changes by their collection.
	Named, Changes map[string]*Selection
	// Each selects every other member or item.
	Each *Selection
}

// Everything selects all of a value.
var Everything = &Selection{Whole: true}

// Member is what is selected of the member of that name.
func (s *Selection) Member(name string) *Selection {
	if s == nil || s.Whole {
		return s
	}
	return cmp.Or(s.Named[name], s.Each)
}

// Change is what is selected of an item that is a change to that collection.
func (s *Selection) Change(collection string) *Selection {
	if s == nil || s.Whole {
		return s
	}
	return cmp.Or(s.Changes[collection], s.Each)
}

// Item is what is selected of any other item.
func (s *Selection) Item() *Selection {
	if s == nil || s.Whole {
		return s
	}
	return s.Each
}

// Union selects what either does.
func (s *Selection) Union(other *Selection) *Selection {
	switch {
	case s == nil || other != nil && other.Whole:
		return other
	case other == nil || s.Whole:
		return s
	}
	both := &Selection{Named: map[string]*Selection{}, Changes: map[string]*Selection{}, Each: s.Each.Union(other.Each)}
	for _, one := range []*Selection{s, other} {
		for name := range one.Named {
			if both.Named[name] == nil {
				both.Named[name] = s.Member(name).Union(other.Member(name))
			}
		}
		for name := range one.Changes {
			if both.Changes[name] == nil {
				both.Changes[name] = s.Change(name).Union(other.Change(name))
			}
		}
	}
	return both
}

// add and addEach grow a selection while Rego is followed. Until it is settled, Each holds for the others too.
func add(to *map[string]*Selection, name string) *Selection {
	if *to == nil {
		*to = map[string]*Selection{}
	}
	if (*to)[name] == nil {
		(*to)[name] = &Selection{}
	}
	return (*to)[name]
}

func (s *Selection) addEach() *Selection {
	if s.Each == nil {
		s.Each = &Selection{}
	}
	return s.Each
}

func (s *Selection) settle() *Selection {
	if s == nil || s.Whole {
		return s
	}
	s.Each = s.Each.settle()
	for _, below := range []map[string]*Selection{s.Named, s.Changes} {
		for name, member := range below {
			below[name] = member.settle().Union(s.Each)
		}
	}
	return s
}
