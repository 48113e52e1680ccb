package typecheck

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/userfile"
)

// A vocabulary is the texts that a field can hold.
type vocabulary struct {
	words []string
	// others reports whether a text that is not among the words can occur too, and parts whether it can be a part
	// of such a one. Both are nil, or neither.
	others, parts func(string) bool
	// advice is for a field whose texts have only a form in common.
	advice string
}

// has allows "", which is how many fields say that they are not set.
func (v *vocabulary) has(word string) bool {
	return word == "" || slices.Contains(v.words, word) || v.others != nil && v.others(word)
}

// vocabularyOf reads a schema's enum, or a pattern that is one.
func vocabularyOf(keywords map[string]gjson.Result) *vocabulary {
	if pattern := keywords["pattern"]; pattern.Exists() {
		return &vocabulary{words: strings.Split(strings.Trim(pattern.Str, "^()?$"), "|")}
	}
	if !keywords["enum"].Exists() {
		return nil
	}
	allowed := &vocabulary{}
	for _, word := range keywords["enum"].Array() {
		if word.Str != "" {
			allowed.words = append(allowed.words, word.Str)
		}
	}
	return allowed
}

func oneOf(words ...string) value { return value{{kind: text, allowed: &vocabulary{words: words}}} }

// orUnlike is a vocabulary that has any other text too, unless that is a typo for one of the words.
func orUnlike(words ...string) *vocabulary {
	bare := strings.NewReplacer("_", "", ".", "")
	return &vocabulary{words: words, parts: func(string) bool { return true }, others: func(word string) bool {
		meant := userfile.TypoFor(word, words)
		return meant == "" || bare.Replace(meant) == bare.Replace(word)
	}}
}

// unmarked is the vocabulary of Slack's ids and names, before which only people put a # or an @.
func unmarked(advice string) *vocabulary {
	return &vocabulary{advice: advice, parts: func(string) bool { return true }, others: func(word string) bool {
		return !strings.HasPrefix(word, "#") && !strings.HasPrefix(word, "@")
	}}
}

// inCase is what lower or upper makes of a value.
func inCase(v value, convert func(string) string) value {
	isConverted := func(word string) bool { return convert(word) == word }
	allowed := &vocabulary{}
	for _, s := range v.withoutNull() {
		if s.allowed == nil || s.allowed.others != nil {
			return value{{kind: text, allowed: &vocabulary{others: isConverted, parts: isConverted}}}
		}
		for _, word := range s.allowed.words {
			allowed.words = append(allowed.words, convert(word))
		}
	}
	slices.Sort(allowed.words)
	allowed.words = slices.Compact(allowed.words)
	return value{{kind: text, allowed: allowed}}
}

// checkWords finds the written texts among the candidates that the field they are compared with cannot hold.
func (s *scope) checkWords(candidates, field value) {
	all := len(candidates)
	candidates = candidates.filter(func(c *shape) bool { return c.constant != nil && c.written != nil && s.own[c.written.File] })
	if len(candidates) == 0 {
		return
	}
	closed := field.filter(func(f *shape) bool { return f.allowed != nil })
	var words []string
	for i, f := range closed {
		if i == 0 || f.allowed != closed[i-1].allowed {
			words = append(words, f.allowed.words...)
		}
	}
	refused := candidates.filter(func(candidate *shape) bool {
		word := *candidate.constant
		possible := slices.ContainsFunc(field, func(f *shape) bool { return f.mayHold(word) })
		if possible {
			s.works(candidate.written, word)
		}
		return !possible
	})
	for _, candidate := range refused {
		// A text that has come by a variable may be a default, or be meant for another field.
		word, hopeless := *candidate.constant, len(refused) == all
		forAnotherKind := (s.general || s.inFunction && !hopeless) && published().words[word]
		if len(closed) == 0 {
			s.checkAmongConstants(candidate, field)
		} else if advice := closed[0].allowed.advice; advice != "" {
			// A list may well have a channel under both its id and its name.
			if hopeless && !candidate.example {
				s.fails(candidate.written, word, "%s is never %q: %s", s.describe(closed), word, advice)
			}
		} else if meant := inFull(word, words); meant != "" {
			s.fails(candidate.written, word, "%s is never %q (did you mean %q?)", s.describe(closed), word, meant)
		} else if userfile.SlipFor(word, words) != "" || !candidate.example && (s.isHere(candidate) || hopeless) && !forAnotherKind {
			s.fails(candidate.written, word, "%s is never %q%s", s.describe(closed), word, userfile.Suggest(word, words))
		}
	}
}

