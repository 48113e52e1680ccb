package paytext

import "slices"

// onlyNames reports whether the failure at terms[i] picks out a thing, and is not itself the news:
// "the overdue list", "that decline", "the charge that bounced".
func (c *clause) onlyNames(i int) bool {
	prev, next := c.at(i-1), c.at(i+1)
	switch {
	case c.isInRelativeClause(i), c.terms[i].is(noun) && prev.word != "a" && slices.ContainsFunc(c.terms, isPlainlyGood):
		return true
	case c.isAttributive(i) && prev.is(count) && c.at(i-2).is(definite): // the two bounced debits
		return true
	case c.at(i-2).word == "what" && c.at(i-3).role == good: // paid what was overdue
		return true
	case next.is(attempt) && (c.at(i+2).role == colon || prev.is(count)): // failed_attempts=2
		return true
	case next.role == other && next.is(carrier) && c.at(i-2).is(definite): // that "payment failed" email
		return true
	case c.isAttributive(i) && c.verbFollows(i) && !slices.ContainsFunc(c.terms[:i], isAuxiliary): // failed payment is ...
		return true
	case prev.word == "stay", prev.word == "remain", c.isPassedOn(i):
		return false
	}
	return c.presupposes(i) || c.terms[i].is(own) && prev.is(definite) && prev.word != "'s" && prev.word != "that"
}

// isInRelativeClause reports whether terms[i] describes a payment of which something else is said.
func (c *clause) isInRelativeClause(i int) bool {
	start := slices.IndexFunc(c.terms[:i], func(t term) bool { return t.word == "that" || t.word == "where" })
	if start < 1 { // they approved the charge it rejected
		isPronoun := slices.Contains([]string{"it", "they", "we"}, c.at(i-1).word)
		return isPronoun && c.at(i-2).isPayment() && slices.ContainsFunc(c.terms[:i], isGood)
	}
	head := c.terms[start-1]
	if !head.isPayment() && head.word != "one" && c.terms[start].word != "where" {
		return false
	}
	if slices.ContainsFunc(c.terms[:start], isGood) {
		return true // they settled the invoice that had failed
	}
	return c.verbFollows(i) || c.at(start+1).word == "we" && c.closer.role == joint && c.closer.word == ""
}

func (c *clause) verbFollows(i int) bool {
	return slices.ContainsFunc(c.terms[i+1:], func(t term) bool { return isAuxiliary(t) || t.word == "has" })
}

func isAuxiliary(t term) bool { return t.role == auxiliary }
func isGood(t term) bool      { return t.role == good }

// datesOnlyFailure reports whether every mark of an earlier time stands nearer to a failure than
// to the success at terms[i]: "it went through in spite of the earlier decline".
func (c *clause) datesOnlyFailure(i int) bool {
	failure := slices.IndexFunc(c.terms, func(t term) bool { return t.role == bad })
	if failure < 0 || !c.has(earlier) || c.has(hearsay) {
		return false
	}
	for j, t := range c.terms {
		if t.is(earlier) && max(j-i, i-j) < max(j-failure, failure-j) {
			return false
		}
	}
	return true
}
func isPlainlyGood(t term) bool { return t.role == good && !t.is(light) }

// namesFailure reports whether the fragment has a failure as a thing, as in "decline confirmed".
func (c *clause) namesFailure() bool {
	for i, t := range c.terms {
		if t.role == negator {
			break
		}
		if t.role == bad && !t.is(soft) && !c.has(later) && (!c.isAttributive(i) || c.has(carrier)) && !c.isInRelativeClause(i) {
			return true
		}
	}
	return false
}
