package paytext

// subjectOf finds what the outcome or verb at terms[i] is said of.
func (c *clause) subjectOf(i int) meaning {
	before := c.subjectBefore(i)
	if before.role == other {
		return before
	}
	if after := c.objectAfter(i); after.role != unknown && (after.role != person || before.role == unknown) {
		return after
	}
	if before.role != unknown {
		return before
	}
	if c.terms[i].is(own) {
		return meaning{}
	}
	return c.topic
}

// nounGroup reads the nouns that start at terms[i]. The last one that is not generic is the head:
// "payment test status" is about a test.
func (c *clause) nounGroup(i, limit int) (head meaning, end int) {
	for end = i; end < limit && c.terms[end].isNoun(); end++ {
		t := c.terms[end]
		if t.role != generic && (t.role != person || head.role == unknown) && (head.role != other || t.role == other) {
			head = t.meaning
		}
	}
	return head, end
}

// subjectBefore is the last noun group before terms[limit] that no preposition governs, or failing
// that a governed one.
func (c *clause) subjectBefore(limit int) meaning {
	var free, governed meaning
	inPhrase := false
	for i := 0; i < limit; i++ {
		t := c.terms[i]
		if t.role == preposition {
			inPhrase = true
		}
		if t.role == auxiliary || t.role == hedge {
			inPhrase = false
		}
		if !t.isNoun() {
			continue
		}
		head, end := c.nounGroup(i, limit)
		switch {
		case head.role == unknown:
		case !inPhrase:
			free = head
		case !governed.isPayment():
			governed = head
		}
		i = end - 1
	}
	if free.role == unknown || (free.role == person && governed.isPayment()) {
		return governed
	}
	return free
}

// objectAfter is the noun group that follows terms[i]: "failed payment", "problem with the card".
func (c *clause) objectAfter(i int) meaning {
	for j := i + 1; j < len(c.terms); j++ {
		switch t := c.terms[j]; {
		case t.isNoun():
			head, end := c.nounGroup(j, len(c.terms))
			if head.role != unknown && (head.role != person || end == len(c.terms) || c.terms[end].word != "'s") {
				return head
			}
			j = end - 1
		case t.role == action && t.is(slack):
			return meaning{other, slack}
		case t.role == action && !t.is(planOnly):
			return meaning{role: other}
		case t.role == preposition && c.subjectBefore(i).role != unknown, t.role == auxiliary, t.role == hedge:
			return meaning{}
		}
	}
	return meaning{}
}

// mainSubject is what the fragment as a whole is about.
func (c *clause) mainSubject() meaning {
	head := c.subjectBefore(len(c.terms))
	if head.role == person && c.topic.isPayment() {
		return c.topic
	}
	return head
}
