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
	for i, f := range fragments {
		if i > first && f.sentence != fragments[i-1].sentence && !leadsOn(fragments[i-1], current) {
			cut(i)
		} else if current != Neither && says[i] != Neither && says[i] != current {
			cut(turningPoint(fragments, says, i))
		}
		current = combine(current, says[i])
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
func leadsOn(last fragment, says Says) bool {
	return says == Neither && (last.closer.role == colon || (last.closer.is(line) && last.opener.role == colon))
}

// turningPoint is where the clause of fragments[i] begins: at the last comma or conjunction since
// the previous outcome.
func turningPoint(fragments []fragment, says []Says, i int) int {
	for j := i; j > 0; j-- {
		opener := fragments[j].opener
		tied := opener.role == colon || opener.word == "(" || opener.word == ")" || opener.word == "-"
		if !tied || says[j-1] != Neither {
			return j
		}
	}
	return i
}
