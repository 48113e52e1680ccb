package paytext

// time is when a fragment's claims hold. A neighbour that claims nothing may date it, as in
// "Earlier: declined" and "paid after a retry".
func (d *discourse) time(index int) trait {
	f := &d.fragments[index]
	traits := f.opener.traits&later | f.traits&(earlier|later|hearsay|present|clock)
	isAside := f.opener.word == "(" || f.opener.word == "which"
	if isAside && f.terms[0].is(past) && !f.has(present|later) && f.hasWord("past", "overdue", "unpaid", "delinquent", "incomplete") {
		traits |= earlier // recovered (was past due)
	}
	if index > 0 && d.isLastError(index) {
		traits |= earlier
	}
	if f.opener.is(factive) && index > 0 && d.fragments[index-1].has(earlier) && d.fragments[index-1].hasRole(bad) {
		traits |= earlier // the cause of an earlier failure is as old as it
	}
	if f.closer.word == "->" || d.superseded {
		traits |= earlier
	}
	if index > 0 {
		if prev := &d.fragments[index-1]; prev.sentence == f.sentence && !prev.hasRole(good) && !prev.hasRole(bad) {
			if prev.beginsWithAfter() {
				return traits | later
			}
			traits |= prev.traits & (later | clock)
			if len(prev.terms) <= 2 {
				traits |= prev.traits & earlier
			}
		}
	}
	if index+1 < len(d.fragments) {
		switch next := &d.fragments[index+1]; {
		case next.sentence != f.sentence:
		case f.has(past) && next.terms[0].word == "until" && next.has(present|earlier):
			traits |= earlier // was overdue until today
		case next.beginsWithAfter():
			traits |= later
		case f.has(past) && next.has(later) && next.at(0).role == auxiliary:
			traits |= earlier // was paid, but is past due now
		case f.has(past) && next.opener.is(contrast) && next.at(0).word == "it" && next.has(own) && !next.has(past):
			traits |= earlier // was overdue, but it is settled
		}
	}
	return traits
}

// isLastError reports whether fragments[index] is the value of a label such as last_payment_error or
// "Original failure", which tells of an earlier attempt.
func (d *discourse) isLastError(index int) bool {
	for i := index; i > max(0, index-3) && d.fragments[i].opener.role == colon; i-- {
		if label := &d.fragments[i-1]; label.hasRole(bad) && (label.terms[0].word == "last" || label.terms[0].is(earlier) && label.terms[0].role == filler) {
			return true
		}
	}
	return false
}
