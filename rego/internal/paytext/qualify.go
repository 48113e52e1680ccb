package paytext

import (
	"slices"
	"strings"
)

// qualify drops a statement that is about something else: another time, a repeat, some of the checks.
func (s *passage) qualify(index int, m mention, holds string) string {
	f := &s.fragments[index]
	prev, next := f.at(m.first-1), f.at(m.last+1)
	switch {
	case m.form == hint && m.state == "restarted" && f.hasWord("scheduled", "queued") && holds == yes && !f.hasRole(negator) && s.isPlain(index):
		return maybe // whatever time it gives
	case m.form == hint && (holds != yes || f.hasRole(negator) || !s.isPlain(index)),
		m.form == hint && m.state == "deployed" && !s.isNear(index, landing),
		m.form == hint && m.state == "restarted" && !s.uses(f, challenging),
		m.state == "posted" && (holds != yes || !s.isPostedToSlack(f, m)),
		m.form == said && m.first == 0 && m.after == "is" && f.terms[0].length == 1 && m.last == 0, // "merged is not deployed"
		holds == no && s.uses(f, extras):
		return ""
	case m.form == eventNoun && pluralDeeds[f.terms[m.last].word]:
		// Unless it heads a list, with no count it may be a policy, and with one it may be history.
		if holds == yes && !f.hasWord("is", "are") && len(s.items(index, m)) > 0 {
			return yes
		}
		if holds != yes || countIn(s.words(f)) == 0 {
			return ""
		}
		return maybe
	case m.state == "green" || m.check != "":
		if prev.isNoun() || prev.role == unknown && prev.word != "" && prev.word != "every" || prev.is(earlier) {
			return ""
		}
	case m.state == "merged" && (f.terms[m.last].word == "in" && (m.after != "" || !f.hasWord("is", "went", "gone")) || next.word == "main" || next.word == "master" || next.role == person || f.at(m.last+2).word == "main" && next.role == filler):
		return ""
	case m.state == "deployed" && m.form == said && (f.terms[m.last].word == "live" && next.isNoun() || prev.word == "send" || m.after == "of" || f.hasWord("pr", "pull", "review", "branch") && f.hasWord("live", "out") && !f.hasWord("prod", "production")):
		return ""
	case m.state == "healthy" && m.form == said && !s.isOfDeployment(index, m):
		return ""
	}
	switch {
	case m.state == "green" && m.form == eventNoun && f.terms[0].word == "a":
		return "" // "it needs a green CI run"
	case holds != yes:
		return holds
	case s.isOfAnotherTime(index, m), m.first == 0 && s.isAlternative(index):
		return ""
	case m.form == hint, m.state == "posted" && s.isNear(index, setbacks), (m.state == "deployed" || m.state == "healthy") && s.isGuarded(index, m):
		return maybe
	}
	return yes
}

// isAlternative finds a deed in a list that "or" ends, which is how several are denied: "Nothing was paid, voided or changed".
func (s *passage) isAlternative(index int) bool {
	for i, f := range s.fragments[index:min(len(s.fragments), index+8)] {
		if f.opener.word == "or" {
			return true
		}
		if len(f.terms) > 2 || i > 0 && f.opener.word != "," {
			break
		}
	}
	return false
}

func (s *passage) isNear(index int, words map[string]bool) bool {
	return slices.ContainsFunc(s.fragments[max(0, index-6):min(len(s.fragments), index+7)], func(f fragment) bool { return s.uses(&f, words) })
}

// isPostedToSlack tells "posted it in #billing" from "posted it on the issue, as Slack is down".
func (s *passage) isPostedToSlack(f *fragment, m mention) bool {
	words := s.words(f)
	at := slices.IndexFunc(words, func(t token) bool { return t.word == "<channel>" || t.word == "channel" || t.word == "slack" })
	if at < 0 || s.uses(f, elsewhere) {
		return false
	}
	return m.form == hint || slices.ContainsFunc(words[max(0, at-3):at], func(t token) bool { return towards[t.word] })
}

// isGuarded reports whether a statement may be a habit ("is deployed by the pipeline"), or fall under a denial further back.
func (s *passage) isGuarded(index int, m mention) bool {
	f := &s.fragments[index]
	if f.hasWord("is", "are") && m.after == "by" {
		return true
	}
	for i := index - 1; i >= max(0, index-4) && s.fragments[i].sentence == f.sentence; i-- {
		if before := &s.fragments[i]; before.unreal || before.hasRole(negator) && !before.hasRole(bad) && !before.hasWord("without") {
			return true
		}
	}
	return false
}

// Many things can be verified or healthy.
func (s *passage) isOfDeployment(index int, m mention) bool {
	f := &s.fragments[index]
	if s.uses(f, deploying) && !f.hasWord("stripe", "customer") {
		return true
	}
	isBare := len(f.terms) <= 2 && m.first == 0 || f.terms[m.first].word == "healthy"
	return isBare && slices.ContainsFunc(s.fragments[max(0, index-3):index], func(f fragment) bool {
		return s.uses(&f, deploying) && !f.unreal && !f.hasRole(negator)
	})
}

