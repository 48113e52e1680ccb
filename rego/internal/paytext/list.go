package paytext

import (
	"slices"
	"strings"
)

// item is an entry of a list that a statement goes on to, as far as it is only names and sums.
type item struct {
	start, end int
	// sure is false where other words follow, which may be a title or may take the entry back.
	sure bool
}

var (
	listable = wordSet(`refunded credited cancelled voided written_off merged deployed green healthy`)
	objects  = wordSet(`<customer> <payment> <subscription>`)
	// Under a heading with one of these, the entries may be what was chosen from, left out or helped along.
	selecting = wordSet(`of from among what some part it except besides apart excluding unblock unblocks unblocking`)
	// An entry with one of these is set apart from the rest of its list.
	settingApart = wordSet(`skip skipped skipping excluded omitted left kept keeping keep stays remains remaining original still open
		hold held blocked pending waiting awaiting needs queued deferred later next follow review red will until instead
		unchanged untouched removed dropped withdrawn`)
)

// items finds the other things that the mention in a fragment is said of: "Merged #1, #2 and #3", "#1 and #2 are
// merged", or the lines under "Merged:".
func (s *passage) items(index int, m mention) []item {
	f := &s.fragments[index]
	if !listable[m.state] || m.form == hint {
		return nil
	}
	last := len(f.terms) - 1
	switch {
	case s.isReference(f.terms[last]), s.isSum(f.terms, last) && slices.ContainsFunc(f.terms, s.isReference):
		return s.itemsAfter(index + 1)
	case f.hasWord("are", "were", "have", "both", "all") && s.bareLength(f.terms) > 0:
		return s.itemsBefore(index)
	case slices.ContainsFunc(f.terms, s.isReference), s.uses(f, selecting), f.has(excepts):
		return nil
	}
	next := index + 1
	if f.closer.word == "(" && next < len(s.fragments) && len(s.fragments[next].terms) == 1 && s.fragments[next].has(count) {
		next++ // Merged (2):
	}
	if next == len(s.fragments) {
		return nil
	}
	gap := strings.Trim(s.gapBefore(next), ")*_` ")
	switch heading, _, breaks := strings.Cut(gap, "\n"); {
	case breaks && (strings.HasPrefix(heading, ":") || heading == "" && f.opener.role == stop && m.first == 0 && !f.hasRole(colon)):
		return s.itemsBelow(next)
	case strings.HasPrefix(heading, ":"):
		return s.itemsAfter(next)
	}
	return nil
}

// itemsAfter reads a list that runs on in its sentence from fragments[first].
func (s *passage) itemsAfter(first int) (found []item) {
	closed := false // by an "and"
	for i := first; i < len(s.fragments) && s.fragments[i].sentence == s.fragments[first-1].sentence; i++ {
		f := &s.fragments[i]
		if f.opener.word == "(" && f.closer.word == ")" && s.fragments[i-1].opener.word != "(" {
			continue
		}
		gap := strings.TrimLeft(s.gapBefore(i), ")]>*_` ")
		isLast := f.opener.word == "and" || strings.Contains(gap, "and ")
		goesOn := isLast || !closed && strings.HasPrefix(gap, ",") || i == first && strings.HasPrefix(gap, ":")
		bare := s.bareLength(f.terms)
		if !goesOn || bare == 0 {
			break
		}
		if isLast && strings.HasPrefix(gap, ",") && f.closer.word == "," && i+1 < len(s.fragments) && s.bareLength(s.fragments[i+1].terms) > 0 {
			break // another list begins: "Merged #1, and #2, #3 and #4 stay open"
		}
		one, ok := s.item(s.withAside(i))
		// What follows the last entry may be said of them all: "and #3 into main".
		isShared := ok && isLast && (f.at(bare).role == preposition || bare+1 == len(f.terms) && f.at(bare).role == filler)
		if bare < len(f.terms) && !isShared {
			return nil // "Merged #1, #2 and #3 are next" may turn anywhere
		}
		if ok {
			found = append(found, one)
		}
		closed = isLast
	}
	return found
}

// itemsBefore reads a list that begins its sentence and ends in fragments[last].
func (s *passage) itemsBefore(last int) (found []item) {
	for i := last; s.fragments[i].opener.role != stop && !s.fragments[i].opener.is(bullet); i-- {
		if opener := s.fragments[i].opener.word; i == 0 || opener != "and" && (opener != "," || i == last) {
			return nil
		}
		one, _ := s.item(s.fragments[i-1].terms)
		if !one.sure {
			return nil
		}
		found = append(found, one)
	}
	slices.Reverse(found)
	return found
}

