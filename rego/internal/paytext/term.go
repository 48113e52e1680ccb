package paytext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// lookUp turns tokens into terms, taking the longest phrase at each place.
func lookUp(tokens []token, custom *lexicon) []term {
	builtIn := english()
	terms := make([]term, 0, len(tokens))
	for len(tokens) > 0 {
		m, length := builtIn.longest(tokens)
		if theirs, n := custom.longest(tokens); n > 0 && n >= length {
			m, length = theirs, n
		}
		t := term{m, tokens[0]}
		if length > 1 && endsInName(tokens[:length]) {
			m, length = builtIn.longest(tokens[:1])
			t.meaning = m
		}
		if length > 1 {
			t.end = tokens[length-1].end
		}
		if t.word == "was" || t.word == "were" {
			t.traits |= past // also at the head of a phrase
		}
		if length == 0 {
			t.meaning = guess(t.word)
		}
		terms = append(terms, t)
		tokens = tokens[max(length, 1):]
	}
	settleAmbiguities(terms)
	return terms
}

// endsInName tells "for Example Co" from "for example".
func endsInName(phrase []token) bool {
	last := phrase[len(phrase)-1]
	return last.capital && last.word == "example"
}

// guess gives a meaning to a word that no lexicon holds, from its shape.
func guess(word string) meaning {
	first, _ := utf8.DecodeRuneInString(word)
	switch {
	case unicode.IsDigit(first):
		return meaning{filler, count}
	case !unicode.IsLetter(first), len(word) > 5 && strings.HasSuffix(word, "ly"):
		return meaning{role: filler}
	}
	return meaning{}
}

// settleAmbiguities corrects the meanings that depend on a neighbour.
func settleAmbiguities(terms []term) {
	var prev term
	for i := range terms {
		terms[i].meaning = meaningBetween(prev, terms[i], terms[i+1:])
		prev = terms[i]
	}
}

func meaningBetween(prev, t term, rest []term) meaning {
	var next term
	if len(rest) > 0 {
		next = rest[0]
	}
	switch {
	case t.word == "let" && prev.word == "and" && slices.ContainsFunc(rest[:min(len(rest), 4)], func(t term) bool { return t.word == "through" }):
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
	case (t.word == "took" || t.word == "went") && t.role == unknown && prev.role == generic && endsClause(next):
		return meaning{role: good} // this time it took
	case t.word == "taken" && t.role == unknown && isCash(prev):
		return meaning{good, own}
	case t.word == "current" && (prev.word == "->" || prev.word == "to" || prev.role == auxiliary) && endsClause(next):
		return meaning{good, own | soft | later}
	case t.word == "check" && isCheque(prev, next):
		return meaning{role: money}
	case t.word == "held" && prev.is(later) && endsClause(next):
		return meaning{role: good} // the second one held
	case t.word == "through" && (prev.role == money || prev.is(attempt)) && endsClause(next):
		return meaning{good, own} // let the charge through
	case t.word == "in" && t.role == preposition && prev.role == auxiliary && (next.word == "" || next.role == stop || next.role == joint):
		return meaning{good, cashOnly} // the payment from Acme is in
	case t.word == "before" && (next.word == "" || next.role == stop || next.role == joint):
		return meaning{filler, earlier} // it had failed before
	case isMove(t) && paidPlanFollows(rest):
		return meaning{good, own | personal} // moved Acme to the Pro plan
	case t.is(thanks) && cashFollows(rest):
		return meaning{good, own}
	case t.word == "issue" && t.is(noun) && (next.is(count) || next.role == action || (next.role == colon && !prev.isPayment())):
		return meaning{other, carrier} // issue #12
	case (t.word == "got" || t.word == "took" || t.word == "taken") && t.role != good && cashFollows(rest):
		return meaning{good, own}
	case (t.word == "get" || t.word == "take") && t.role == unknown && cashFollows(rest):
		return meaning{good, own | bare}
	case t.word == "take" && t.role == unknown && prev.role == negator && endsClause(next):
		return meaning{good, bare} // the upgrade did not take
	case t.is(final) && !endsClause(next) && t.is(own):
		return meaning{role: money}
	case t.is(final) && !endsClause(next):
		return meaning{role: auxiliary}
	case t.is(question) && next.is(zero|affirms) && next.word != "0":
		return meaning{role: colon} // Paid? No.
	}
	return t.meaning
}

// isCheque tells the check that pays from the check on a commit.
func isCheque(prev, next term) bool {
	return prev.word == "by" || prev.word == "paper" || slices.Contains([]string{"came", "arrived", "cleared", "bounced", "deposited"}, next.word)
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
