package paytext

import "slices"

// subjectOf finds what the outcome or verb at terms[i] is said of, and whether that was borrowed
// from another fragment.
func (c *clause) subjectOf(i int) (subject meaning, borrowed bool) {
	t, next := c.terms[i], c.at(i+1)
	before, after := c.subjectBefore(i), c.objectAfter(i)
	var (
		// "declined the offer"
		strangeObject = t.is(own) && after.role == unknown && (next.word == "the" || next.word == "our") &&
			c.at(i+2).role == unknown && !c.at(i+2).capital && c.at(i+2).word != "same" && (t.role == bad || !c.hasRole(person) && !c.hasRole(money))
		// "their request for a discount was declined"
		otherRequest = t.role == bad && c.at(i-1).role == auxiliary && c.hasWord("request") && c.hasStrangeSubject(i) && !c.hasRole(money) && !c.hasRole(plan)
		// "payment success page"
		compound = c.at(i-1).isPayment() && next.role == other && !next.is(carrier)
		// "the invoice failed to render"
		otherDeed = next.word == "to" && after.role == other
		// "the job charged the card"
		paysObject = t.is(own) && after.isPayment()
		// "declined per the webhook"
		toldBy = t.is(own) && t.role == bad && after.is(carrier)
	)
	switch {
	case c.at(i-1).word == "what" && next.role == auxiliary: // what failed was the sync
		return c.objectAfter(i + 1), false
	case strangeObject, otherRequest:
		return meaning{role: other}, false
	case c.isAttributive(i) && after.role != unknown:
		return c.newsIn(i, after), false
	case compound:
		return after, false
	case before.isPayment() && !before.is(party) && !otherDeed, before.role == other && !paysObject:
		return before, false
	case after.role != unknown && (after.role != person || before.role == unknown) && !toldBy:
		return after, false
	case before.role == person && !t.is(own|personal) && c.has(attempt):
		return meaning{role: money}, false
	case before.is(pronoun) && c.topic.isPayment() && c.topic.is(plural):
		return meaning{role: c.topic.role}, false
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

// borrowSubject is the topic, where the outcome at terms[i] can be taken to continue it.
func (c *clause) borrowSubject(i int) meaning {
	t, pointsBack := c.terms[i], c.hasRole(generic)
	if t.is(own) {
		// "Refund: declined" stays with the refund; "Alert: declined" does not stay with the alert.
		staysWithTopic := pointsBack && (!c.topic.is(carrier) || c.topic.is(goods) || t.word != "paid" && t.word != "declined") || (c.topicIsNear && !c.topic.is(carrier))
		if c.topic.isPayment() || (c.topic.role == other && staysWithTopic && !c.namesSomeone(i)) {
			return c.topic
		}
		return meaning{}
	}
	switch {
	case !pointsBack && c.hasStrangeSubject(i) && !c.has(quotes), !pointsBack && t.is(vague) && !c.topicIsNear:
		return meaning{}
	case (c.has(attempt) || pointsBack && (t.word == "cleared" || t.word == "bounced")) && (c.topic.role == unknown || c.topic.role == person):
		return meaning{role: money}
	}
	return c.topic
}

func (c *clause) hasStrangeSubject(i int) bool {
	return slices.ContainsFunc(c.terms[:i], func(t term) bool { return t.role == unknown && !t.capital })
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
			head.traits |= t.traits & (paper | step)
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
	aside := false // "paid through the portal" is not about the portal
	for j := i + 1; j < len(f.terms); j++ {
		switch t := f.terms[j]; {
		case t.isNoun():
			head, end := f.nounGroup(j, len(f.terms))
			isOwner := head.role == person && f.at(end).word == "'s"
			if head.role != unknown && !isOwner && (!aside || head.role != other) {
				return head
			}
			j = end - 1
		case t.role == action && !t.is(creates) && f.at(j-1).word == "to":
			return meaning{other, t.traits & slack}
		case t.role == auxiliary, t.role == hedge, t.isOutcome() && !t.is(bare) && !f.isAttributive(j):
			return meaning{}
		case t.role == preposition && t.word != "to" && !f.terms[i].is(noun):
			if f.subjectBefore(i).role != unknown {
				return meaning{}
			}
			aside = f.terms[i].is(own) && t.word != "for" && t.word != "from"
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
		return !outcome.is(planOnly) && (!outcome.is(cashOnly) || !subject.is(paper))
	case plan:
		return !outcome.is(cashOnly)
	case person:
		return outcome.is(own|personal) || (subject.is(identifies) && !outcome.is(cashOnly|vague|noun|bare))
	default:
		return outcome.is(own)
	}
}

// isAside reports whether the fragment is about something other than a payment. "It" may skip back
// over an address or a typo to the payment, but seldom over a message or a job.
func (c *clause) isAside() bool {
	for i := 0; i < len(c.terms); i++ {
		if head, _ := c.nounGroup(i, len(c.terms)); head.role != unknown {
			return head.role == other && (head.is(carrier) || !c.hasRole(money))
		}
	}
	return c.topic.role == other && (c.topic.is(carrier) || c.opener.role == colon || !c.hasRole(generic) && !c.hasRole(good))
}
