package paytext

import (
	"slices"
	"strings"
)

// fragment is a run of terms between two joints: roughly a clause, or a label with its value.
type fragment struct {
	terms    []term
	first    int  // the place of terms[0] among the text's terms
	opener   term // the joint or stop before it
	closer   term // the joint or stop after it
	sentence int
	asked    bool     // its sentence ends in a question mark
	supposed bool     // it begins as a plan, a condition or a question
	unreal   bool     // it ends as a plan, a condition or a question
	aside    bool     // it is about something other than a payment
	customer customer // the last one that its sentence has named
	traits   trait
	roles    uint32
}

// maxFragment bounds every search within a fragment, which keeps reading linear.
const maxFragment = 48

func (f *fragment) has(t trait) bool    { return f.traits&t != 0 }
func (f *fragment) hasRole(r role) bool { return f.roles&(1<<r) != 0 }

func (f *fragment) hasWord(words ...string) bool {
	for i := range f.terms {
		if slices.Contains(words, f.terms[i].word) {
			return true
		}
	}
	return false
}

// at is terms[i], or the zero term outside the fragment.
func (f *fragment) at(i int) term {
	if i < 0 || i >= len(f.terms) {
		return term{}
	}
	return f.terms[i]
}

func (f *fragment) end() int { return f.terms[len(f.terms)-1].end }

func (f *fragment) beginsWithAfter() bool { return f.terms[0].is(earlier) && f.terms[0].is(opens) }

var irregularPasts = []string{"went", "ran", "came", "gave", "took", "sent", "made", "fell", "found", "stuck", "spoke", "rang", "brought", "hit", "sat", "kept"}

// isPast reports whether the fragment tells of something that has happened.
func (f *fragment) isPast() bool {
	if f.has(past) {
		return true
	}
	if f.hasRole(auxiliary) {
		return false
	}
	for i, t := range f.terms {
		hasSubject := i > 1 || (i == 1 && f.terms[0].role != hedge)
		if t.word == "paid" && f.at(i-1).role == person {
			return true
		}
		if hasSubject && t.role != hedge && (strings.HasSuffix(t.word, "ed") || slices.Contains(irregularPasts, t.word)) {
			return true
		}
	}
	return false
}

type splitter struct {
	terms     []term
	fragments []fragment
	opener    term
	start     int
	sentence  int
}

func split(room []fragment, terms []term) []fragment {
	s := splitter{terms: terms, fragments: slices.Grow(room, len(terms)/4+1)}
	s.opener.role = stop
	for i, t := range terms {
		switch {
		case t.role == stop:
			s.cut(i, i+1, t)
			s.endSentence(t)
		case t.role == joint, t.role == colon && !isValue(terms[i+1:]):
			s.cut(i, i+1, t)
		case i > s.start && s.beginsAnew(i):
			s.cut(i, i, term{meaning: meaning{role: joint}, token: token{start: t.start, end: t.start}})
		}
	}
	s.cut(len(terms), len(terms), term{meaning: meaning{role: stop}})
	return s.fragments
}

func (s *splitter) cut(end, next int, closer term) {
	switch {
	case end > s.start:
		f := fragment{terms: s.terms[s.start:end], first: s.start, opener: s.opener, closer: closer, sentence: s.sentence}
		for _, t := range f.terms {
			f.traits |= t.traits
			f.roles |= 1 << t.role
		}
		s.fragments = append(s.fragments, f)
		s.opener = closer
	case closer.role == stop, s.opener.role == joint && s.opener.traits == 0:
		s.opener = closer
	default:
		s.opener.traits |= closer.traits
	}
	s.start = next
}

func (s *splitter) endSentence(end term) {
	for i := len(s.fragments) - 1; end.is(question) && i >= 0 && s.fragments[i].sentence == s.sentence; i-- {
		s.fragments[i].asked = true
	}
	s.sentence++
}

// beginsAnew reports whether terms[i] starts a fragment though no joint stands before it.
func (s *splitter) beginsAnew(i int) bool {
	t, prev, first := s.terms[i], s.terms[i-1], s.terms[s.start]
	switch {
	case t.is(opens), i-s.start >= maxFragment:
		return true
	case first.is(earlier) && first.is(opens) && prev.isNoun() && (t.word == "the" || t.word == "we" || t.word == "they"):
		return true // after three reminders the invoice was paid
	case t.isOutcome() && prev.isPayment() && (i+1 == len(s.terms) || s.terms[i+1].role != colon):
		return false // event=charge.succeeded id=1
	case t.role == emoji: // ✅ Created ❌ Declined
		return first.role == emoji && prev.role != emoji && prev.role != colon && i+1 < len(s.terms) && s.terms[i+1].role < emoji
	case prev.role == emoji: // Created ✅ Declined ❌
		return first.role != emoji && (i-s.start > 2 || first.role != filler)
	}
	valued := (i-s.start >= 2 && s.terms[i-2].role == colon) || (i-s.start == 1 && s.opener.role == colon) ||
		(s.opener.role == colon && prev.isOutcome() && i+1 < len(s.terms) && s.terms[i+1].role == colon)
	return valued && prev.end < t.start && startsPair(s.terms[i:])
}

// isValue reports whether what follows a colon is a plain value such as 0, false or ✅, which
// completes the label before it.
func isValue(after []term) bool {
	if len(after) == 0 {
		return false
	}
	value := after[0]
	if !value.is(zero|affirms|count) && value.role != emoji {
		return false
	}
	return len(after) == 1 || after[1].role >= emoji || startsPair(after[1:])
}

// startsPair reports whether terms begin with a label, as in a row such as "paid=0 failed=2".
func startsPair(terms []term) bool {
	for i, t := range terms[:min(len(terms), 4)] {
		if t.role == colon {
			return i > 0 && t.start == terms[i-1].end
		}
		if t.role == stop || t.role == joint {
			break
		}
	}
	return false
}