// itemsBelow reads a list of one entry to a line, from fragments[first].
func (s *passage) itemsBelow(first int) (found []item) {
	margin := 0
	for i := first; i < len(s.fragments); {
		start := i
		for i++; i < len(s.fragments) && !strings.Contains(s.gapBefore(i), "\n"); {
			i++
		}
		terms, gap := s.termsOf(start, i-1), s.gapBefore(start)
		lead := strings.TrimRight(gap[strings.LastIndexByte(gap, '\n')+1:], "#*_`[<")
		if start == first {
			margin = indent(lead)
		} else if strings.Count(gap, "\n") > 1 {
			break
		}
		if indent(lead) < margin {
			break
		}
		if indent(lead) > margin {
			continue // a detail of the entry above
		}
		if len(terms) > 2 && terms[0].is(count) && (terms[1].word == "." || terms[1].word == ")") && !s.isReference(terms[0]) {
			terms, lead = terms[2:], "1."
		}
		one, ok := s.item(terms)
		if one.end == 0 || !one.sure && lead == "" || s.fragments[i-1].closer.role == colon {
			break
		}
		if ok {
			found = append(found, one)
		}
	}
	return found
}

func indent(line string) int { return len(line) - len(strings.TrimLeft(line, " \t")) }

// item reads an entry. It is not ok if it names nothing, or is set apart.
func (s *passage) item(terms []term) (one item, ok bool) {
	if terms[0].role == emoji && terms[0].is(affirms) {
		terms = terms[1:]
	}
	bare := s.bareLength(terms)
	if bare == 0 {
		return one, false
	}
	rest := terms[bare:]
	one = item{start: s.startOf(terms[0]), end: terms[bare-1].end, sure: !slices.ContainsFunc(rest, func(t term) bool {
		return t.role < emoji && t.word != "<link>" || t.role == emoji && !t.is(affirms)
	})}
	if strings.Contains(s.text[one.start:one.end], "(") && strings.HasPrefix(s.text[one.end:], ")") {
		one.end++
	}
	return one, !slices.ContainsFunc(rest, func(t term) bool {
		return settingApart[t.word] || t.role == negator || t.role == bad || t.role == auxiliary || t.role == emoji && !t.is(affirms) || t.is(question)
	})
}

// bareLength is how many terms at the start only name one thing and its sum: "PR #7", "$5 to cus_1", "cus_1: 5 USD".
func (s *passage) bareLength(terms []term) (length int) {
	named := false
	for i, t := range terms {
		switch {
		case s.isReference(t) && !named:
			named, length = true, i+1
		case s.isSum(terms, i), objects[t.word] && terms[i-1].word == "(":
			length = i + 1
		case t.word == "pr", i > 0 && (t.role == colon || t.word == "-" || t.word == "(" || t.word == "to" || t.word == "for"):
		case !named:
			return 0
		default:
			return length
		}
	}
	if !named {
		return 0
	}
	return length
}

func (s *passage) isReference(t term) bool {
	return objects[t.word] || t.start > 0 && s.text[t.start-1] == '#' && isDigit(t.word[0])
}

func (s *passage) isSum(terms []term, i int) bool {
	isFigure := func(j int) bool { return j >= 0 && j < len(terms) && isDigit(terms[j].word[0]) && terms[j].word != "0" }
	isUnit := func(j int) bool { return j >= 0 && j < len(terms) && isCurrency(terms[j].word) }
	return terms[i].word == "<amount>" || isFigure(i) && (isUnit(i+1) || isUnit(i-1)) ||
		isUnit(i) && (isFigure(i+1) || isFigure(i-1) || i > 0 && terms[i-1].word == "<amount>")
}

// withAside is a fragment's terms, with those of a remark that follows it after a bracket, colon or dash.
func (s *passage) withAside(index int) []term {
	if closer := s.fragments[index].closer; index+1 < len(s.fragments) && (closer.word == "(" || closer.word == "-" || closer.role == colon) {
		return s.termsOf(index, index+1)
	}
	return s.fragments[index].terms
}

// termsOf is the terms from fragments[first] to fragments[last], with the joints between them.
func (s *passage) termsOf(first, last int) []term {
	return s.terms[s.fragments[first].first : s.fragments[last].first+len(s.fragments[last].terms)]
}

func (s *passage) gapBefore(index int) string {
	return s.text[s.fragments[index-1].end():max(s.fragments[index-1].end(), s.fragments[index].terms[0].start)]
}

// startOf keeps a number's # with it.
func (s *passage) startOf(t term) int {
	if t.start > 0 && s.text[t.start-1] == '#' {
		return t.start - 1
	}
	return t.start
}
