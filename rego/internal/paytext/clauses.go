package paytext

import "strings"

// clauses cuts the text where a sentence ends or the outcome changes. Fragments that say nothing
// stay with their neighbour, since they hold the names: "For Acme, the payment failed".
func clauses(text string, fragments []fragment, claims []claim) []Clause {
	says := make([]Says, len(fragments))
	for i := range says {
		says[i] = Neither
	}
	for _, c := range claims {
		if !c.dropped {
			says[c.fragment] = combine(says[c.fragment], c.says)
		}
	}
	var out []Clause
	start, first, current := 0, 0, Neither
	cut := func(next int) {
		end := len(text)
		if next < len(fragments) {
			end = max(start, boundary(fragments[next-1]))
		}
		out = append(out, Clause{Text: strings.Trim(text[start:end], " \t\r\n,;|"), Says: current})
		start, first, current = end, next, Neither
	}
	listing := false
	for i := 1; i <= len(fragments); i++ {
		prev := &fragments[i-1]
		current = combine(current, says[i-1])
		if i == len(fragments) {
			break
		}
		switch f := &fragments[i]; {
		case f.sentence != prev.sentence:
			// The items under "Unpaid:" belong with it.
			listing = (listing || prev.closer.role == colon) && f.opener.is(bullet) && says[i] == Neither && !f.hasRole(auxiliary)
			if !listing && !leadsOn(prev, current) {
				cut(i)
			}
		case current != Neither && says[i] != Neither && says[i] != current:
			cut(max(first+1, turningPoint(fragments, says, i)))
		case current != Neither && says[i] == Neither && turnsToAnother(text, f):
			cut(i)
		}
	}
	if len(fragments) > 0 {
		cut(len(fragments))
	}
	return out
}

func boundary(f fragment) int {
	if f.closer.role == stop || f.closer.word == ")" {
		return f.closer.end
	}
	return f.closer.start
}

// leadsOn reports whether a line that says nothing is a heading or a field such as
// "Customer: Acme", which belongs with the line after it.
func leadsOn(last *fragment, says Says) bool {
	return says == Neither && (last.closer.role == colon || (last.closer.is(line) && last.opener.role == colon))
}

// turningPoint is where the clause of fragments[i] begins: at a "but" since the previous outcome,
// or else at the last comma or conjunction.
func turningPoint(fragments []fragment, says []Says, i int) int {
	for j := i; j > 0 && (j == i || says[j] == Neither); j-- {
		if fragments[j].opener.is(contrast) {
			return j
		}
	}
	for j := i; j > 0; j-- {
		opener := fragments[j].opener
		tied := opener.role == colon || opener.word == "(" || opener.word == ")" || opener.word == "-" || opener.word == "|"
		if !tied || says[j-1] != Neither {
			return j
		}
	}
	return i
}

// turnsToAnother reports whether f is a statement of its own about a named customer, which must
// not be taken for part of the claim before it: "Acme paid, Globex is next".
func turnsToAnother(text string, f *fragment) bool {
	first := f.terms[0]
	opensWithName := first.is(identifies) || (first.role == unknown && customerIn(text, f).label == first.word)
	return opensWithName && f.opener.role == joint && (f.hasRole(auxiliary) || f.hasRole(hedge))
}
