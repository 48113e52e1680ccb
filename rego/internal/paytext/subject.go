package paytext

import "slices"

// subjectOf finds what the outcome or verb at terms[i] is said of, and whether that was borrowed
// from another fragment.
func (c *clause) subjectOf(i int) (subject meaning, borrowed bool) {
	t := c.terms[i]
	before, after := c.subjectBefore(i), c.objectAfter(i)
	switch {
	case t.is(own) && after.role == unknown && (c.at(i+1).word == "the" || c.at(i+1).word == "our") && c.at(i+2).role == unknown && !c.at(i+2).capital:
		return meaning{role: other}, false // declined the offer
	case c.isAttributive(i) && after.role != unknown:
		return c.newsIn(i, after), false
	case c.at(i-1).isPayment() && c.at(i+1).role == other && !c.at(i+1).is(carrier): // payment success page
		return after, false
	case before.isPayment() && !before.is(party) && !(c.at(i+1).word == "to" && after.role == other):
		return before, false
	case before.role == other && !(t.is(own) && after.isPayment()):
		return before, false
	case after.role != unknown && (after.role != person || before.role == unknown) && !(t.is(own) && t.role == bad && after.is(carrier)):
		return after, false
	case before.role == person && !t.is(own|personal) && c.has(attempt):
		return meaning{role: money}, false
	case before.role != unknown:
		return before, false
	case slices.ContainsFunc(c.terms[:i], func(t term) bool { return t.is(own) && t.is(noun) }): // decline resolved
		return meaning{role: money}, false
	}
	return c.borrowSubject(i), true
}

// newsIn looks through a carrier: "the failed payment alert" is about a payment.
func (c *clause) newsIn(i int, head meaning) meaning {
	if head.is(carrier) && c.at(i+1).isPayment() && c.terms[i].role == bad {
		return c.at(i + 1).meaning
	}
	return head
}

func (c *clause) borrowSubject(i int) meaning {
	t := c.terms[i]
	for _, word := range c.terms[:i] {
		if word.role == unknown && !word.capital && !c.has(quotes) && !t.is(own) && !c.has(attempt) && !c.hasRole(generic) {
			return meaning{} // a subject that the lexicon lacks
		}
	}
	switch {
	case t.is(own) && (c.topic.role != other || !c.topicIsNear && !c.hasRole(generic) || c.topic.is(carrier) && !c.hasRole(generic) || c.namesSomeone(i)):
		if c.topic.isPayment() {
			return c.topic
		}
		return meaning{}
	case t.is(vague) && !c.topicIsNear && !c.hasRole(generic):
		return meaning{}
	case c.has(attempt) && (c.topic.role == unknown || c.topic.role == person):
		return meaning{role: money}
	}
	return c.topic
}

func (c *clause) namesSomeone(i int) bool {
	for _, t := range c.terms[:i] {
		if t.role == unknown && t.capital {
			return true
		}
	}
	return false
}

// isAttributive reports whether the outcome at terms[i] describes the noun after it.
func (f *fragment) isAttributive(i int) bool {
	prev := f.at(i - 1)
	return f.at(i+1).isNoun() && !f.terms[i].is(noun) && (!prev.isNoun() || prev.role == person)
}

// nounGroup reads the nouns that start at terms[i]. The last that is not generic is the head, so
// "payment test status" is about a test; but "Postgres upgrade" is about Postgres.
func (f *fragment) nounGroup(i, limit int) (head meaning, end int) {
	for end = i; end < limit && f.terms[end].isNoun(); end++ {
		switch t := f.terms[end]; {
		case t.role == generic:
			head.traits |= t.traits & paper
		case t.role == person && head.isPayment():
		case t.isPayment() && head.role == other && !head.is(carrier):
		default:
			head = t.meaning
		}
	}
	return head, end
}

// subjectBefore is the last noun group before terms[limit] that no preposition governs, or failing
// that a governed one.
func (f *fragment) subjectBefore(limit int) meaning {
	free, governed := f.nounsBefore(limit)
	if free.role == unknown || (free.role == person && governed.isPayment()) {
		return governed
	}
	return free
}

func (f *fragment) nounsBefore(limit int) (free, governed meaning) {
	inPhrase := false
	for i := 0; i < limit; i++ {
		t := f.terms[i]
		switch {
		case t.role == preposition:
			inPhrase = !t.is(opens)
		case t.is(quotes) && !free.isPayment():
			free, governed, inPhrase = meaning{}, meaning{}, false
		case t.word == "that" && f.at(i-1).isNoun() && f.at(i+1).role == unknown && !f.at(i+1).capital:
			inPhrase = true // the job that sends invoices
		case t.role == auxiliary, t.role == hedge, t.word == "that":
			inPhrase = false
		case t.isNoun():
			head, end := f.nounGroup(i, limit)
			// A carrier's preposition may lead to a whole statement: "alert about payment failure".
			isNews := free.is(carrier) && head.isPayment() && end == limit && (f.at(limit).is(noun|own) || f.at(i-1).word == "about")
			switch {
			case head.role == unknown:
			case !inPhrase || isNews:
				free = head
			case head.role == other && f.at(i-2).word == "upgrade" && (f.at(i-1).word == "to" || f.at(i-1).word == "of"):
				free = head // upgrade of Postgres
			case !governed.isPayment():
				governed = head
			}
			i = end - 1
		}
	}
	return free, governed
}

// objectAfter is the noun group that follows terms[i]: "failed payment", "problem with the card".
func (f *fragment) objectAfter(i int) meaning {
	for j := i + 1; j < len(f.terms); j++ {
		switch t := f.terms[j]; {
		case t.isNoun():
			head, end := f.nounGroup(j, len(f.terms))
			isOwner := head.role == person && f.at(end).word == "'s"
			if head.role != unknown && !isOwner {
				return head
			}
			j = end - 1
		case t.role == action && !t.is(creates) && f.at(j-1).word == "to":
			return meaning{other, t.traits & slack}
		case t.role == auxiliary, t.role == hedge, t.isOutcome() && !t.is(bare) && !f.isAttributive(j):
			return meaning{}
		case t.role == preposition && t.word != "to" && !f.terms[i].is(noun) && f.subjectBefore(i).role != unknown:
			return meaning{}
		}
	}
	return meaning{}
}

// concerns reports whether an outcome, said of this subject, is about a payment.
func concerns(outcome term, subject meaning) bool {
	switch subject.role {
	case other:
		return false
	case money:
		return !outcome.is(planOnly) && !(outcome.is(cashOnly) && subject.is(paper))
	case plan:
		return !outcome.is(cashOnly)
	case person:
		return outcome.is(own|personal) || (subject.is(identifies) && !outcome.is(cashOnly|vague|noun|bare))
	default:
		return outcome.is(own)
	}
}
