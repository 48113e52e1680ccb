package paytext

import (
	"slices"
	"strings"
)

// impliedFailure reads a fragment that reports a failure without any word for one.
func (d *discourse) impliedFailure(index int, c *clause) claim {
	switch {
	case !c.hedged && d.deniesPrevious(index), awaitsAuthentication(c.fragment):
		return claim{says: Failure, traits: cashOnly}
	case !c.hedged && cannotBeDone(c.fragment):
		return claim{says: Failure, traits: soft}
	}
	return claim{}
}

// awaitsAuthentication reads "the charge is waiting for the customer to complete 3DS".
func awaitsAuthentication(f *fragment) bool {
	needed := false
	for _, t := range f.terms {
		switch t.word {
		case "needs", "need", "requires", "waiting", "awaiting", "must", "wants", "asking":
			needed = true
		case "3ds", "3d", "sca", "authenticate", "authentication":
			return needed && !f.has(plural|past)
		case "confirm", "verify", "approve", "authorize", "verification":
			return needed && f.has(party) && (f.hasRole(person) || f.at(0).word == "bank" || f.at(1).word == "bank") && f.at(0).word != "i" && f.at(0).word != "we"
		default:
			if t.role == negator || t.role == other && !t.is(goods) || (t.role == hedge && !needed) {
				return false
			}
		}
	}
	return false
}

// cannotBeDone reads "the payment could not be taken", whatever the verb. Verbs of looking and
// knowing are in the lexicon as actions and hedges, and so stay out.
func cannotBeDone(f *fragment) bool {
	if !f.has(unable) || f.has(repeat) || f.hasRole(action) || f.hasRole(hedge) || f.hasRole(other) || f.hasRole(generic) {
		return false
	}
	return slices.ContainsFunc(f.terms, func(t term) bool { return t.role == money && !t.is(paper|party|plural) })
}

// isMaxim reports whether a fragment tells how things go: "an unpaid invoice becomes void".
func isMaxim(f *fragment) bool {
	first := f.terms[0]
	if first.isPayment() && first.is(plural) {
		return f.at(1).word == "get" || f.at(1).word == "can"
	}
	if first.isOutcome() && f.at(1).word == "means" {
		return true
	}
	if first.word != "a" && first.word != "an" {
		return false
	}
	for i, t := range f.terms {
		if t.isPayment() {
			verb := f.at(i + 1)
			return verb.word == "becomes" || verb.word == "can" || (verb.role == unknown && strings.HasSuffix(verb.word, "s"))
		}
	}
	return false
}

// deniesPrevious reads a verb left out: "the call worked, but the charge did not", or
// "everything worked except the charge".
func (d *discourse) deniesPrevious(index int) bool {
	f := &d.fragments[index]
	last := len(f.terms) - 1
	if index == 0 || !d.fragments[index-1].hasRole(good) {
		return false
	}
	if f.opener.is(excepts) {
		return !f.hasRole(good) && !f.hasRole(bad) && !f.hasRole(auxiliary) && f.subjectBefore(last+1).isPayment()
	}
	if f.at(last).role != negator || f.at(last).is(zero) {
		return false
	}
	if f.at(last-1).role != auxiliary && !f.at(last).is(unable) {
		return false
	}
	subject := f.subjectBefore(last)
	if subject.role == unknown || subject.role == person {
		return f.terms[0].word != "i" && (d.topic.isPayment() || d.fragments[index-1].has(own))
	}
	return subject.isPayment()
}

// regretsFailure reads a condition contrary to fact: "if the card had not been declined".
func regretsFailure(f *fragment) bool {
	if f.terms[0].word != "if" {
		return false
	}
	for i, t := range f.terms {
		if t.word == "had" && f.at(i+1).role == negator {
			return f.hasRole(bad) && f.subjectBefore(i).isPayment()
		}
	}
	return false
}

// affirmsPrevious reads a verb left out after a failure: "the Visa didn't work, but the Amex did".
func (d *discourse) affirmsPrevious(index int) bool {
	if len(d.claims) == 0 {
		return false
	}
	f, last := &d.fragments[index], d.claims[len(d.claims)-1]
	denied := &d.fragments[last.fragment]
	if last.says != Failure || index-last.fragment > 2 || !denied.hasRole(negator) || denied.hasRole(bad) || f.hasRole(negator) || f.hasRole(other) {
		return false
	}
	verb := slices.IndexFunc(f.terms, func(t term) bool { return t.role == auxiliary })
	if verb < 1 || f.hasWord("last", "previous") || f.has(earlier) || f.hasRole(plan) {
		return false
	}
	rest := f.terms[verb+1:]
	isDated := len(rest) > 0 && len(rest) <= 3 && rest[len(rest)-1].is(present|later) &&
		!slices.ContainsFunc(rest, func(t term) bool { return t.role != filler && t.role != preposition && !t.is(attempt) })
	return isDated || len(rest) == 0 && (f.hasRole(money) || f.has(later) || f.hasWord("this"))
}

// grantsRequest reads a request to pay that was met: "I asked them to pay, which they did".
func (d *discourse) grantsRequest(index int) bool {
	f := &d.fragments[index]
	if index == 0 || len(f.terms) != 2 || f.terms[0].role != person || !f.hasWord("did", "have", "has") {
		return false
	}
	return slices.ContainsFunc(d.fragments[index-1].terms, func(t term) bool { return t.role == good && t.is(bare) })
}