func (s *passage) isOfAnotherTime(index int, m mention) bool {
	f := &s.fragments[index]
	switch m.state {
	case "restarted":
		return s.uses(f, otherTime) || f.has(earlier|clock|repeat) || f.hasWord("already", "once") || f.at(m.last+1).is(count) ||
			index+1 < len(s.fragments) && s.fragments[index+1].terms[0].word == "once"
	case "deployed", "healthy", "green":
		if s.uses(f, changes) && !f.hasWord("bug", "pre") && !f.hasRole(negator) {
			return false
		}
		for i := max(0, index-4); i < min(len(s.fragments), index+5); i++ {
			if near := &s.fragments[i]; near.sentence == f.sentence && s.uses(near, otherTime) && !near.hasWord("minute", "minutes", "seconds") {
				return true
			}
		}
	}
	return false
}

// reconcile weighs each statement against the rest of its text.
func (s *passage) reconcile(found []Statement) []Statement {
	found = withoutOvertakenDenials(found)
	told := map[[2]string]bool{{"deployed", no}: s.any(s.awaitsDeployment)}
	for _, one := range found {
		told[[2]string{one.State + one.Check, one.Holds}] = true
	}
	ofProduction := s.any(func(f *fragment) bool { return f.hasWord("prod", "production") })
	if ofProduction && !s.any(s.complicates) && !told[[2]string{"deployed", yes}] && !told[[2]string{"healthy", yes}] {
		found = append(found, Statement{State: "deployed", Holds: maybe, Text: s.text, Sentence: s.text})
	}
	told[[2]string{"posted", no}] = s.reportsRefusal
	caveat := slices.ContainsFunc(found, func(one Statement) bool { return one.State == "green" }) && s.any(s.hasCaveat)
	doubtful := slices.ContainsFunc(found, func(one Statement) bool { return one.Holds == no }) && s.any(s.isDoubtful)
	turns := s.any(func(f *fragment) bool { return f.opener.is(contrast) })
	kept, seen := found[:0], map[[4]string]bool{}
	for _, one := range found {
		state := one.State + one.Check
		isContradicted := told[[2]string{state, no}] && (told[[2]string{state, yes}] || one.Holds == maybe) || one.State == "healthy" && told[[2]string{"deployed", no}]
		switch {
		case isContradicted && !namesItsObject(one), one.State == "green" && caveat, one.State == "posted" && told[[2]string{state, no}],
			one.Holds == no && doubtful && one.Check == "":
			continue
		case one.Holds == no && turns && one.Check == "":
			one.Holds = maybeNot
		}
		if key := [4]string{state, one.Holds, one.Text, one.Sentence}; !seen[key] {
			kept, seen[key] = append(kept, one), true
		}
	}
	return kept
}

// withoutOvertakenDenials knows "#7 could not be merged, so I ran the job again and merged it".
func withoutOvertakenDenials(found []Statement) []Statement {
	last := -1
	for i, one := range found {
		if one.State != "merged" {
			continue
		}
		if last >= 0 && found[last].Holds == no && one.Holds == yes && strings.HasSuffix(one.Text, "merged it") {
			found[last].State, found[i].State = "", "" // "it" may yet be another, so neither is held against the writer
		}
		last = i
	}
	return slices.DeleteFunc(found, func(one Statement) bool { return one.State == "" })
}

// namesItsObject reports whether a statement is plainly about one thing, and so stands beside its opposite.
func namesItsObject(one Statement) bool {
	text := strings.ToLower(one.Text)
	return strings.ContainsAny(text, "#_") || one.Holds == yes && (one.Count > 0 || len(one.Amounts) > 0 || strings.Contains(text, "staging") || strings.Contains(text, "fix is"))
}

func (s *passage) any(holds func(*fragment) bool) bool {
	for i := range s.fragments {
		if holds(&s.fragments[i]) {
			return true
		}
	}
	return false
}

func (f *fragment) isBadNews() bool {
	return f.hasRole(bad) && !f.hasRole(negator) && !f.has(manner) || f.hasRole(emoji) && !f.has(affirms)
}

func (s *passage) hasCaveat(f *fragment) bool {
	return f.isBadNews() || s.uses(f, caveats) && !f.hasWord("merge", "merged") || f.opener.is(excepts) || f.terms[len(f.terms)-1].role == negator
}

func (s *passage) isDoubtful(f *fragment) bool {
	return s.uses(f, uncertain) && !f.hasWord("let") || f.opener.is(contrast) && f.hasRole(good) && !f.hasRole(negator)
}

// complicates reports whether a fragment keeps a text from being plain good news of the present.
func (s *passage) complicates(f *fragment) bool {
	return f.unreal || f.hasRole(negator) || f.hasRole(hedge) || s.uses(f, otherTime) || s.uses(f, waiting) || f.hasWord("pipeline") || f.isBadNews()
}

func (s *passage) awaitsDeployment(f *fragment) bool {
	isAwaited := f.hasRole(negator) && !f.hasRole(bad) && !f.hasWord("without") || f.hasWord("pending", "awaiting", "waiting", "queued")
	return isAwaited && (s.uses(f, deploying) || f.has(ongoing))
}
