package paytext

import "slices"

// weigh drops the claims that others outweigh.
func weigh(claims []claim) {
	for _, group := range byCustomer(claims) {
		dropUndone(group)
		dropPreliminary(group)
		dropEarlier(group)
		dropSoft(group)
	}
}

func combine(a, b Says) Says {
	switch {
	case a == Neither || a == b:
		return b
	case b == Neither:
		return a
	default:
		return Both
	}
}

// byCustomer cuts the claims where they turn to another customer, whose outcome is their own.
func byCustomer(claims []claim) [][]claim {
	var groups [][]claim
	var id, name string
	start := 0
	for i, c := range claims {
		known := &name
		if c.customer.isID {
			known = &id
		}
		if c.customer.label == "" {
			continue
		}
		if *known != "" && *known != c.customer.label {
			groups = append(groups, claims[start:i])
			start, id, name = i, "", ""
		}
		*known = c.customer.label
	}
	return append(groups, claims[start:])
}

// dropUndone drops a failure that a later success mends, and a success that a later failure undoes.
func dropUndone(claims []claim) {
	var recovered, reversed, failed, failsToday bool
	corrected := -1 // the sentence in which "but the payment failed" has the last word
	for i := len(claims) - 1; i >= 0; i-- {
		switch c := &claims[i]; {
		case c.dropped:
		case c.says == Failure && recovered:
			c.dropped = true
		case c.says == Success && (reversed || (failed && c.is(step)) || (failsToday && c.is(cashOnly) && !c.is(present|later)) || (c.sentence == corrected && c.is(cashOnly|personal))):
			c.dropped = true
		case c.says == Failure:
			if c.is(cashOnly) && !c.is(soft|earlier) {
				failed, failsToday = true, failsToday || c.is(present)
				if c.is(contrast) {
					corrected = c.sentence
				}
			}
			reversed = reversed || (c.is(undoes) && c.is(later))
		default:
			overturns := c.is(contrast) && c.is(cashOnly) && !c.is(earlier) // declined, but they paid by check
			recovered = recovered || ((c.is(later) || overturns) && !c.is(soft))
		}
	}
}

// dropPreliminary drops what only leads up to the outcome: the creation of a subscription whose
// payment then fails, a failure higher up a timeline, or "the decline" that the sentence goes on to
// call paid.
func dropPreliminary(claims []claim) {
	var last claim // the firm claim that the text ends on
	for i := len(claims) - 1; i >= 0; i-- {
		switch c := &claims[i]; {
		case c.dropped:
		case last.says == "":
			if !c.is(soft | earlier) {
				last = *c
			}
		case c.says == last.says:
		case c.says == Success:
			c.dropped = c.is(creates)
		default:
			c.dropped = c.is(clock) && last.is(clock) || c.is(definite) && c.sentence == last.sentence && last.is(cashOnly)
		}
	}
}

// dropEarlier drops a claim about the past that stands beside the opposite one about the present.
func dropEarlier(claims []claim) {
	allPast := !slices.ContainsFunc(claims, func(c claim) bool { return !c.is(earlier) })
	isCurrent := func(i int) bool {
		c := claims[i]
		lastTold := allPast && i == len(claims)-1 && !c.is(noun)
		return !c.is(earlier) || (!c.is(hearsay) && (lastTold || (c.says == Success && c.is(later))))
	}
	var failsNow, succeedsNow bool
	for i, c := range claims {
		switch {
		case c.dropped || !isCurrent(i):
		case c.says == Failure:
			failsNow = failsNow || !c.is(soft)
		case !c.is(soft), c.is(later | planOnly), i > 0 && claims[i-1].fragment == c.fragment:
			succeedsNow = true
		}
	}
	for i := range claims {
		if c := &claims[i]; !isCurrent(i) && (c.says == Success && failsNow || c.says == Failure && succeedsNow) {
			c.dropped = true
		}
	}
}

// dropSoft drops a faint claim that stands beside a firm one of the opposite kind.
func dropSoft(claims []claim) {
	var firmSuccess, firmFailure bool
	for _, c := range claims {
		if !c.dropped && !c.is(soft) {
			firmSuccess = firmSuccess || c.says == Success
			firmFailure = firmFailure || c.says == Failure
		}
	}
	for i := range claims {
		if c := &claims[i]; c.is(soft) && (c.says == Success && firmFailure || c.says == Failure && firmSuccess) {
			c.dropped = true
		}
	}
}

// standing gives the outcome at terms[i] the traits by which its claim is weighed.
func (c *clause) standing(i int, subject meaning, borrowed bool) trait {
	t := c.terms[i]
	traits := t.traits & (soft | mends | undoes | planOnly | creates)
	if borrowed && !c.topicIsNear && !c.has(attempt|later) && !t.is(own) {
		traits |= soft
	}
	if borrowed && t.role == bad && c.hasStrangeSubject(i) && !c.has(attempt|quotes) && !t.is(own) {
		traits |= soft // the SSO setup failed
	}
	if subject.is(step) || c.has(step) && borrowed || t.is(cashOnly) || (t.word == "charged" || t.word == "billed") && !c.has(manner) || t.word == "processed" || t.word == "through" || t.word == "put" ||
		t.is(vague) && c.has(attempt) {
		traits |= step
	}
	if subject.role == money || (subject.role != plan && t.is(own) && !t.is(personal)) {
		traits |= cashOnly
	}
	if c.isQuoted(i) {
		traits |= earlier | hearsay
	}
	if c.at(i-1).word == "from" || c.at(i-2).word == "from" && c.at(i+1).word == "to" || c.isBackground(i) {
		traits |= earlier
	}
	if slices.Contains([]string{"upgraded", "renewed", "changed", "switched", "updated", "moved"}, t.word) && (c.has(past) || !c.hasRole(auxiliary)) {
		traits |= personal // a change of plan, which "but the payment failed" qualifies
	}
	if c.presupposes(i) {
		traits |= definite
	}
	return traits
}

// isTidiedAway reports whether the failure at terms[i] only names something being cleared up, as in
// "removed the overdue label".
func (c *clause) isTidiedAway(i int) bool {
	names := c.terms[i].is(noun) || c.at(i-1).is(definite) || c.at(i-1).word == "for"
	return names && c.hasWord("closing", "closed", "removed", "removing", "lifted", "replaced", "skipped")
}

// isBackground reports whether terms[i] only picks out the payment, as in "the charge that cleared
// was reversed".
func (c *clause) isBackground(i int) bool {
	relative := false
	for j, t := range c.terms {
		switch {
		case j < i:
			relative = relative || (t.word == "that" && c.at(j-1).isPayment())
		case t.isOutcome() && t.role != c.terms[i].role:
			return relative
		}
	}
	return false
}

// isQuoted reports whether terms[i] is what some page or message says, and not Stripe or the bank.
func (c *clause) isQuoted(i int) bool {
	for j, t := range c.terms[:i] {
		if t.is(quotes) && c.at(j-1).role == other {
			return true
		}
	}
	return false
}
