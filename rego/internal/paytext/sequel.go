package paytext

import "slices"

// No lexicon holds every way of saying that a failure is over. So a text that would say failure is
// read once more, for its shape. An alert ends on the failure, on what was done about it, or on
// what is still to come. A story that turns after the failure, and ends on a statement that nothing
// explains, is no alert.

// sequel is what a text tells besides its failure.
type sequel struct {
	bygone   bool // the failure is told as a stage on the way, or only named: "at first", "that decline"
	dated    bool // it is bygone, or placed in the past: "on Monday"
	glad     bool // somewhere, the writer is relieved
	stands   bool // since the failure, something is still wrong or awaited
	turned   bool // this sentence has turned: "but", "finally"
	remedied bool // something was done that may have mended it: "swapped cards"
	ending   int  // the fragment that may tell of a recovery, or -1
	certain  bool // more than one sign points to it
}

// heedSequel adds a success to claims that say only failure, where the failure cannot be shown to
// stand. The text then says success if the signs agree, and both if there is just one.
func heedSequel(fragments []fragment, claims []claim) []claim {
	var last claim
	s := sequel{bygone: true, ending: -1}
	for _, c := range claims {
		switch f := &fragments[c.fragment]; {
		case c.dropped:
		case c.says == Success:
			return claims
		case last.says == "" || !c.isPostscript():
			last, s.bygone = c, s.bygone && (c.is(noun) && !f.raisesIt() || isBygone(f, c))
		}
	}
	if last.says != Failure {
		return claims
	}
	s.dated = s.bygone || last.is(earlier)
	isGlad := func(f fragment) bool { return f.isGlad() && (s.dated || f.sentence >= last.sentence) }
	isBadNews := func(f fragment) bool { return f.terms[0].word == "bad" }
	s.glad = slices.ContainsFunc(fragments, isGlad) && !slices.ContainsFunc(fragments, isBadNews)
	s.read(fragments, last)
	s.reconsider(fragments, claims, last)
	if s.ending < 0 {
		return claims
	}
	for i := range claims {
		c := &claims[i]
		isAnothers := c.customer.differsFrom(last.customer) || c.customer.differsFrom(fragments[s.ending].customer)
		c.dropped = c.dropped || s.certain && !isAnothers
	}
	return append(claims, claim{says: Success, fragment: s.ending})
}

// reconsider looks again at each success that was outweighed. A faint or dated one yields to a
// failure that stands, but not to one that is itself old news.
func (s *sequel) reconsider(fragments []fragment, claims []claim, failure claim) {
	if failure.is(undoes|present|contrast) || s.stands || s.certain {
		return
	}
	for _, c := range claims {
		f := &fragments[c.fragment]
		if c.says != Success || c.is(hint|creates|hearsay) || f.recallsThePast() || f.setsTheScene() {
			continue
		}
		isNewer := c.is(step) && !c.is(soft|earlier) && !failure.is(later) && (c.is(mends) || f.cues.has(turn) || f.has(manner) && failure.is(noun))
		switch {
		case isNewer, failure.is(earlier) && !failure.is(later) && (s.bygone || f.cues.has(recent)) && (!f.has(step) || f.has(present)):
			s.ending, s.certain = c.fragment, true
		case c.fragment > failure.fragment && f.hasRole(money) && !c.is(step) && !f.has(paper|party) && !f.cues.has(elsewhere):
			s.ending = c.fragment
		}
	}
}

// isBygone reports whether a failure is told in a way that promises a different ending.
func isBygone(f *fragment, failure claim) bool {
	if f.cues.has(lasting) || failure.is(hearsay) {
		return false
	}
	wasAState := f.has(past) && f.cues.has(debt) && !f.hasRole(action)
	return wasAState || f.cues.has(outset) || f.setsTheScene()
}