// checkAmongConstants finds a typo for one of the texts that a function gives, or that a rule looks for in a setting.
func (s *scope) checkAmongConstants(candidate *shape, field value) {
	var words []string
	for _, f := range field {
		if word, fixed := f.fixed(); fixed && f.written != nil && (candidate.example || !s.own[f.written.File] || s.isHere(candidate) && !s.isHere(f)) {
			words = append(words, word)
		}
	}
	word := *candidate.constant
	if meant := cmp.Or(userfile.TypoFor(word, words), inFull(word, words)); meant != "" {
		s.fails(candidate.written, word, "nothing that it is compared with is %q (did you mean %q?)", word, meant)
	}
}

// inFull is the collection or operation that a word names without its twin, if there is one among the words.
func inFull(word string, words []string) string {
	for _, twin := range published().twins {
		for _, full := range []string{twin + "." + word, twin + "_" + word} {
			if slices.Contains(words, full) {
				return full
			}
		}
	}
	return ""
}

// mayHold goes by a field's whole vocabulary, whatever earlier tests have ruled out.
func (s *shape) mayHold(word string) bool {
	if s.allowed != nil {
		return s.allowed.has(word)
	}
	if fixed, isFixed := s.fixed(); isFixed {
		return fixed == word
	}
	return s.kind == text || s.kind == unknown
}

// checkPart finds a test for a part of a text, such as startswith, that no word of a field's vocabulary can pass.
func (s *scope) checkPart(field, parts value, relation string, passes func(word, part string) bool) {
	field = field.withoutNull()
	for _, written := range parts {
		part, fixed := written.fixed()
		if !fixed || len(field) == 0 || !s.isHere(written) {
			continue
		}
		if slices.ContainsFunc(field, func(f *shape) bool {
			return f.allowed == nil || f.allowed.parts != nil && f.allowed.parts(part) ||
				slices.ContainsFunc(f.allowed.words, func(word string) bool { return passes(word, part) })
		}) {
			s.works(written.written, part)
		} else {
			s.fails(written.written, part, "%s never %s %q", s.describe(field), relation, part)
		}
	}
}

// checkExpression finds a regular expression that is malformed.
func (s *scope) checkExpression(expressions value) {
	for _, written := range expressions {
		if written.constant == nil {
			continue
		}
		if _, err := regexp.Compile(*written.constant); err != nil {
			s.fails(written.written, "regex", "%v", err)
		}
		if *written.constant != "\b" {
			s.checkBackspaces(value{written})
		}
	}
}

var characterClass = regexp.MustCompile(`\[[^\]]*\]`)

// checkBackspaces finds "\b" in a regular expression, or in a text that one may be built from.
func (s *scope) checkBackspaces(texts value) {
	for _, written := range texts {
		if written.constant != nil && strings.Contains(characterClass.ReplaceAllString(*written.constant, ""), "\b") {
			s.fails(written.written, "backspace", `in double quotes \b is a backspace; for the edge of a word, write \\b`)
		}
	}
}

// checkMatch is checkPart for a regular expression, whose letters say nothing of the case of what it matches.
func (s *scope) checkMatch(field, expressions value) {
	if !slices.ContainsFunc(field, func(f *shape) bool { return f.allowed != nil && len(f.allowed.words) > 0 }) {
		return
	}
	s.checkPart(field, expressions, "matches", func(word, expression string) bool {
		matches, err := regexp.MatchString(expression, word)
		return matches || err != nil || expression == "^$"
	})
}
