package paytext

import (
	"slices"
	"strings"
	"sync"
)

// Statement is what a stretch of text says of one state, such as "merged".
type Statement struct {
	State string
	// Holds is "yes" or "no", or where the reader is unsure, "maybe" or "maybe_not".
	Holds          string
	Text, Sentence string
	Check          string   // for the state "passed", the name of the check
	Count          int      // how many things it is said of, or 0
	Amounts        []Amount // those that it is said of
}

// The values of Statement.Holds.
const (
	yes      = "yes"
	no       = "no"
	maybe    = "maybe"
	maybeNot = "maybe_not"
)

// form is how a phrase tells of its state. In a lexicon of states it stands in place of a role.
const (
	said role = iota + 1
	verb
	eventNoun
	hint
)

// stateLexicon keeps, in place of a phrase's traits, the index of its state.
type stateLexicon struct {
	*lexicon
	states []string
}

var englishStates = sync.OnceValue(func() stateLexicon {
	l := stateLexicon{lexicon: newLexicon(500)}
	for i, e := range stateWords() {
		l.states = append(l.states, e.state)
		for form, phrases := range []string{said: e.said, verb: e.verbs, eventNoun: e.nouns, hint: e.hints} {
			l.addPhrases(phrases, meaning{role(form), trait(i)})
		}
	}
	return l
})

// mention is a phrase of a state, from terms[first] to terms[last] of its fragment.
type mention struct {
	state, check string
	form         role
	first, last  int
	after        string // the word that follows
}

// passage is a text with its tokens and fragments.
type passage struct {
	text      string
	tokens    []token
	terms     []term
	fragments []fragment
	custom    stateLexicon

	reportsRefusal bool
}

func (s *passage) words(f *fragment) []token {
	last := f.terms[len(f.terms)-1]
	return s.tokens[f.terms[0].index : last.index+last.length]
}

func (s *passage) uses(f *fragment, set map[string]bool) bool {
	return slices.ContainsFunc(s.words(f), func(t token) bool { return set[t.word] })
}

func (s *passage) mentions(f *fragment) (found []mention) {
	words, base := s.words(f), int(f.terms[0].index)
	termAt := func(i int) int {
		return slices.IndexFunc(f.terms, func(t term) bool { return base+i < int(t.index+t.length) })
	}
	builtIn := englishStates()
	for i := range words {
		from := builtIn
		m, length := from.longestPast(words[i:], glue)
		if theirs, n := s.custom.longest(words[i:]); n > 0 && n >= length {
			from, m, length = s.custom, theirs, n
		}
		if length == 0 || words[i+length-1].quoted && m.role != eventNoun {
			continue
		}
		one := mention{form: m.role, first: termAt(i), last: termAt(i + length - 1)}
		one.state, one.check, _ = strings.Cut(from.states[m.traits], ":")
		if i+length < len(words) {
			one.after = words[i+length].word
		}
		if m.role != said || i == 0 || !describing[words[i-1].word] || length > 1 || f.has(unable) {
			found = append(found, one)
		}
	}
	return found
}

func (s *passage) statements(claims []claim, amounts []Amount) (found []Statement) {
	for _, c := range claims {
		if holds := s.paid(c); holds != "" {
			found = append(found, s.statement(c.fragment, mention{state: "paid"}, s.soften(c.fragment, holds), amounts))
		}
	}
	open := true // the list in hand may still state things: it has not been denied or put off
	for i := range s.fragments {
		f := &s.fragments[i]
		mentions := s.mentions(f)
		continues := f.opener.role == joint && !f.opener.is(contrast|factive) && f.opener.word != "so" || f.opener.word == "->"
		if i > 0 && f.opener.word == "and" && len(f.terms) == 2 && f.hasWord("in") && f.hasWord("prod", "production") && open && len(found) > 0 {
			mentions = append(mentions, mention{state: "deployed", form: said, last: 1}) // "merged and in production"
		}
		if len(mentions) == 0 || !continues || mentions[0].first > 0 || f.hasRole(auxiliary) {
			open = !s.isPutOff(i)
		}
		for _, m := range mentions {
			if !open || f.hasRole(mute) {
				break
			}
			polarity := s.polarity(i, m)
			if holds := s.qualify(i, m, polarity); holds != "" {
				one := s.statement(i, m, s.soften(i, holds), amounts)
				found = append(append(found, one), s.listed(one, s.items(i, m), amounts)...)
			}
			open = polarity == yes || m.form != said && polarity == "" || m.form == hint || m.state == "posted" || m != mentions[len(mentions)-1]
		}
	}
	return s.reconcile(found)
}

