package paytext

import "strings"

// followLists tracks whether fragments[index] stands under a heading whose items are no report:
// "Next steps" tells what is meant to happen, and "How dunning works" what happens in general.
func (d *discourse) followLists(index int) {
	f := &d.fragments[index]
	if f.opener.role == stop && index > 0 && !continuesList(&d.fragments[index-1], f) {
		d.agenda, d.todo = false, false
	}
	if f.terms[0].is(zero) { // Next steps: none
		d.agenda = false
	}
	d.agenda = d.agenda || isAgendaHeading(f)
}

func continuesList(prev, f *fragment) bool {
	isNumber := func(f *fragment) bool { return len(f.terms) == 1 && f.has(count) && !f.has(clock) }
	return f.opener.is(bullet) || isNumber(f) || isNumber(prev) || (len(prev.terms) == 1 && prev.has(agenda))
}

func isAgendaHeading(f *fragment) bool {
	return f.has(agenda) && len(f.terms) <= 2 && (f.closer.role == colon || f.closer.is(line))
}

func isHedgeHeading(f *fragment) bool {
	explains := f.terms[0].word == "how" && f.at(len(f.terms)-1).word == "works"
	return f.opener.role == stop && f.terms[0].role == hedge && (len(f.terms) == 1 || explains) && f.closer.word != "."
}

// isForecast reports whether the good outcome at terms[i] is how things will go: "it gets paid",
// "the invoice is paid automatically".
func (c *clause) isForecast(i int) bool {
	if prev := c.at(i - 1).word; prev == "gets" || prev == "becomes" {
		return true
	}
	automatic := c.at(i+1).word == "automatically" || c.at(i-1).word == "automatically"
	presentTense := !c.hasWord("has", "have", "'s") && (c.hasRole(auxiliary) || strings.HasSuffix(c.terms[i].word, "s"))
	return automatic && presentTense && !c.has(past|later)
}
