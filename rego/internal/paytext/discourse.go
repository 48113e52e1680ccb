package paytext

// claim is one assertion about a payment.
type claim struct {
	says     Says
	traits   trait // how firm it is and when it holds; cashOnly if it is about the money itself
	sentence int
	fragment int
	customer customer
	undated  bool // its fragment's "earlier" belongs to another claim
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
	fragments  []fragment
	claims     []claim
	topic      meaning // what "it" or a bare "failed" is about
	topicAt    int     // the sentence that set the topic, or -1 when a later one lends it
	customer   customer
	supposing  bool // the sentence opened with a condition
	hedged     bool // the previous fragment ended under a hedge
	todo       bool // the lines are items under a heading such as TODO
	agenda     bool // the lines are items under a heading such as Next steps
	remedied   bool // since the last failure, something was done about it
	postFailed bool // a Slack post has failed, and may be what is retried
	superseded bool // the fields are an event's previous_attributes
	retracted  int  // how many claims have been taken back
}

func findClaims(text string, fragments []fragment) []claim {
	d := discourse{fragments: fragments, topic: firstTopic(fragments), topicAt: -1}
	for i := range fragments {
		f := &fragments[i]
		if f.opener.role == stop {
			d.customer, d.supposing, d.superseded = customer{}, false, false
		}
		if named := customerIn(text, f); named.label != "" {
			d.name(named, i)
		}
		f.customer = d.customer
		d.superseded = d.superseded || f.has(supersedes)
		d.followLists(i)
		d.read(i)
	}
	return d.claims
}

