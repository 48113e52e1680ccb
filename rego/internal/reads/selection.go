package reads

// Selection names parts of a JSON value. Nil selects nothing. An empty one selects the value's type, and all of a scalar.
type Selection struct {
	Whole bool
	// Named selects an object's members by name, and the changes of a step by their collection.
	Named map[string]*Selection
	// Each selects every other member or item.
	Each *Selection
}

// Everything selects all of a value.
var Everything = &Selection{Whole: true}

// Member is what is selected of the member of that name.
func (s *Selection) Member(name string) *Selection {
	if s != nil && !s.Whole {
		if named := s.Named[name]; named != nil {
			return named
		}
	}
	return s.Item()
}

// Item is what is selected of a member or item that is not named.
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
	both := &Selection{Named: map[string]*Selection{}, Each: s.Each.Union(other.Each)}
	for _, named := range []map[string]*Selection{s.Named, other.Named} {
		for name := range named {
			if both.Named[name] == nil {
				both.Named[name] = s.Member(name).Union(other.Member(name))
			}
		}
	}
	return both
}

// add and addEach grow a selection while Rego is followed. Until it is settled, Each holds for named members too.
func (s *Selection) add(name string) *Selection {
	if s.Named == nil {
		s.Named = map[string]*Selection{}
	}
	if s.Named[name] == nil {
		s.Named[name] = &Selection{}
	}
	return s.Named[name]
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
	for name, member := range s.Named {
		s.Named[name] = member.settle().Union(s.Each)
	}
	return s
}
