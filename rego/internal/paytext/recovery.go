package paytext

import "slices"

// A success taken for a failure alert is the worst reading, since it hides a false claim from the
// rules. So beside a failure, less evidence of success is needed than anywhere else.

// noteHint keeps a fragment's hint of success, dropped until heedRecovery needs it.
func (d *discourse) noteHint(index int, c *clause) {
	isBeside := c.hasWord("else", "only", "unaffected", "otherwise") || c.cues.has(elsewhere)
	if isBeside || c.cues.has(lasting) && !c.has(own) || c.hasRole(mute) || c.has(asks) || c.terms[0].word == "to" {
		return
	}
	if found, ok := d.hintOfSuccess(index, c); ok {
		d.place(&found, index)
		found.dropped = true
		d.hints = append(d.hints, found)
	}
}

// hintOfSuccess finds a good word that may be about the payment. Alone it says nothing.
func (d *discourse) hintOfSuccess(index int, c *clause) (claim, bool) {
	ends := d.endsAFailure(index)
	if (c.hedged || c.supposed || c.withheld) && !ends {
		return claim{}, false
	}
	if d.deniesFailure(c.fragment) {
		return claim{says: Success, traits: hint | later}, true
	}
	for i, t := range c.terms {
		switch {
		case t.role == negator:
			return claim{}, false
		case t.role != good || c.aboutSomethingElse(i):
		case ends:
			return claim{says: Success, traits: hint | later}, true
		case c.couldReport(i):
			return claim{says: Success, traits: hint | t.traits&(mends|planOnly|creates)}, true
		}
	}
	return claim{}, false
}

// couldReport reports whether the good word at terms[i] can be read as telling how things now stand.
func (c *clause) couldReport(i int) bool {
	t := c.terms[i]
	switch {
	case t.is(bare | manner), t.is(light) && (!t.is(cashOnly) || len(c.terms) > 1 && !c.has(later)):
		return false
	case c.hasRole(bad) && !c.has(later), c.isAttributive(i) && c.beginsWithAfter():
		return false
	}
	return !c.describesOnly(i) && !c.isForecast(i) && !c.isCrossedOut() && !c.isGeneral(i, c.objectAfter(i)) &&
		!c.valueAfter(i).is(zero) && !c.has(ongoing)
}

// deniesFailure reads a failure left out: "the first was declined, the second was not".
func (d *discourse) deniesFailure(f *fragment) bool {
	if len(d.claims) == 0 || d.claims[len(d.claims)-1].says != Failure || f.hasRole(good) || f.hasRole(other) || f.hasRole(action) || f.has(unable) {
		return false
	}
	not := slices.IndexFunc(f.terms, func(t term) bool { return t.role == negator })
	if not < 0 {
		return false
	}
	next := f.at(not + 1)
	switch {
	case next.word == "anymore":
		return true
	case next.role == bad, next.word == "a" && f.at(not+2).role == bad: // no problem this time
		return f.has(later)
	case !d.fragments[d.claims[len(d.claims)-1].fragment].hasRole(bad):
		return false
	case next.word == "":
		return f.hasWord("was") && (f.has(attempt) || f.has(step) || f.hasWord("visa", "mastercard", "amex"))
	}
	return not == 0 && next.word == "on" && f.has(later) && f.opener.is(contrast) // but not on the new card
}

// endsAFailure knows "failed twice before going through" and "was overdue until they paid".
func (d *discourse) endsAFailure(index int) bool {
	if index == 0 {
		return false
	}
	f, prev := &d.fragments[index], &d.fragments[index-1]
	if !prev.hasRole(bad) || !prev.isPast() || prev.sentence != f.sentence {
		return false
	}
	switch f.terms[0].word {
	case "before":
		return (prev.has(count|repeat) || prev.cues.has(debt) && (f.hasWord("paid") || f.tellsOfMoney(false))) && (f.isPast() || f.hasWord("going", "paying", "finally"))
	case "until":
		return f.isPast()
	}
	return false
}

// aboutSomethingElse reports whether the good word at terms[i] is plainly not about a payment.
func (c *clause) aboutSomethingElse(i int) bool {
	subject, borrowed := c.subjectOf(i)
	next := c.at(i + 1)
	describesNext := next.isNoun() || next.role == unknown && next.word != "" && !next.capital // good catch
	isAPIFlag := c.terms[i].word == "ok" && next.role == colon
	if subject.role == other || borrowed && c.topic.role == other || describesNext && c.terms[i].is(soft) || isAPIFlag {
		return true
	}
	if subject.is(step) && c.terms[i].is(soft) && !c.has(later) {
		return true // the card itself is fine
	}
	if subject.role == person {
		return !c.terms[i].is(own | personal | mends)
	}
	return !subject.isPayment() && c.hasStrangeSubject(i)
}

// heedRecovery revives a sign of success that would otherwise leave one customer's claims a plain
// failure. The text then says success if the failure is over, and both if that is unclear.
func heedRecovery(claims []claim) {
	lastFailure, over := -1, true
	for i, c := range claims {
		switch {
		case c.dropped:
		case c.says == Success:
			return
		case lastFailure < 0 || !c.isPostscript():
			lastFailure, over = i, over && c.is(earlier|definite) && !c.is(excepts)
		}
	}
	if lastFailure < 0 {
		return
	}
	for i := len(claims) - 1; i >= 0; i-- {
		sign := &claims[i]
		if !sign.is(hint) || sign.is(earlier|creates) || (i < lastFailure && (!over || sign.is(step))) {
			continue
		}
		sign.dropped = false
		for j := range claims {
			if claims[j].says == Failure && (over || sign.is(later|mends)) {
				claims[j].dropped = true
			}
		}
		return
	}
}

// isPostscript reports whether a second failure only goes back to explain the first: "All set now.
// The old card had expired."
func (c claim) isPostscript() bool {
	return c.is(earlier) && !c.is(later|present|contrast|undoes)
}