// firstTopic lets "result=failed job=docs" take its subject from what follows.
func firstTopic(fragments []fragment) meaning {
	inProse := false
	for i := range fragments {
		inProse = inProse || fragments[i].opener.word == "." || fragments[i].opener.word == "so"
		if head := fragments[i].subjectBefore(len(fragments[i].terms)); head.role != unknown && head.role != person {
			if head.role == other && inProse {
				break // "The retry failed. I opened a ticket."
			}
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
		if i > 0 || f.opener.role != stop || len(f.terms) == 1 || next.word == "'s" || next.word == "co" || next.isOutcome() || next.role == auxiliary || next.role == emoji {
			name.label = t.word
		}
	}
	return name
}

func (d *discourse) read(index int) {
	f := &d.fragments[index]
	c := clause{fragment: f, topic: d.topic, topicIsNear: d.topicAt == f.sentence, hedged: d.startsHedged(index)}
	c.supposed = d.supposing || d.todo || d.dependsOnNext(index)
	c.withheld = d.agenda && !f.has(past) && !f.hasWord("has", "have")
	f.supposed = c.hedged || c.withheld
	before := len(d.claims)
	retriesPost := d.topic.is(slack) && d.postFailed
	if label := d.labelOf(index); label.has(attempt) && before > 0 && !f.hasRole(other) && !retriesPost {
		c.topicIsNear = c.topicIsNear || label != f
		c.topic = meaning{role: money} // a retry is of the payment, whatever was mentioned since
	}
	if !f.hasRole(mute) {
		d.addClaims(index, &c)
	}
	d.dropAsides(f, before)
	claimed := len(d.claims) > before
	for i := before; i < len(d.claims); i++ {
		d.place(&d.claims[i], index)
	}
	if before > 0 && !claimed && !c.hedged && !f.hasRole(other) && f.isPast() &&
		(f.has(remedies|later) || f.hasRole(person) && f.hasRole(good)) && !f.hasRole(negator) {
		d.remedied = true
	}
	if f.has(retracts) {
		d.retract(f, before)
	}
	d.hedged = c.hedged && !f.looksBack()
	f.unreal = d.hedged || d.agenda && !f.isPast() || f.hasWord("becomes")
	f.aside = c.isAside()
	d.postFailed = d.postFailed || f.hasRole(refuse) || (f.has(slack) || f.aside && d.topic.is(slack)) && (f.hasRole(bad) || f.hasRole(negator))
	d.todo = d.todo || isHedgeHeading(f)
	d.moveTopic(f, claimed)
}

// addClaims adds what a fragment asserts, or failing that, what it implies.
func (d *discourse) addClaims(index int, c *clause) {
	before, asserted := len(d.claims), !c.hedged
	d.claims = c.appendClaims(d.claims)
	if regretsFailure(c.fragment) {
		d.claims = append(d.claims, claim{says: Failure, traits: cashOnly})
	}
	if len(d.claims) > before {
		return
	}
	if implied := d.impliedFailure(index, c); asserted && implied.says != "" {
		d.claims = append(d.claims, implied)
	} else if asserted && d.affirmsPrevious(index) || d.grantsRequest(index) {
		d.claims = append(d.claims, claim{says: Success, traits: cashOnly | later})
	}
}

// place gives a claim what its fragment's surroundings say of it.
func (d *discourse) place(found *claim, index int) {
	f := &d.fragments[index]
	found.fragment, found.sentence, found.customer = index, f.sentence, d.customer
	if f.opener.word == "but" || f.opener.word == "however" || f.opener.word == "yet" {
		found.traits |= contrast
	}
	found.traits |= d.time(index) | f.opener.traits&excepts
	if found.undated {
		found.traits &^= earlier | hearsay
	}
	if d.remedied && found.says == Success {
		found.traits |= later
	}
	d.remedied = d.remedied && found.says == Success
	label := d.labelOf(index)
	if found.says == Success && label != f && label.has(attempt) {
		found.traits &^= soft // "try 2: ok"
	}
	if found.says == Success && label.has(creates) && !found.is(cashOnly) && !found.is(planOnly) {
		found.traits |= creates // "Create subscription: done"
	}
}

// labelOf is the label of a one-word value, and otherwise the fragment itself.
func (d *discourse) labelOf(index int) *fragment {
	if f := &d.fragments[index]; f.opener.role == colon && index > 0 && len(f.terms) == 1 {
		index--
	}
	return &d.fragments[index]
}

// retract dates the claims so far as earlier, so that what the text says next prevails.
func (d *discourse) retract(f *fragment, before int) {
	if len(d.claims) > before && f.terms[0].is(retracts) && f.hasWord("ignore", "disregard", "never") {
		for i := before; i < len(d.claims); i++ {
			d.claims[i].traits |= earlier // it names what it takes back
		}
		return
	}
	if f.hasWord("ignore", "disregard", "false") {
		before = len(d.claims)
	}
	for ; d.retracted < before; d.retracted++ {
		if c := &d.claims[d.retracted]; !c.undated {
			c.traits |= earlier
		}
	}
}

func (d *discourse) moveTopic(f *fragment, claimed bool) {
	head, governed := f.nounsBefore(len(f.terms))
	if governed.isPayment() && head.role != other || head.role == unknown && (governed.is(slack) || d.topicAt < 0) {
		head = governed
	}
	isField := f.opener.role == colon && !claimed && head.role != other
	switch {
	case (claimed || f.has(own) && head.role == person) && !head.isPayment():
		head = meaning{role: money}
	case head.role == unknown, head.role == person && (d.topic.isPayment() || !head.is(identifies) && d.topic.role == other):
		return
	case isField && d.topic.role == other && d.topicAt == f.sentence && !d.topic.is(carrier):
		return
	}
	d.topic, d.topicAt = head, f.sentence
}

// dropAsides takes back what f says of other payments than the one that has just failed.
func (d *discourse) dropAsides(f *fragment, before int) {
	if f.hasWord("other", "else", "elsewhere", "rest") && !f.has(count) && !f.hasRole(bad) && before > 0 && d.claims[before-1].says == Failure &&
		(f.hasWord("other") || !f.hasRole(money)) && !f.hasWord("customers", "accounts", "renewals", "everyone") {
		d.claims = d.claims[:before]
	}
}
