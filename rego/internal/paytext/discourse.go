package paytext

// claim is one assertion about a payment.
type claim struct {
	says     Says
	traits   trait // soft, earlier, later, mends, undoes
	fragment int
	customer customer
	dropped  bool // outweighed by another claim
}

func (c claim) is(t trait) bool { return c.traits&t != 0 }

// customer is how a fragment names its customer. An id and a name may well be the same customer.
type customer struct {
	label string
	isID  bool
}

// discourse is what the fragments read so far leave for the next.
type discourse struct {
	fragments []fragment
	claims    []claim
	topic     meaning // what "it" or a bare "failed" is about
	topicAt   int     // the sentence that set the topic, or -1 when a later one lends it
	customer  customer
	supposing bool // the sentence opened with a condition
	hedged    bool // the previous fragment ended under a hedge
	todo      bool // the lines are items under a heading such as TODO
	retracted int  // how many claims have been taken back
}

func findClaims(text string, fragments []fragment) []claim {
	d := discourse{fragments: fragments, topic: firstTopic(fragments), topicAt: -1}
	for i := range fragments {
		f := &fragments[i]
		if f.opener.role == stop {
			d.customer, d.supposing = customer{}, false
			d.todo = d.todo && f.opener.is(bullet)
		}
		if named := customerIn(text, f); named.label != "" {
			d.name(named, i)
		}
		d.read(i)
	}
	return d.claims
}

// firstTopic lets "result=failed job=docs" take its subject from what follows.
func firstTopic(fragments []fragment) meaning {
	for i := range fragments {
		if head := fragments[i].subjectBefore(len(fragments[i].terms)); head.role != unknown && head.role != person {
			return head
		}
	}
	return meaning{}
}

func (d *discourse) name(named customer, index int) {
	d.customer = named
	// "Paid: Acme" names its customer after the claim.
	if last := len(d.claims) - 1; last >= 0 && d.fragments[index].opener.role == colon {
		if c := &d.claims[last]; c.fragment == index-1 && c.customer.label == "" {
			c.customer = named
		}
	}
}

// customerIn finds a customer's id, or else a capitalised word that stands where a name would.
func customerIn(text string, f *fragment) customer {
	var name customer
	for i, t := range f.terms {
		if t.is(identifies) {
			return customer{text[t.start:t.end], true}
		}
		if t.role != unknown || !t.capital || name.label != "" {
			continue
		}
		next := f.at(i + 1)
		if i > 0 || f.opener.role != stop || len(f.terms) == 1 || next.word == "'s" || next.word == "co" || next.isOutcome() || next.role == auxiliary {
			name.label = t.word
		}
	}
	return name
}

func (d *discourse) read(index int) {
	f := &d.fragments[index]
	c := clause{fragment: f, topic: d.topic, topicIsNear: d.topicAt == f.sentence, hedged: d.startsHedged(index)}
	before := len(d.claims)
	if !f.hasRole(mute) {
		d.claims = c.appendClaims(d.claims)
	}
	for i := before; i < len(d.claims); i++ {
		found := &d.claims[i]
		found.fragment, found.customer = index, d.customer
		found.traits |= d.time(index)
	}
	if f.has(retracts) {
		d.retract(f, before)
	}
	d.hedged = c.hedged
	if f.opener.role == stop && len(f.terms) == 1 && f.terms[0].role == hedge && f.closer.word != "." {
		d.todo = true
	}
	d.moveTopic(f, len(d.claims) > before)
}

// retract dates the claims so far as earlier, so that what the text says next prevails.
func (d *discourse) retract(f *fragment, before int) {
	if f.at(0).word == "ignore" || f.at(0).word == "disregard" {
		before = len(d.claims)
	}
	for ; d.retracted < before; d.retracted++ {
		d.claims[d.retracted].traits |= earlier
	}
}

func (d *discourse) moveTopic(f *fragment, claimed bool) {
	head := f.subjectBefore(len(f.terms))
	isField := f.opener.role == colon && !claimed && head.role != other
	switch {
	case claimed && !head.isPayment():
		head = meaning{role: money}
	case head.role == unknown, head.role == person && (d.topic.isPayment() || !head.is(identifies) && d.topic.role == other):
		return
	case isField && d.topic.role == other && d.topicAt == f.sentence && !d.topic.is(carrier):
		return
	}
	d.topic, d.topicAt = head, f.sentence
}

// time is when a fragment's claims hold. A neighbour that claims nothing may date it, as in
// "Earlier: declined" and "paid after a retry".
func (d *discourse) time(index int) trait {
	f := &d.fragments[index]
	traits := f.opener.traits&later | f.traits&(earlier|later)
	if f.closer.word == "->" {
		traits |= earlier
	}
	if index > 0 {
		if prev := &d.fragments[index-1]; prev.sentence == f.sentence && !prev.hasRole(good) && !prev.hasRole(bad) {
			if prev.at(0).is(earlier) && prev.at(0).is(opens) {
				return traits | later
			}
			traits |= prev.traits & later
			if len(prev.terms) <= 2 {
				traits |= prev.traits & earlier
			}
		}
	}
	if index+1 < len(d.fragments) {
		if next := &d.fragments[index+1]; next.sentence == f.sentence && next.at(0).is(earlier) && next.at(0).is(opens) {
			traits |= later
		}
	}
	return traits
}

// startsHedged reports whether a fragment is a question, or falls under a hedge beside it.
func (d *discourse) startsHedged(index int) bool {
	f := &d.fragments[index]
	first := f.terms[0]
	if f.opener.is(contrast) {
		d.supposing = false
	}
	if supposes(f) && (f.opener.role != joint || f.opener.is(contrast)) {
		d.supposing = true
	}
	inverted := first.role == auxiliary && first.capital && (f.at(1).is(definite) || f.at(1).word == "it") && !first.is(past) ||
		first.is(able) && f.at(1).word == "the"
	switch {
	case f.closer.is(question), f.asked && (first.role == auxiliary || first.is(asks)), inverted, d.todo:
		return !f.opener.is(factive)
	case d.hedged && (f.opener.word == "and" || f.opener.word == "or"):
		return !f.isPast() || d.supposing || f.asked || !f.at(0).is(definite) && !f.has(past)
	case d.hedged && (first.is(opens) || f.opener.role == colon && len(d.fragments[index-1].terms) == 1):
		return !f.isPast() || f.opener.role == colon
	case f.isPast():
		return false
	}
	return d.supposing || d.dependsOnNext(index)
}

// supposes reports whether a fragment is a condition. "When I charged the card" is a fact.
func supposes(f *fragment) bool {
	first := f.terms[0]
	return first.is(condition) && !((first.word == "when" || first.word == "once") && f.isPast())
}

// dependsOnNext reports whether a condition follows directly: "the plan is active once they pay".
func (d *discourse) dependsOnNext(index int) bool {
	if index+1 == len(d.fragments) {
		return false
	}
	next := &d.fragments[index+1]
	if next.opener.role != joint || next.opener.word != "" || d.fragments[index].has(unable) {
		return false
	}
	return supposes(next) || (next.at(0).word == "after" && d.fragments[index].at(1).word != "has" && next.hasRole(auxiliary) && !next.isPast())
}
