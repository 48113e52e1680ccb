package paytext

// polarity reads a mention by the negators and hedges before it, and by its value if it is a label.
func (s *passage) polarity(index int, m mention) string {
	f := &s.fragments[index]
	end, holds := m.last, true
	if m.form == eventNoun {
		var ok bool
		if end, holds, ok = s.outcomeOf(index, m); !ok {
			return ""
		}
	}
	hedged, negated := f.supposed || f.asked && f.closer.is(question), false
	for i, t := range f.terms[:end+1] {
		hedged = !t.is(factive) && hedged || t.role == hedge && !t.is(leading) || t.is(hearsay) || t.word == "says" || t.word == "<unticked>"
		hedged = hedged || i < m.first && (t.is(leading) && t.word != "fix" || unasserting[t.word])
		negated = !t.is(factive) && negated || t.role == negator || t.role == bad && f.at(i+1).word == "to" || t.role == emoji && !t.is(affirms) && i < end
	}
	value := s.valueOf(index, end)
	switch {
	case hedged, m.form == verb && !negated && !f.has(able):
		return ""
	case m.form == said && value.role == negator && value.word != "without", value.role == emoji && !value.is(affirms) && holds:
		negated = true
	case m.form == said && (value.role == hedge || value.role == bad || waiting[value.word] || value.word == "in"), waiting[f.terms[0].word]:
		return ""
	}
	if holds != negated {
		if !holds {
			return "" // "the refund did not fail"
		}
		return yes
	}
	return no
}

// valueOf is what follows terms[end] as a label's value: "Merged: no", "Deployed ❌".
func (s *passage) valueOf(index, end int) term {
	f := &s.fragments[index]
	for i, t := range f.terms[end+1:] {
		if t.role == colon {
			return f.at(end + i + 2)
		}
		if t.role == emoji {
			return t
		}
	}
	if index+1 == len(s.fragments) || f.hasRole(auxiliary) {
		return term{}
	}
	next := &s.fragments[index+1]
	isShort := len(next.terms) == 1 || len(next.terms) == 2 && next.has(ongoing)
	if next.opener.word == ":" || isShort && (next.opener.word == "-" || next.opener.word == "|") {
		return next.terms[0]
	}
	return term{}
}

// outcomeOf finds how an event went: "the refund of $5 failed", "Deploy: done", "issued a refund".
func (s *passage) outcomeOf(index int, m mention) (end int, holds, ok bool) {
	f := &s.fragments[index]
	next := f.at(m.last + 1)
	isCompound := next.isNoun() && next.word != "<amount>" && !next.is(identifies) && next.word != "<refund>" || next.role == unknown && next.word != "" && !completing[next.word]
	if isCompound && !aspects[m.after] || m.after != "" && m.after != next.word && !aspects[m.after] {
		return 0, false, false
	}
	for i := m.last + 1; i < len(f.terms); i++ {
		if holds, ok := outcome(f.terms[i], f); ok && !f.isAttributive(i) {
			return i, holds, true
		}
		if f.terms[i].word == "way" && m.state != "deployed" {
			return i, true, true // on its way
		}
	}
	if holds, ok := outcome(s.valueOf(index, m.last), f); ok {
		return m.last, holds, true
	}
	prev := m.first - 1
	for t := f.at(prev); glue[t.word] && t.role != negator || t.is(count) || t.word == "<amount>" || isCurrency(t.word) || t.word == "by" || t.word == "partial" || t.word == "full"; t = f.at(prev) {
		prev--
	}
	switch t := f.at(prev); {
	case t.role == negator && t.word != "no", performing[t.word] && (f.hasRole(negator) || f.hasRole(bad)):
		return m.last, true, true // "could not issue the refund"
	case completing[t.word], t.word == "processed", t.word == "green", t.word == "passing":
		return m.last, true, true
	case pluralDeeds[f.terms[m.last].word] && (completing[f.at(0).word] || f.at(0).word == "i" && (completing[f.at(1).word] || f.at(1).word == "have" && completing[f.at(2).word])):
		return m.last, true, true // "applied these outage credits"
	case m.check != "" && (t.role == bad || prev < 0 && f.opener.role == colon && index > 0 && s.fragments[index-1].hasRole(bad)):
		return m.last, false, t.role == bad || len(f.terms) <= m.last+2
	}
	return 0, false, false
}

func outcome(t term, f *fragment) (holds, ok bool) {
	switch {
	case t.role == emoji:
		return t.is(affirms), true
	case t.role == bad && !t.is(soft), t.word == "red":
		return false, true
	case t.role == good && t.is(bare):
		return true, f.has(able|unable) || t.word == "pass"
	}
	return true, t.role == good && t.word != "approved" && t.word != "received" || completing[t.word] || t.word == "passed" || t.word == "look" || t.word == "looks"
}
