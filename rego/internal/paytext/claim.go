package paytext

// claim is one assertion about a payment.
type claim struct {
	says     Says
	about    role  // money or plan
	traits   trait // soft, earlier, later, contrast, mends
	fragment int
	customer string // the customer last named, if any
	dropped  bool   // outweighed by another claim
}

func (c claim) is(t trait) bool { return c.traits&t != 0 }

// discourse is what the fragments read so far leave for the next.
type discourse struct {
	claims      []claim
	topic       meaning // what "it" or a bare "failed" is about
	customer    string
	conditional int // 1 + the sentence that opened with "if"
	hedged      bool
}

func findClaims(fragments []fragment) []claim {
	var d discourse
	for i, f := range fragments {
		d.read(i, f)
	}
	return d.claims
}

func (d *discourse) read(index int, f fragment) {
	for _, t := range f.terms {
		if t.is(identifies) {
			d.customer = t.word
		}
	}
	c := clause{fragment: f, topic: d.topic, hedged: d.startsHedged(f)}
	if !f.hasRole(mute) {
		for _, found := range c.claims() {
			found.fragment, found.customer = index, d.customer
			d.claims = append(d.claims, found)
		}
	}
	d.hedged = c.hedged
	if head := c.mainSubject(); head.role != unknown {
		d.topic = head
	}
}

// startsHedged reports whether f is a question, or falls under a hedge in an earlier fragment.
func (d *discourse) startsHedged(f fragment) bool {
	first := f.terms[0]
	if first.is(condition) && f.opener.role != joint {
		d.conditional = f.sentence + 1
	}
	if f.opener.is(contrast) {
		d.conditional = 0
	}
	continues := f.opener.word == "and" || f.opener.word == "or"
	return d.conditional == f.sentence+1 || f.closer.is(question) || (d.hedged && continues)
}

// clause reads one fragment from left to right.
type clause struct {
	fragment
	topic   meaning
	hedged  bool
	negated bool
	enabled bool // after "able to"
}

func (c *clause) claims() []claim {
	var found []claim
	for i, t := range c.terms {
		switch {
		case t.role == hedge:
			c.hedged = c.hedged || !t.is(leading) || i == 0
		case t.is(factive):
			c.hedged = false
		case t.is(able):
			c.enabled = true
		case t.role == negator:
			c.negated = true
		default:
			if one, ok := c.claimAt(i); ok {
				one.traits |= c.when()
				found = append(found, one)
			}
		}
	}
	return found
}

func (c *clause) when() trait {
	traits := c.opener.traits & (later | contrast)
	for _, t := range c.terms {
		traits |= t.traits & (earlier | later)
	}
	return traits
}

func (c *clause) claimAt(i int) (claim, bool) {
	t := c.terms[i]
	switch {
	case t.role == emoji:
		return c.emojiClaim(i)
	case t.isOutcome():
		return c.outcomeClaim(i)
	case t.role == action:
		negated := c.negated
		c.negated = false
		if negated && !c.hedged && t.is(planOnly) && c.subjectOf(i).isPayment() {
			return claim{says: Failure, about: plan, traits: soft}, true
		}
	case c.negated && !c.hedged && c.isPaymentVerb(i):
		c.negated = false
		return claim{says: Failure, about: money}, true
	}
	return claim{}, false
}

// isPaymentVerb reports whether terms[i] is a noun used as a verb, as in "could not charge".
func (c *clause) isPaymentVerb(i int) bool {
	switch c.terms[i].word {
	case "charge", "bill", "upgrade", "debit":
	case "process":
		if !c.subjectOf(i).isPayment() {
			return false
		}
	default:
		return false
	}
	return i > 0 && c.terms[i-1].role == negator && !c.terms[i-1].is(zero)
}

func (c *clause) outcomeClaim(i int) (claim, bool) {
	t := c.terms[i]
	negated := c.negated != c.valueIsZero(i)
	c.negated = false
	subject := c.subjectOf(i)
	if c.hedged || (t.is(bare) && !negated && !c.enabled) || (negated && t.is(uncertain)) || !concerns(t, subject) {
		return claim{}, false
	}
	one := claim{says: Success, about: subject.role, traits: t.traits & (soft | mends)}
	if t.is(manner) && c.hasRole(action) {
		one.traits |= soft
	}
	switch {
	case t.role == bad && negated:
		return claim{}, false
	case t.role == bad || negated:
		one.says = Failure
	}
	return one, true
}

func (c *clause) valueIsZero(i int) bool {
	for j := i + 1; j+1 < len(c.terms); j++ {
		if c.terms[j].role == colon {
			return c.terms[j+1].is(zero)
		}
	}
	return false
}

// concerns reports whether an outcome, said of this subject, is about a payment.
func concerns(outcome term, subject meaning) bool {
	switch subject.role {
	case other:
		return outcome.is(team)
	case money:
		return !outcome.is(planOnly)
	case plan:
		return true
	case person:
		return outcome.is(own | personal)
	default:
		return outcome.is(own)
	}
}

func (c *clause) emojiClaim(i int) (claim, bool) {
	if c.hedged || c.hasRole(good) || c.hasRole(bad) || c.hasRole(action) || c.hasRole(hedge) || !c.mainSubject().isPayment() {
		return claim{}, false
	}
	if c.terms[i].is(cheerful) {
		return claim{says: Success, traits: soft}, true
	}
	return claim{says: Failure, traits: soft}, true
}
