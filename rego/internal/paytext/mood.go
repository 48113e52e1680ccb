package paytext

import (
	"slices"
	"strings"
)

// startsHedged reports whether a fragment is a question, or falls under a hedge beside it.
func (d *discourse) startsHedged(index int) bool {
	f := &d.fragments[index]
	if f.opener.is(contrast) {
		d.supposing = false
	}
	if supposes(f) && (f.opener.role != joint || f.opener.is(contrast)) {
		d.supposing = true
	}
	switch {
	case d.isAnswered(index):
		return false
	case d.listsValues(index):
		return true
	case isQuestion(f), isMaxim(f), d.todo, supposes(f):
		return !f.opener.is(factive)
	case d.hedged && (f.opener.word == "and" || f.opener.word == "or"):
		return d.supposing || f.asked || !standsAlone(f)
	case d.hedged && f.opener.role == colon && isHedgeLabel(&d.fragments[index-1]), d.hedged && f.terms[0].is(condition):
		return true
	case f.isPast():
		return false
	}
	return d.supposing || (d.hedged && f.terms[0].is(opens)) || d.dependsOnNext(index)
}

// isQuestion also knows a question without its mark, by the verb before the subject.
func isQuestion(f *fragment) bool {
	first, second := f.terms[0], f.at(1)
	if f.closer.is(question) || (f.asked && (first.role == auxiliary || second.role == auxiliary && second.is(able) && f.hasWord("that", "the", "it") || first.is(asks))) || (first.word == "what" && second.role == auxiliary) {
		return true
	}
	hasSubject := second.is(definite) || second.word == "it" || second.word == "they"
	return first.role == auxiliary && hasSubject && f.opener.role == stop && (first.is(able) || !first.is(past))
}

// standsAlone reports whether a fragment after "and" is a report of its own.
func standsAlone(f *fragment) bool {
	return f.has(past) || f.hasWord("it") && f.hasWord("has") || (f.terms[0].is(definite) && (f.isPast() || f.hasWord("has")))
}

// isHedgeLabel reports whether f is a label such as "Goal" or "Expected result".
func isHedgeLabel(f *fragment) bool {
	return f.terms[0].role == hedge && !f.terms[0].is(opens) && (len(f.terms) == 1 || len(f.terms) == 2 && f.terms[1].role == generic)
}

// supposes reports whether a fragment is a condition. "When I charged the card" is a fact.
func supposes(f *fragment) bool {
	first := f.terms[0]
	if f.beginsWithAfter() {
		return !f.isPast() && (slices.ContainsFunc(f.terms, isPresentVerb) || someoneActs(f))
	}
	if first.word == "when" || first.word == "once" {
		return first.is(condition) && (!f.isPast() || f.hasWord("says", "shows", "reads", "turns", "reaches"))
	}
	return first.is(condition)
}

// someoneActs knows an unlisted verb in the present tense by its place: "the customer authenticates".
func someoneActs(f *fragment) bool {
	for i, t := range f.terms {
		if verb := f.at(i + 1); t.role == person && verb.role == unknown && strings.HasSuffix(verb.word, "s") {
			return true
		}
	}
	return false
}

func isPresentVerb(t term) bool {
	return t.role == auxiliary || (t.isOutcome() && !t.is(noun) && t.word != "success" && strings.HasSuffix(t.word, "s"))
}

// dependsOnNext reports whether a condition follows directly: "the plan is active once they pay".
func (d *discourse) dependsOnNext(index int) bool {
	if index+1 == len(d.fragments) {
		return false
	}
	next := &d.fragments[index+1]
	if next.opener.role != joint || next.opener.word != "" || d.fragments[index].has(unable) {
		return false
	}
	return supposes(next) && len(next.terms) > 1 // "declined every time" sets no condition
}

// presupposes reports whether a failure stands as fact even in a plan or a question, as in
// "shall I retry the failed payment?".
func (c *clause) presupposes(i int) bool {
	t := c.terms[i]
	lasts := t.role == bad && !c.supposed && !supposes(c.fragment) && (c.at(i-1).word == "stay" || c.at(i-1).word == "remain")
	if lasts || c.isPassedOn(i) {
		return true
	}
	if t.role != bad || t.is(soft|plural) || c.at(0).is(condition|leading) {
		return false
	}
	if t.is(noun) && c.at(i-1).isPayment() {
		i--
	} else if !t.is(noun) && !c.isAttributive(i) {
		return false
	}
	return c.at(i-1).is(definite) && !c.at(i+1).is(plural) && c.at(i+1).word != "one"
}

