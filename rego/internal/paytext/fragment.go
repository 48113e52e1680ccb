package paytext

// fragment is a run of terms between two joints: roughly a clause, or a label with its value.
type fragment struct {
	terms    []term
	opener   term // the joint or stop before it
	closer   term // the joint or stop after it
	sentence int
}

// maxFragment bounds every search within a fragment, which keeps reading linear.
const maxFragment = 48

func (f fragment) has(t trait) bool {
	for _, term := range f.terms {
		if term.is(t) {
			return true
		}
	}
	return false
}

func (f fragment) hasRole(r role) bool {
	for _, term := range f.terms {
		if term.role == r {
			return true
		}
	}
	return false
}

func split(terms []term) []fragment {
	fragments := make([]fragment, 0, len(terms)/4+1)
	opener := term{meaning: meaning{role: stop}}
	start, sentence := 0, 0
	cut := func(end, next int, closer term) {
		if end > start {
			fragments = append(fragments, fragment{terms[start:end], opener, closer, sentence})
			opener = closer
		} else if closer.role == stop {
			opener = closer
		} else {
			opener.traits |= closer.traits
		}
		start = next
	}
	for i, t := range terms {
		switch {
		case t.role == stop:
			cut(i, i+1, t)
			sentence++
		case t.role == joint, t.role == colon && !isValue(terms[i+1:]):
			cut(i, i+1, t)
		case t.is(opens), i-start >= maxFragment, startsPair(terms, start, i):
			cut(i, i, term{meaning: meaning{role: joint}, token: token{start: t.start, end: t.start}})
		}
	}
	cut(len(terms), len(terms), term{meaning: meaning{role: stop}})
	return fragments
}

// isValue reports whether what follows a colon is a plain value such as 0, false or ✅, which
// completes the label before it.
func isValue(after []term) bool {
	if len(after) == 0 {
		return false
	}
	value := after[0]
	if value.role == yes || value.role == emoji || value.is(count) {
		return true
	}
	if !value.is(zero) {
		return false
	}
	if value.word != "no" && value.word != "none" || len(after) == 1 {
		return true
	}
	next := after[1].role
	return next == stop || next == joint || next == emoji || (len(after) > 2 && after[2].role == colon)
}

// startsPair reports whether terms[i] begins the next pair in a row such as "paid=0 failed=2".
func startsPair(terms []term, start, i int) bool {
	if i-start < 2 || terms[i-2].role != colon {
		return false
	}
	for _, t := range terms[i:min(len(terms), i+4)] {
		if t.role == colon {
			return true
		}
	}
	return false
}
