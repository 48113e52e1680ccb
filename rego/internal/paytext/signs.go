package paytext

import (
	"slices"
	"strings"
)

// These are the signs, in a fragment that claims nothing, of whether a failure still stands.

// keepsFailure reports whether something is still wrong, missing or awaited.
func (f *fragment) keepsFailure() bool {
	switch {
	case f.cues.has(lasting):
		return true
	case f.cues.has(relief | calm):
		return false
	case f.unreal:
		return f.has(attempt) || f.hasRole(good) || f.cues.has(remedy)
	}
	return f.hasRole(negator) && !f.takesBack() && !f.hasRole(bad) && !f.hasRole(other) && !f.has(mends|repeat)
}

// isUnexplained reports whether f states something that may be about the payment, and is no known
// part of an alert.
func (f *fragment) isUnexplained() bool {
	switch {
	case f.countersWithPayment():
		return true
	case f.unreal, f.aside, f.cues.has(handling | elsewhere), f.opener.is(factive), f.hasRole(mute), f.hasRole(refuse):
		return false
	case f.recallsThePast(), f.terms[0].word == "i" && f.hasWord("confirmed"):
		return false
	case f.receivesMoney(), f.looksBack(), f.cues.has(turn) && f.tellsOfMoney(false):
		return true
	case f.has(slack), f.has(hearsay) && !f.has(mends), f.hasRole(action) && !f.has(remedies) && !f.hasRole(good):
		return false
	case f.hasRole(good):
		return !f.objectIsAside()
	case f.has(mends), f.hasRole(bad) && f.hasRole(negator), f.hasWord("it") && (f.cues.has(turn) || f.hasWord("got")):
		return true
	}
	ownDeed := (f.terms[0].word == "i" || f.terms[0].word == "got") && !f.hasRole(money) && !f.hasRole(generic) && !f.hasRole(plan)
	return !ownDeed && f.unknownWords() > 0 && len(f.terms) > 1
}

// objectIsAside knows "they did receive our email".
func (f *fragment) objectIsAside() bool {
	i := slices.IndexFunc(f.terms, func(t term) bool { return t.role == good })
	return f.objectAfter(i).role == other && f.at(i+1).role != preposition
}

// longAgo are the first words of the phrases that date a time before the failure.
var longAgo = []string{"last", "previous", "previously", "prior", "always", "before", "in", "on", "up", "used"}

// recallsThePast knows "it worked last month".
func (f *fragment) recallsThePast() bool {
	if f.cues.has(turn) || f.looksBack() {
		return false
	}
	return f.hasWord("had") && f.has(earlier) && (f.has(remedies) || f.hasRole(good) && !f.has(hearsay)) ||
		slices.ContainsFunc(f.terms, func(t term) bool { return t.is(earlier) && slices.Contains(longAgo, t.word) }) && !f.cues.has(recent)
}

// turns reports whether f breaks with what went before.
func (f *fragment) turns(dated bool) bool {
	// "But their CFO is away" only concedes something; "but their CFO stepped in" tells what came next.
	if f.opener.is(contrast) && !f.opener.is(excepts) && (dated || f.isEvent() && !f.isState() || f.cues.has(remedy)) {
		return true
	}
	return f.cues.has(turn) || f.opener.is(later) || f.looksBack() || dated && f.has(present)
}

// isRemedy reports whether f tells of another try, or of another way to pay.
func (f *fragment) isRemedy() bool {
	if f.unreal || f.hasRole(negator) || f.hasRole(other) && !f.hasRole(money) && !f.has(mends) || f.cues.has(handling) || f.recallsThePast() ||
		f.setsTheScene() && f.hasWord("last") {
		return false
	}
	return f.cues.has(remedy)
}

// tellsMoreThanRemedy tells "the retry came up trumps" from "they swapped cards".
func (f *fragment) tellsMoreThanRemedy(turned bool) bool {
	wentWell := slices.ContainsFunc(f.terms, func(t term) bool { return t.role == good && !t.is(mends|bare) })
	mendedIt := f.has(mends) && slices.Contains([]string{"it", "that", "this"}, f.terms[len(f.terms)-1].word)
	described := f.hasWord("was") && f.terms[len(f.terms)-1].role == unknown && !strings.HasSuffix(f.terms[len(f.terms)-1].word, "ed")
	ofTheRetry := f.has(attempt) && f.terms[0].word != "i" && f.unknownWords() > 0
	return wentWell || mendedIt || f.looksBack() || described || f.tellsOfMoney(false) || f.isEvent() && (ofTheRetry || turned && f.unknownWords() > 1)
}

func (f *fragment) isGlad() bool {
	if !f.cues.has(relief) || f.cues.has(handling) || f.asked {
		return false
	}
	return !f.hasRole(hedge) || f.hasWord("thank") || f.hasWord("to") && f.hasRole(good) && !f.hasRole(other) && !f.hasWord("will", "would")
}

// takesBack reports whether f withdraws a failure without naming it: "but it hadn't", "I was wrong".
func (f *fragment) takesBack() bool {
	if f.has(retracts) && !f.hasWord("actually", "correction", "ignore", "disregard") && !f.hasRole(other) && !f.hasRole(money) && f.unknownWords() == 0 {
		return f.hasWord("i", "my", "that", "scratch", "never")
	}
	last := len(f.terms) - 1
	if last > 0 && f.terms[last].is(later) {
		last-- // it isn't now
	}
	return f.terms[last].word == "not" && f.at(last-1).role == auxiliary && last <= 4 && !f.hasRole(person) && !f.hasWord("i", "we") &&
		(f.opener.is(contrast) && f.hasWord("it") || f.cues.has(turn|remedy))
}

