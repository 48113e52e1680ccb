package paytext

import "slices"

// settleAmbiguities corrects the meanings that depend on a neighbour.
func settleAmbiguities(terms []term) {
	var prev term
	sawCard := false
	for i := range terms {
		t := &terms[i]
		sawCard = sawCard || t.role == money && (t.is(step) || t.word == "visa") || t.word == "first" && t.is(earlier)
		if sawCard && t.word == "backup" && prev.role != other && prev.role != unknown {
			t.meaning = meaning{money, later} // the card was declined, but the backup worked
		}
		t.meaning = meaningBetween(prev, *t, terms[i+1:])
		prev = *t
	}
}

func meaningBetween(prev, t term, rest []term) meaning {
	var next term
	if len(rest) > 0 {
		next = rest[0]
	}
	switch {
	case t.is(leading) && isNoInstruction(prev, t, next, rest):
		return meaning{}
	case t.is(leading) && prev.word != "" && prev.role < emoji && !prev.is(count):
		return midClause(t.word)
	case t.role == other && !t.is(slack) && t.capital && prev.role == unknown && prev.capital && next.is(own|definite):
		return meaning{} // Acme Systems paid
	case t.role == other && t.capital && isCompanySuffix(next.word):
		return meaning{} // Demo Ltd
	case t.word == "may" && t.end-t.start == len("may") && (t.capital && prev.word != "" && prev.role != stop || next.word == "'s"):
		return meaning{role: filler} // the month
	case t.word == "pending" && t.role == hedge && (prev.word == "a" || prev.is(definite) && prev.word != "'s"):
		return meaning{role: filler}
	case t.word == "check" && isCheque(prev, rest):
		return meaning{role: money}
	case t.word == "before" && (next.word == "" || next.role == stop || next.role == joint):
		return meaning{filler, earlier} // it had failed before
	case t.word == "issue" && t.is(noun) && (next.is(count) || next.role == action || (next.role == colon && !prev.isPayment())):
		return meaning{other, carrier} // issue #12
	case t.is(final) && !endsClause(next) && t.is(own):
		return meaning{role: money}
	case t.is(final) && !endsClause(next):
		return meaning{role: auxiliary}
	case t.is(question) && next.is(zero|affirms) && next.word != "0":
		return meaning{role: colon} // Paid? No.
	}
	if m, ok := goodByObject(prev, t, rest); ok {
		return m
	}
	if m, ok := goodAtEnd(prev, t, next); ok {
		return m
	}
	return t.meaning
}

// isNoInstruction knows "and let it through" and "support took the payment".
func isNoInstruction(prev, t, next term, rest []term) bool {
	if t.word == "let" && prev.word == "and" {
		return slices.ContainsFunc(rest[:min(len(rest), 4)], func(t term) bool { return t.word == "through" })
	}
	return t.word == "support" && (next.role == auxiliary || slices.Contains(irregularPasts, next.word) || next.is(own))
}

// goodByObject reads a common verb that tells of a payment by what it is done to.
func goodByObject(prev, t term, rest []term) (meaning, bool) {
	switch {
	case isMove(t) && paidPlanFollows(rest):
		return meaning{good, own | personal}, true // moved Acme to the Pro plan
	case t.word == "taken" && t.role == unknown && isCash(prev),
		t.is(thanks) && cashFollows(rest),
		(t.word == "got" || t.word == "took" || t.word == "taken") && t.role != good && cashFollows(rest):
		return meaning{good, own}, true
	case (t.word == "get" || t.word == "take") && t.role == unknown && cashFollows(rest):
		return meaning{good, own | bare}, true
	}
	return meaning{}, false
}

// goodAtEnd reads a common word that is an outcome when it ends its clause.
func goodAtEnd(prev, t, next term) (meaning, bool) {
	if !endsClause(next) {
		return meaning{}, false
	}
	switch t.word {
	case "took", "went": // this time it took
		return meaning{role: good}, t.role == unknown && prev.role == generic
	case "take": // the upgrade did not take
		return meaning{good, bare}, t.role == unknown && prev.role == negator
	case "held": // the second one held
		return meaning{role: good}, prev.is(later)
	case "current":
		return meaning{good, own | soft | later}, prev.word == "->" || prev.word == "to" || prev.role == auxiliary
	case "through":
		if prev.role == money || prev.is(attempt) { // let the charge through
			return meaning{good, own}, true
		}
		return meaning{role: good}, t.role == preposition && isPush(prev)
	case "in": // the payment from Acme is in
		isLast := next.word == "" || next.role == stop || next.role == joint || next.word == "now"
		return meaning{good, cashOnly}, isLast && t.role == preposition && (prev.role == auxiliary || prev.word == "'s")
	}
	return meaning{}, false
}

func isPush(t term) bool {
	return slices.Contains([]string{"put", "pushed", "ran", "run", "let", "waved", "squeaked", "scraped", "slipped", "breezed", "flew", "pulled"}, t.word)
}

// isCheque tells the check that pays from the check on a commit.
func isCheque(prev term, rest []term) bool {
	verb := slices.IndexFunc(rest[:min(len(rest), 3)], func(t term) bool { return t.role != auxiliary && t.role != filler })
	return prev.word == "by" || prev.word == "paper" ||
		verb >= 0 && slices.Contains([]string{"came", "arrived", "cleared", "bounced", "deposited"}, rest[verb].word)
}

func isCompanySuffix(word string) bool {
	return slices.Contains([]string{"co", "inc", "ltd", "llc", "corp", "gmbh", "labs", "company"}, word)
}

// midClause is what a word means where it cannot begin an instruction.
func midClause(word string) meaning {
	switch word {
	case "do", "dont", "never":
		return meaning{role: negator}
	case "any", "only":
		return meaning{role: filler}
	case "had":
		return meaning{auxiliary, past}
	case "mark", "tell", "treat":
		return meaning{role: action}
	case "check":
		return meaning{other, carrier}
	}
	return meaning{}
}

func endsClause(next term) bool {
	return next.word == "" || next.role == joint || next.role == stop || next.role == emoji || next.is(later) || next.word == "for" || next.word == "this"
}

func isCash(t term) bool {
	return slices.Contains([]string{"money", "payment", "funds", "cash", "wire", "transfer", "<amount>"}, t.word)
}

// cashFollows reports whether terms begin with money as a verb's object: "this month's payment".
func cashFollows(terms []term) bool {
	for i, t := range terms[:min(len(terms), 5)] {
		if isCash(t) {
			headsGroup := i+1 == len(terms) || (!terms[i+1].isNoun() && !terms[i+1].isOutcome())
			return headsGroup && !t.is(paper) && t.role == money
		}
		if t.role != filler && t.role != unknown {
			return false
		}
	}
	return false
}

func isMove(t term) bool {
	switch t.word {
	case "moved", "switched", "bumped", "migrated", "converted", "promoted", "transitioned", "changed", "put", "placed":
		return t.role != good && t.role != bad
	}
	return false
}

// paidPlanFollows reports whether terms take a customer to a paid plan: "Acme over to Enterprise".
func paidPlanFollows(terms []term) bool {
	arriving := false
	for _, t := range terms[:min(len(terms), 9)] {
		switch {
		case t.role == other, t.role == money, t.role >= emoji, t.word == "back", t.word == "down":
			return false
		case t.role == preposition, t.word == "onto":
			arriving = t.word == "to" || t.word == "onto" || t.word == "on"
		case arriving && t.role == plan && (t.word == "pro" || t.word == "premium" || t.word == "enterprise" || t.word == "paid"):
			return true
		}
	}
	return false
}
