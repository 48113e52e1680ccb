package paytext

import "slices"

// Only a plain assertion can be held against its writer. These words, in its clause or one that leads up to it, make it
// a condition, a wish, a prospect or someone else's words, whatever the grammar made of them.
var framing = wordSet(`if unless once when whenever provided providing assuming until next soon nobody
	wish wished hope hoped hoping want wants wanted like tempted tempting pretend imagine
	could would 'd should may might must will 'll need needs ask asks asked
	say says said saying claim claims claimed think thinks thought believe believes insists describes described
	tell tells told write call according supposedly allegedly apparently reportedly`)

// isPlain reports whether nothing in its sentence frames a fragment. What comes after it, or before a "but", does so
// only as a condition or a question: "Refunded, and it will show tomorrow" is plain.
func (s *passage) isPlain(index int) bool {
	f := &s.fragments[index]
	if f.asked || slices.ContainsFunc(f.terms, func(t term) bool { return t.role == hedge && !t.is(leading|opens) }) {
		return false
	}
	frames := func(t term) bool { return t.length == 1 && framing[t.word] }
	for i := index; i >= max(0, index-8) && s.fragments[i].sentence == f.sentence; i-- {
		if slices.ContainsFunc(s.fragments[i].terms, frames) {
			return false
		}
		if opener := s.fragments[i].opener; opener.is(contrast|factive) && opener.word != "as" {
			break
		}
	}
	next := index + 1
	return next == len(s.fragments) || s.fragments[next].sentence != f.sentence || !supposes(&s.fragments[next])
}

// soften leaves the reader unsure of a statement that is not plain.
func (s *passage) soften(index int, holds string) string {
	switch {
	case s.isPlain(index):
		return holds
	case holds == yes:
		return maybe
	case holds == no:
		return maybeNot
	}
	return holds
}

// doubtSuccess drops the claims of a text whose only news is a success that it nowhere states plainly, and returns
// their sentences.
func (s *passage) doubtSuccess(claims []claim) (sentences []string) {
	for _, c := range claims {
		if c.dropped {
			continue
		}
		if c.says != Success || s.isPlain(c.fragment) {
			return nil
		}
		sentences = append(sentences, s.sentence(c.fragment))
	}
	for i := range claims {
		claims[i].dropped = true
	}
	return slices.Compact(sentences)
}