// tellsOfMoney reports whether something has happened to money: "their transfer posted".
func (f *fragment) tellsOfMoney(dated bool) bool {
	isHeadline := !f.hasRole(auxiliary) && (dated && f.hasRole(preposition) || f.hasWord("finally", "eventually")) // Today: $299 in our balance
	if f.hasRole(bad) || f.hasRole(negator) || f.hasRole(other) || !f.isEvent() && !isHeadline {
		return false
	}
	for i, t := range f.terms {
		switch {
		case t.role != money || t.is(paper):
		case t.word == "payment" && f.at(i-1).word == "the" && !dated: // the one that failed
		case t.word == "<amount>" && (f.has(past) || !f.hasWord("our", "us")):
		case isCash(t):
			return true
		}
	}
	return false
}

// receivesMoney knows the deeds that, done to money, may be its arrival.
func (f *fragment) receivesMoney() bool {
	return f.hasWord("posted", "made", "sent", "seen", "see", "found", "in") && f.tellsOfMoney(true)
}

// soundsWell reports whether a good word tells of something that has happened: "they approved it".
func (f *fragment) soundsWell() bool {
	if first := f.terms[0]; first.role == good && !first.is(bare|planOnly|manner) && f.opener.is(contrast) {
		return true // declined on the app but fine on the web
	}
	about := f.hasRole(generic) || f.hasRole(money) && !f.has(step) || len(f.terms) == 1
	return (f.isEvent() || len(f.terms) == 1) && about && !f.has(repeat) && !f.hasWord("i", "we", "request", "event") &&
		slices.ContainsFunc(f.terms, func(t term) bool { return t.role == good && !t.is(vague|bare|manner|planOnly) })
}

// actsOnIt reports whether someone other than the writer did something to "it": "they made it right".
func (f *fragment) actsOnIt() bool {
	i := slices.IndexFunc(f.terms, func(t term) bool { return t.word == "it" })
	return i > 0 && f.terms[0].word != "i" && f.at(i+1).word != "as" && f.isEvent()
}

// setsTheScene reports whether f is only the background to its sentence: "after two declines".
func (f *fragment) setsTheScene() bool {
	return f.beginsWithAfter() || f.opener.word == "despite" || f.opener.word == "in" // in spite of
}

// isEvent is looser than isPast: it takes the perfect tense, and a verb with no subject.
func (f *fragment) isEvent() bool {
	first := f.terms[0]
	return f.isPast() || f.hasWord("has", "have", "been", "got") || first.role != hedge && len(f.terms) > 1 && strings.HasSuffix(first.word, "ed")
}

func (f *fragment) unknownWords() (words int) {
	for _, t := range f.terms {
		if t.role == unknown && !t.capital {
			words++
		}
	}
	return words
}

// endsWell reports whether, after naming a failure, f goes on to a good word or to a change:
// "the charge that bounced has now been covered".
func (f *fragment) endsWell() bool {
	if f.unreal || f.hasRole(negator) && !f.hasWord("0", "zero", "nil") || f.cues.has(handling|lasting) {
		return false
	}
	for i := len(f.terms) - 1; i > 0 && f.terms[i].role != bad; i-- {
		t := f.terms[i]
		if t.role == good && !t.is(bare) && (!t.is(light) || t.word == "completed" && !f.has(carrier)) ||
			t.word == "now" && f.terms[i-1].role == auxiliary && !f.hasRole(action) {
			return true
		}
	}
	return false
}

// isState knows "they have been loyal", whose perfect tense tells of no event.
func (f *fragment) isState() bool {
	been := slices.IndexFunc(f.terms, func(t term) bool { return t.word == "been" })
	last := f.at(been + 1)
	return been >= 0 && last.role == unknown && !strings.HasSuffix(last.word, "ed")
}

// hasGoodVerb reports whether something in f went well, whatever it was.
func (f *fragment) hasGoodVerb() bool {
	for i, t := range f.terms {
		if t.role == good && !t.is(vague|bare|planOnly|manner) && !f.isAttributive(i) {
			return !f.has(asks | repeat)
		}
	}
	return false
}

// countersWithPayment knows "but the report now lists it as settled": after a "but", a word that
// is only said of payments counts whoever says it.
func (f *fragment) countersWithPayment() bool {
	if !f.opener.is(contrast) || f.unreal || f.hasRole(negator) || f.hasRole(bad) || f.recallsThePast() || f.cues.has(elsewhere) ||
		!f.cues.has(turn) && !f.hasWord("just") {
		return false
	}
	return slices.ContainsFunc(f.terms, func(t term) bool { return t.role == good && t.is(own) && !t.is(bare|soft|creates) })
}

// isAnchored reports whether f has a word that can stand for the payment or for those who make it.
func (f *fragment) isAnchored() bool {
	return f.hasRole(money) || f.hasRole(plan) || f.hasRole(good) || f.has(attempt|pronoun) || f.hasWord("it", "we", "that", "all", "everything")
}

// raisesIt reports whether f names a failure to get something done about it: "opened an issue for
// the failed payment".
func (f *fragment) raisesIt() bool {
	return f.unreal || f.has(ongoing) || f.cues.has(handling) || f.terms[0].role == action
}
