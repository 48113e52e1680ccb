package paytext

import "slices"

// clause reads one fragment from left to right.
type clause struct {
	*fragment
	topic       meaning
	topicIsNear bool // the topic was set in this sentence
	hedged      bool
	supposed    bool    // under a condition, where nothing is taken for granted
	negation    meaning // the negator in force, if any
	withheld    bool    // after a deed not done: "I did not mark it paid"
	enabled     bool    // after "did" or "able to"
}

func (c *clause) negated() bool { return c.negation.role == negator }

// takeNegation ends the negator's reach, since it belongs to one verb.
func (c *clause) takeNegation() meaning {
	negation := c.negation
	c.negation = meaning{}
	return negation
}

func (c *clause) appendClaims(claims []claim) []claim {
	for i, t := range c.terms {
		switch {
		case t.role == hedge:
			c.hedged = c.hedged || c.hedges(i)
		case t.is(factive):
			c.withheld = c.withheld || c.hedged
			c.hedged, c.negation = false, meaning{}
		case c.endsTheTry(i):
			c.hedged = c.supposed
		case t.is(able):
			c.enabled = true
		case t.role == negator:
			c.negation = t.meaning
		default:
			if one := c.claimAt(i); one.says == Failure || (one.says == Success && !c.withheld) {
				claims = append(claims, one)
			}
		}
	}
	return claims
}

func (c *clause) hedges(i int) bool {
	if c.terms[i].word == "could" && c.negation.is(sweeping) {
		return false // no card could be charged
	}
	return !c.terms[i].is(condition) || supposes(c.fragment)
}

func (c *clause) claimAt(i int) claim {
	switch t := c.terms[i]; {
	case t.role == emoji:
		return c.emojiClaim(i)
	case t.is(manner):
		return c.mannerClaim(i)
	case t.isOutcome():
		return c.outcomeClaim(i)
	case t.role == action:
		return c.actionClaim(i)
	case t.isNoun():
		return c.nounClaim(i)
	}
	return claim{}
}

// actionClaim reads a deed not done: "could not create the subscription".
func (c *clause) actionClaim(i int) claim {
	if c.takeNegation().role != negator {
		return claim{}
	}
	c.withheld = true
	t := c.terms[i]
	if !t.is(creates) || t.word == "started" || c.hedged || c.has(repeat|ongoing) {
		return claim{}
	}
	subject, _ := c.subjectOf(i)
	direct := c.subjectBefore(i).isPayment() || c.at(i+1).role != preposition
	if !direct || !subject.isPayment() || subject.is(paper|plural) {
		return claim{}
	}
	return claim{says: Failure, traits: soft}
}

// nounClaim reads a noun that serves as a verb: "could not charge", "did upgrade".
func (c *clause) nounClaim(i int) claim {
	if c.negated() && c.at(i-1).word == "a" {
		return claim{} // "not a billing failure": the negation is for the head noun
	}
	if c.negation.is(sweeping) {
		next := c.at(i + 1)
		if isCash(c.terms[i]) && c.at(i-1).word == "no" && !c.hedged && !c.hasRole(good) && (next.word == "" || next.word == "from" || next.is(ongoing)) {
			return claim{says: Failure, traits: soft} // "still no payment from Acme"
		}
		return claim{}
	}
	negation, prev := c.takeNegation(), c.at(i-1)
	negated := negation.role == negator
	if negated && (c.at(i+1).word == "through" || negation.is(unable) && c.hasWord("get") && c.at(i+1).role == good) {
		c.negation = negation // did not let the charge through
	}
	c.withheld = c.withheld || (negated && c.terms[i].is(carrier))
	if c.hedged || c.has(repeat) || (prev.role != negator && !prev.is(able) && (!negated || prev.word != "us" && prev.word != "me")) {
		return claim{}
	}
	switch c.terms[i].word {
	case "charge", "bill", "upgrade", "debit", "capture":
		if c.objectAfter(i).role == other || c.subjectBefore(i).role == other && !c.subjectBefore(i).is(carrier) {
			return claim{}
		}
	case "process", "run", "switch", "change":
		if subject, _ := c.subjectOf(i); !subject.isPayment() || c.hasWord("anything") {
			return claim{}
		}
	default:
		return claim{}
	}
	if negated {
		return claim{says: Failure, traits: cashOnly}
	}
	return claim{says: Success}
}

