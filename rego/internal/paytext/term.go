package paytext

import (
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
		if length > 1 {
			t.end = tokens[length-1].end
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
	for i := range terms {
		var prev, next term
		if i > 0 {
			prev = terms[i-1]
		}
		if i+1 < len(terms) {
			next = terms[i+1]
		}
		switch t := &terms[i]; {
		case t.role == other && t.capital && prev.role == unknown && prev.capital && !t.is(slack) && next.is(own|definite):
			t.meaning = meaning{} // Acme Systems paid
		case t.word == "issue" && t.is(noun) && (next.is(count) || next.role == action || next.role == colon && !prev.isPayment()):
			t.meaning = meaning{other, carrier} // issue #12
		case (t.word == "got" || t.word == "took" || t.word == "taken") && t.role != good && cashFollows(terms[i+1:]):
			t.meaning = meaning{good, own}
		case (t.word == "get" || t.word == "take") && t.role == unknown && cashFollows(terms[i+1:]):
			t.meaning = meaning{good, own | bare}
		case t.word == "take" && t.role == unknown && prev.role == negator && endsClause(next):
			t.meaning = meaning{good, bare} // the upgrade did not take
		case t.is(final) && !endsClause(next):
			t.meaning = meaning{role: money}
			if t.word == "is" || t.word == "are" {
				t.role = auxiliary
			}
		case t.is(question) && next.is(zero|affirms) && next.word != "0":
			t.meaning = meaning{role: colon} // Paid? No.
		}
	}
}

func endsClause(next term) bool {
	return next.word == "" || next.role == joint || next.role == stop || next.role == emoji || next.is(later) || next.word == "for" || next.word == "this"
}

// cashFollows reports whether terms begin with money as a verb's object: "this month's payment".
func cashFollows(terms []term) bool {
	for i, t := range terms[:min(len(terms), 5)] {
		switch t.word {
		case "money", "payment", "funds", "cash", "<amount>":
			headsGroup := i+1 == len(terms) || !(terms[i+1].isNoun() || terms[i+1].isOutcome())
			return headsGroup && !t.is(paper) && t.role == money
		}
		if t.role != filler && t.role != unknown {
			return false
		}
	}
	return false
}