// isPutOff reports whether a fragment is the value of a label such as "Not yet".
func (s *passage) isPutOff(index int) bool {
	if index == 0 || s.fragments[index].opener.role != colon {
		return false
	}
	label := &s.fragments[index-1]
	return label.terms[0].role == negator && len(label.terms) == 2 && label.has(ongoing)
}

// paid reads a claim that is plainly about the money itself. To have "confirmed" a payment may be only to have tried it.
func (s *passage) paid(c claim) string {
	f := &s.fragments[c.fragment]
	switch good := slices.IndexFunc(f.terms, isGood); {
	case c.dropped || !c.is(cashOnly) || c.is(soft|earlier):
		return ""
	case c.says == Failure && (c.is(noun) || s.uses(f, extras) || !f.hasRole(money) && !f.has(own) || f.hasWord("request")):
		return ""
	case c.says == Failure:
		return no
	case good > 0 && f.isAttributive(good) && (f.at(good-1).is(definite) || f.hasWord("already", "a")):
		return "" // the paid invoice
	case f.has(mends) || f.hasWord("confirmed", "processed", "done", "approved", "billed"):
		return maybe
	}
	return yes
}

func (s *passage) statement(index int, m mention, holds string, amounts []Amount) Statement {
	f := &s.fragments[index]
	start, end := s.startOf(f.terms[0]), f.end()
	if s.isNamedByID(index) {
		end = s.fragments[index+1].closer.end
	}
	one := Statement{State: m.state, Holds: holds, Check: m.check, Text: s.text[start:max(start, end)], Sentence: s.sentence(index)}
	one.Count = countIn(s.words(f))
	if m.state == "merged" {
		one.Count = s.countOfPulls(f)
	}
	if m.state == "green" && one.Count > 0 && !f.hasWord("all") {
		one.State = "passed"
	}
	if index+1 < len(s.fragments) {
		// "Wrote off 35 invoices, $1,195 in all", "Credit applied: $20"
		next := &s.fragments[index+1]
		isAnother := (next.opener.word == "," || next.opener.word == "and") && s.bareLength(next.terms) > 0
		if next.sentence == f.sentence && !isAnother && (next.hasWord("total", "totalling", "totaling", "worth") || len(next.terms) <= 4 && next.unknownWords() == 0 && next.terms[0].word != "the" && !next.hasRole(action) && !next.hasRole(auxiliary) && !next.hasWord("payment", "of")) {
			end = next.terms[len(next.terms)-1].end
		}
	}
	one.Amounts = amountsWithin(amounts, start, end, holds)
	return one
}

// isNamedByID reports whether a fragment ends on a customer and a bracket says which: "to Ada Lane (pi_1)".
func (s *passage) isNamedByID(index int) bool {
	f := &s.fragments[index]
	if f.terms[len(f.terms)-1].word != "<customer>" || f.closer.word != "(" || index+1 == len(s.fragments) {
		return false
	}
	next := &s.fragments[index+1]
	return len(next.terms) == 1 && objects[next.terms[0].word] && next.closer.word == ")"
}

// listed says of each item what the head of their list says.
func (s *passage) listed(head Statement, items []item, amounts []Amount) (found []Statement) {
	for _, it := range items {
		one := Statement{State: head.State, Holds: head.Holds, Text: s.text[it.start:it.end], Sentence: head.Sentence}
		switch {
		case it.sure:
		case one.Holds == yes, one.Holds == maybe:
			one.Holds = maybe
		default:
			continue
		}
		if !strings.Contains(one.Sentence, one.Text) {
			one.Sentence += ": " + one.Text
		}
		one.Amounts = amountsWithin(amounts, it.start, it.end, one.Holds)
		found = append(found, one)
	}
	return found
}

func amountsWithin(amounts []Amount, start, end int, holds string) (found []Amount) {
	first, _ := slices.BinarySearchFunc(amounts, start, func(a Amount, at int) int { return a.start - at })
	for _, a := range amounts[first:] {
		if a.start >= end {
			break
		}
		if !a.background && (a.Asserted || holds != yes) {
			found = append(found, a)
		}
	}
	return found
}

// sentence is the text around a fragment, within its sentence. The bound keeps reading linear.
func (s *passage) sentence(index int) string {
	first, last := index, index
	for first > max(0, index-8) && s.fragments[first-1].sentence == s.fragments[index].sentence {
		first--
	}
	for last+1 < min(len(s.fragments), index+9) && s.fragments[last+1].sentence == s.fragments[index].sentence {
		last++
	}
	start := s.startOf(s.fragments[first].terms[0])
	return s.text[start:max(start, s.fragments[last].end())]
}
