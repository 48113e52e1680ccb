package paytext

// dropOvertaken settles a failure and a success that both survive, where the text tells them as one
// story that ends well. A bare contradiction, and a count of each, keep both.
func dropOvertaken(fragments []fragment, claims []claim) {
	var failure, success claim // the last of each
	named := true              // no failure is asserted, only named
	for _, c := range claims {
		switch f := &fragments[c.fragment]; {
		case c.dropped:
		case c.says == Success:
			success = c
		default:
			failure, named = c, named && c.is(noun) && !f.hasWord("still", "remains", "remain")
		}
	}
	if failure.says == "" || success.says == "" {
		return
	}
	s := story{success, failure, &fragments[success.fragment], &fragments[failure.fragment]}
	if s.isTally() {
		return
	}
	if named && !success.is(soft) || s.leadsWithEnding() || s.movesOn(fragments) {
		for i := range claims {
			claims[i].dropped = claims[i].dropped || claims[i].says == Failure
		}
	}
}

// story is a success and a failure of one customer, with the fragments that tell them.
type story struct {
	success, failure claim
	won, lost        *fragment
}

// isTally knows "2 failed" and "failed: 2", which count payments, from "2 failed attempts".
func (s story) isTally() bool {
	f, first := s.lost, s.lost.terms[0]
	counts := first.is(count) && !first.is(clock) || first.word == "one" || f.has(count) && (f.has(plural) || f.hasRole(colon))
	return counts && !f.has(attempt|later) && !s.success.is(mends) && !s.failure.is(noun)
}

// leadsWithEnding reports whether the success comes first, and the failure is its background.
func (s story) leadsWithEnding() bool {
	switch {
	case s.success.fragment > s.failure.fragment:
		return false
	case s.success.is(mends) && s.won.terms[0].is(mends) && s.won.opener.role == stop && s.success.sentence == s.failure.sentence:
		return true // Resolved: payment failed
	case s.success.fragment == s.failure.fragment, !s.success.is(cashOnly), s.success.is(earlier):
		return false
	case s.lost.opener.word == "even" && s.failure.is(step):
		return true // paid, even though the card had expired
	}
	isHeadline := !s.lost.isEvent() && !s.lost.hasRole(auxiliary) && !s.failure.is(later|present|contrast)
	return isBygone(s.lost, s.failure) || s.success.is(mends) && isHeadline
}

// movesOn reports whether something links the success to the failure before it, as its next chapter.
func (s story) movesOn(fragments []fragment) bool {
	success, failure := s.success, s.failure
	if success.fragment <= failure.fragment || success.is(earlier) && !success.is(later) || s.won.cues.has(lasting) && !success.is(cashOnly) {
		return false
	}
	for i := failure.fragment + 1; i <= success.fragment; i++ {
		f := &fragments[i]
		if f.isRemedy() || f.isGlad() || f.has(retracts) || (f.cues.has(turn) || f.opener.is(later)) && !f.cues.has(handling) {
			return true
		}
	}
	switch {
	case isBygone(s.lost, failure), s.lost.has(retracts), failure.is(earlier) && !s.won.hasRole(plan), s.lost.cues.has(remedy) && !failure.is(later):
		return true
	case !success.is(cashOnly), success.is(soft):
		return false
	}
	cardThenMoney := failure.is(step) && success.fragment > failure.fragment+1
	samePayment := !s.won.hasRole(money) && s.won.closer.role != colon || success.sentence == failure.sentence
	return cardThenMoney || samePayment || s.won.has(clock|present) || s.won.hasWord("itself", "real", "actual")
}