func (c *clause) outcomeClaim(i int) claim {
	t := c.terms[i]
	negation := c.takeNegation()
	if value := c.valueAfter(i); value.is(zero) || (value.role == emoji && !value.is(affirms) && t.role == good) {
		if value.word == "0" && !c.hasRole(money) {
			return claim{} // "Succeeded: 0" counts; it reports no failure
		}
		negation = meaning{negator, zero}
	}
	if t.role == good && negation.role != negator && c.isCrossedOut() {
		negation = meaning{negator, zero}
	}
	subject, borrowed := c.subjectOf(i)
	if subject.is(goods) && t.is(own) && !t.is(personal) {
		subject = meaning{role: money} // "the order is paid"
	}
	if borrowed && subject.role == money && t.is(planOnly) && (c.hasRole(generic) || c.opener.role == colon) {
		subject.role = plan // "status=active"
	}
	if borrowed && t.is(cashOnly) && !c.topicIsNear && !c.hasRole(generic) {
		return claim{}
	}
	if !concerns(t, subject) || (c.hedged && !c.presupposes(i)) || c.isGeneral(i, subject) {
		return claim{}
	}
	one := claim{traits: c.standing(i, subject, borrowed), undated: c.at(i-1).word == "actually"}
	if t.role == good {
		return c.goodClaim(i, one, negation)
	}
	return c.badClaim(i, one, negation, subject, borrowed)
}

func (c *clause) goodClaim(i int, one claim, negation meaning) claim {
	t := c.terms[i]
	if negation.role == negator {
		// "Not charged twice" and "I have not charged it yet" report no failure.
		notTried := c.has(ongoing) && (c.at(0).word == "i" || c.at(0).word == "we") && !t.is(cashOnly) && !negation.is(unable)
		if c.has(repeat) || notTried {
			return claim{}
		}
		c.withheld = c.withheld || t.word == "get" // could not get the payment through
		one.says, one.traits = Failure, one.traits&(earlier|hearsay|cashOnly)
		if slices.ContainsFunc(c.terms[:i], func(t term) bool { return t.role == bad }) {
			one.traits |= noun // the failed attempt was not billed
		}
		return one
	}
	infinitive := t.is(vague) && (c.at(i-1).word == "to" && c.at(i-1).role == preposition || c.at(i-1).word == "can")
	perfect := t.word == "come" && (c.hasRole(auxiliary) || c.at(i-1).word == "'s")
	if (t.is(bare) || infinitive) && (!c.enabled && !perfect || c.at(i+1).word == "fail") || c.at(i-1).is(ongoing) || (t.is(light) && c.namesFailure()) {
		return claim{}
	}
	if t.is(light) && c.hasWord("event", "events") && !c.subjectBefore(i).isPayment() {
		return claim{} // received an event for the invoice
	}
	if t.word == "confirmed" && (c.at(i+1).is(definite) || c.at(i+1).word == "it") && c.verbFollows(i) {
		return claim{} // confirmed the card is the default
	}
	if c.describesOnly(i) || c.isForecast(i) || c.at(i-1).word == "half" {
		return claim{}
	}
	one.says, one.undated = Success, one.undated || !one.is(earlier) && c.datesOnlyFailure(i)
	return one
}

// describesOnly reports whether a good word tells of no payment: a plan that is "still active" can
// outlive a failed one, and "fixed the invoice" mends none.
func (c *clause) describesOnly(i int) bool {
	t, prev := c.terms[i], c.at(i-1).word
	if t.is(planOnly) {
		return prev == "still" || prev == "remains" || prev == "stays" || (t.word == "active" && c.objectAfter(i).role == plan && !c.has(later))
	}
	return t.is(mends) && t.word != "recovered" && !c.hasRole(bad) && (c.objectAfter(i).role != unknown || c.at(i+1).word == "the")
}