func (s *sequel) read(fragments []fragment, failure claim) {
	lost := &fragments[failure.fragment]
	for i := range fragments {
		f := &fragments[i]
		s.turned = s.turned && f.opener.role != stop
		switch {
		case f.keepsFailure() && (f != lost || f.cues.has(lasting)):
			s.ending, s.certain = -1, false
			s.stands = s.stands || i >= failure.fragment && (f.cues.has(lasting) || f.unreal)
			if i > failure.fragment {
				s.bygone, s.turned, s.remedied = false, false, false
			}
		case i > failure.fragment && f.hasRole(bad) && f.has(earlier) && !f.hasRole(negator): // a postscript
			if f.endsWell() {
				s.ending, s.certain = i, s.bygone
			}
		case i > failure.fragment:
			s.follow(f, i)
		case f == lost && s.endsWithin(f, failure), f != lost && s.dated && s.announcesEnd(f, lost):
			s.ending, s.certain = i, s.glad || f.hasRole(good)
		}
		if f == lost && failure.is(noun) {
			s.remedied = f.isRemedy() // the declined payment was re-run
		}
	}
}

// endsWithin reports whether the failure's own fragment only names it, to say what became of it:
// "the overdue balance has been zeroed".
func (s *sequel) endsWithin(f *fragment, failure claim) bool {
	if f.isGlad() || failure.is(noun) && f.endsWell() {
		return true
	}
	changed := f.cues.has(turn) || f.hasWord("has", "have", "successfully") || f.hasRole(good)
	if !s.bygone || !failure.is(noun) || f.hasRole(negator) {
		return false
	}
	return changed && f.isUnexplained() || f.isRemedy() && f.isEvent() && f.unknownWords() > 1
}

// announcesEnd reports whether f gives the ending first: "We got there, after two declines."
func (s *sequel) announcesEnd(f, lost *fragment) bool {
	if f.isGlad() {
		return true
	}
	isMainClause := lost.setsTheScene() && f.sentence == lost.sentence && (f.isEvent() || f.hasRole(good))
	wentWell := s.bygone && (f.hasGoodVerb() || f.has(mends)) && !f.has(step|remedies) && !f.hasRole(negator)
	return (isMainClause || wentWell || f.cues.has(turn) && !f.hasRole(bad)) && f.isUnexplained()
}

// follow reads one fragment after the failure.
func (s *sequel) follow(f *fragment, index int) {
	s.turned = s.turned || f.turns(s.dated)
	if strong, weak := s.signs(f); strong+weak > 0 {
		s.ending = index
		s.certain = s.certain || strong+weak > 1 || s.dated && (strong > 0 || f.hasRole(good))
	}
	s.remedied = s.remedied || f.isRemedy()
}

// signs counts the reasons to take f for a recovery. Weak ones are common in alerts too.
func (s *sequel) signs(f *fragment) (strong, weak int) {
	if f.isGlad() || f.takesBack() {
		return 1, countTrue(s.turned, s.remedied)
	}
	isBackground := f.setsTheScene() && !f.opener.is(later) && (f.opener.role != stop || f.closer.role == joint)
	if !f.isUnexplained() || isBackground || f.isRemedy() && !f.tellsMoreThanRemedy(s.turned) {
		return 0, 0
	}
	happened := f.isEvent() || f.hasRole(good)
	describes := f.hasRole(negator) || f.hasWord("'s", "is", "are") && (f.isAnchored() || f.opener.word == "and")
	afterRemedy := (happened || describes) && (s.remedied || f.isRemedy())
	strong = countTrue(f.tellsOfMoney(s.dated), f.soundsWell(), s.glad, afterRemedy)
	if f.opener.word == "so" && !s.remedied && !s.turned {
		return strong, 0 // what a failure leads to is no end of it
	}
	happened = happened || f.looksBack() || s.turned && s.dated && !f.cues.has(turn)
	promised := s.bygone && (f.isAnchored() || s.turned)
	wentWell := f.hasGoodVerb() || s.dated && f.hasRole(good) && f.hasRole(generic) && !f.has(repeat|asks)
	return strong, countTrue(happened && (promised || wentWell), s.turned && (happened || strong > 0), s.dated && f.actsOnIt())
}

func countTrue(signs ...bool) (n int) {
	for _, sign := range signs {
		if sign {
			n++
		}
	}
	return n
}