// endsTheTry reports whether terms[i] turns from an attempt to its result, as in "trying to pay
// returned a 402".
func (c *clause) endsTheTry(i int) bool {
	return c.hedged && c.terms[i].is(quotes) && c.terms[0].role == hedge && c.at(1).word != "that" &&
		slices.Contains([]string{"trying", "attempting", "checking"}, c.terms[0].word)
}

// isPassedOn reports whether terms[i] is news for someone: "please tell Acme their card was declined".
func (c *clause) isPassedOn(i int) bool {
	if c.supposed || supposes(c.fragment) || c.isAttributive(i) || !c.isPast() || c.hasWord("never", "do", "dont", "not", "me", "us") {
		return false
	}
	return slices.ContainsFunc(c.terms[:i], func(t term) bool {
		return slices.Contains([]string{"tell", "inform", "notify", "advise", "warn", "aware"}, t.word) || (t.word == "know" && c.hasWord("let"))
	})
}

// isGeneral reports whether an outcome names a class, as in "listing failed payments", or tells
// of a habit, as in "cards are charged on the first".
func (c *clause) isGeneral(i int, subject meaning) bool {
	t := c.terms[i]
	if verb := c.at(i + 3).word; t.role == good && c.isAttributive(i) && (verb == "needed" || verb == "required") {
		return true
	}
	switch c.at(i - 1).word {
	case "each", "every":
		if c.isAttributive(i) && !c.isPast() || i <= 2 && c.hasRole(hedge) {
			return true
		}
	case "a", "an", "any":
		if i <= 2 && c.hasRole(hedge) {
			return true
		}
	}
	if !subject.is(plural) && !t.is(plural) {
		return false
	}
	if slices.ContainsFunc(c.terms[:i], func(t term) bool { return t.is(count | definite) }) && !c.hasRole(other) {
		return false
	}
	if c.has(asks) {
		return true // customers who have paid
	}
	if c.isAttributive(i) || t.is(noun) {
		prev := c.at(i - 1)
		isHeading := i <= 1 && (c.closer.role == colon || c.hasRole(colon))
		return !isHeading && !prev.is(count) && prev.role != auxiliary && prev.role != negator
	}
	return (c.at(i-1).word == "are" || c.at(i-2).word == "are" && c.at(i-1).role == action) && c.at(0).word != "all" && !c.has(count) && t.role == good && c.at(i+1).role != unknown
}

// isAnswered reports whether fragments[index] is a question that the next confirms: "Has it
// cleared? Yes."
func (d *discourse) isAnswered(index int) bool {
	f := &d.fragments[index]
	if !f.closer.is(question) || index+1 == len(d.fragments) || f.has(asks) || f.hasRole(hedge) || f.hasRole(negator) {
		return false
	}
	next := &d.fragments[index+1]
	first := next.terms[0]
	isEcho := len(next.terms) == 2 && (first.word == "it" || first.word == "they") && next.terms[1].role == auxiliary
	return isEcho || (first.role == filler && first.is(affirms))
}

// listsValues reports whether fragments[index] belongs to a list of possibilities: "a status can
// be paid, open or void".
func (d *discourse) listsValues(index int) bool {
	for i := index; i >= 0 && index-i < 8 && d.fragments[i].sentence == d.fragments[index].sentence; i-- {
		f := &d.fragments[i]
		if last := len(f.terms) - 1; f.at(last-2).word == "can" && f.at(last-1).word == "be" {
			return f.closer.word == "," && f.at(last).isOutcome()
		}
		if len(f.terms) > 1 {
			break
		}
	}
	return false
}

// looksBack reports whether f dates something by an event that has happened: "until the wire came".
func (f *fragment) looksBack() bool {
	if first := f.terms[0].word; first != "until" && first != "till" || f.at(1).word == "it" && f.at(2).word == "'s" {
		return false
	}
	return f.isPast() || !f.hasRole(auxiliary) && !f.hasRole(good) && (f.at(1).word == "today" || f.at(1).word == "yesterday" || f.at(1).is(present))
}