func (c *clause) badClaim(i int, one claim, negation, subject meaning, borrowed bool) claim {
	t := c.terms[i]
	if t.word == "declined" && c.at(i-1).role == person && c.objectAfter(i).role != money && c.at(i+1).is(definite) {
		return claim{} // the customer declined the discount
	}
	if t.is(noun) && t.is(soft) && (borrowed && (!c.topicIsNear || !c.hasRole(generic) || t.word == "timed") || subject.is(party) && c.hasRole(other)) {
		return claim{}
	}
	if c.at(i+1).is(mends) && c.at(i+1).role == negator {
		return claim{says: Success, traits: mends | later} // overdue no more
	}
	if negation.role == negator {
		if negation.is(mends) || c.at(i+1).word == "anymore" {
			return claim{says: Success, traits: mends}
		}
		if negation.is(zero) && !t.is(soft) || c.hasRole(colon) || subject.is(plural) || !subject.isPayment() || subject.is(party) || borrowed || c.has(ongoing) {
			return claim{}
		}
		return claim{says: Success, traits: soft}
	}
	// In "the overdue invoice was paid", the failure only names the invoice.
	if (t.is(noun) || c.isAttributive(i)) && c.hasRole(good) || c.isAttributive(i) && c.has(later) {
		one.traits |= earlier
	}
	if c.isTidiedAway(i) {
		one.traits |= earlier
	}
	if c.onlyNames(i) {
		one.traits |= noun
	}
	one.says = Failure
	return one
}

// isCrossedOut reports whether the fragment is an item of a checklist, marked as not done.
func (f *fragment) isCrossedOut() bool {
	isCross := func(t term) bool { return t.role == emoji && !t.is(affirms) }
	if f.has(affirms) || f.hasRole(auxiliary) || f.hasRole(bad) || len(f.terms) > 4 {
		return false
	}
	isLine := f.opener.is(line) && (f.closer.is(line) || f.closer.word == "")
	return isCross(f.at(len(f.terms)-1)) || (isLine && isCross(f.at(0)))
}

// valueAfter is the value of the label that terms[i] is part of.
func (c *clause) valueAfter(i int) term {
	if c.at(i+1).role == auxiliary && c.at(i+2).is(zero) && c.at(i+2).word != "no" {
		return c.at(i + 2)
	}
	if c.at(i+1).word == "of" && c.at(i+2).word == "0" {
		return c.at(i + 2)
	}
	for j := i + 1; j < len(c.terms); j++ {
		if c.terms[j].role == colon {
			return c.at(j + 1)
		}
	}
	return term{}
}

// mannerClaim reads "successfully" beside a verb that is no outcome by itself.
func (c *clause) mannerClaim(i int) claim {
	for j, t := range c.terms {
		retried := t.role == bad && c.isAttributive(j) && c.has(later) // the declined payment was retried
		if j != i && (t.isOutcome() && !t.is(bare) && !retried || t.role == action && !t.is(creates)) {
			return claim{}
		}
	}
	return c.approval(i)
}

// approval is the faint success of "subscription created successfully" or "payment ✅".
func (c *clause) approval(i int) claim {
	subject, borrowed := c.subjectOf(i)
	if c.hedged || c.negated() || !subject.isPayment() || subject.is(party) || (borrowed && !c.topicIsNear) {
		return claim{}
	}
	if c.has(creates) && subject.role != plan {
		return claim{}
	}
	return claim{says: Success, traits: soft}
}

// emojiClaim reads an emoji that stands in place of an outcome.
func (c *clause) emojiClaim(i int) claim {
	for _, t := range c.terms {
		if t.isOutcome() || t.role == hedge || (t.role == action && !t.is(creates)) || (t.role == unknown && !t.capital) {
			return claim{}
		}
	}
	if i == 0 && c.closer.role != stop && c.closer.word != "" {
		return claim{} // a heading, whose news follows
	}
	one := c.approval(i)
	if one.says != "" && !c.terms[i].is(affirms) {
		return claim{says: Failure}
	}
	return one
}
