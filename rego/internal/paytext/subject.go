package paytext

// subjectOf finds what the outcome or verb at terms[i] is said of, and whether that was borrowed
// from another fragment.
func (c *clause) subjectOf(i int) (subject meaning, borrowed bool) {
	t := c.terms[i]
	before, after := c.subjectBefore(i), c.objectAfter(i)
	switch {
	case c.isAttributive(i) && after.role != unknown:
		return c.newsIn(i, after), false
	case c.at(i-1).isPayment() && c.at(i+1).role == other && !c.at(i+1).is(carrier): // payment success page
		return after, false
	case before.isPayment() && !before.is(party) && !(c.at(i+1).word == "to" && after.role == other):
		return before, false
	case before.role == other && !(t.is(own) && after.isPayment()):
		return before, false
	case after.role != unknown && (after.role != person || before.role == unknown) && !(t.is(own) && after.is(carrier)):
		return after, false
	case before.role == person && !t.is(own|personal) && c.has(attempt):
		return meaning{role: money}, false
	case before.role != unknown:
		return before, false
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
		if word.role == unknown && !word.capital && !t.is(own) && !c.has(attempt) && !c.hasRole(generic) {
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
	var free, governed meaning
	inPhrase := false
	for i := 0; i < limit; i++ {
		t := f.terms[i]
		switch {
		case t.role == preposition:
			inPhrase = !t.is(opens)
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
			case !governed.isPayment():
				governed = head
			}
			i = end - 1
		}
	}
	if free.role == unknown || (free.role == person && governed.isPayment()) {
		return governed
	}
	return free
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
