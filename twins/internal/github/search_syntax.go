package github

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// term is one part of a search: words, or a qualifier such as -label:"needs info".
type term struct {
	negated          bool
	qualifier, value string
}

var (
	wordPattern = regexp.MustCompile(`(?:"[^"]*"|[^\s"])+`)
	termPattern = regexp.MustCompile(`(?s)^(-?)(?:([a-z-]+):)?(.+)$`)
)

// condition is a term, or else a group: alternatives joined by OR, each of conditions that must all hold.
type condition struct {
	term
	alternatives [][]condition
}

type query struct {
	condition
	// terms are all of them, however they are grouped.
	terms []term
	// fields are where words are looked for. None means everywhere.
	fields []string
}

// searchWords splits a search, with the parentheses around a group as words of their own.
func searchWords(text string) (all []string) {
	for _, word := range wordPattern.FindAllString(text, -1) {
		inner := strings.TrimLeft(word, "(")
		closing := min(len(inner)-len(strings.TrimRight(inner, ")")), max(strings.Count(inner, ")")-strings.Count(inner, "("), 0))
		all = append(all, slices.Repeat([]string{"("}, len(word)-len(inner))...)
		if len(inner) > closing {
			all = append(all, inner[:len(inner)-closing])
		}
		all = append(all, slices.Repeat([]string{")"}, closing)...)
	}
	return all
}

// parseQuery gives no terms for a search that is too long.
func parseQuery(text string) (q query) {
	const mostWords = 128
	if rest := searchWords(text); len(rest) <= mostWords {
		q.condition = q.group(&rest, false)
	}
	return q
}

func (q *query) group(rest *[]string, nested bool) condition {
	alternatives, negated := [][]condition{nil}, false
	for len(*rest) > 0 {
		word := (*rest)[0]
		*rest = (*rest)[1:]
		var next condition
		switch match := termPattern.FindStringSubmatch(word); {
		case word == ")" && nested:
			return condition{alternatives: alternatives}
		case word == "AND" || word == ")":
			continue
		case word == "OR":
			alternatives = append(alternatives, nil)
			continue
		case word == "NOT":
			negated = true
			continue
		case word == "(":
			next = q.group(rest, true)
		case match[2] == "in":
			q.fields = append(q.fields, strings.Split(match[3], ",")...)
			continue
		default:
			next.term = term{match[1] != "", match[2], strings.ReplaceAll(match[3], `"`, "")}
			q.terms = append(q.terms, next.term)
		}
		next.negated, negated = next.negated != negated, false
		alternatives[len(alternatives)-1] = append(alternatives[len(alternatives)-1], next)
	}
	return condition{alternatives: alternatives}
}

// met ignores the condition's own negation, which its group applies.
func (c condition) met(holds func(term) bool) bool {
	if c.alternatives == nil {
		return holds(c.term)
	}
	return slices.ContainsFunc(c.alternatives, func(all []condition) bool {
		// Several repositories or owners widen a search. Everything else narrows it.
		var placed, inPlace bool
		for _, part := range all {
			met := part.met(holds)
			if !part.negated && slices.Contains([]string{"repo", "org", "user"}, part.qualifier) {
				placed, inPlace = true, inPlace || met
			} else if met == part.negated {
				return false
			}
		}
		return (!placed || inPlace) && (len(all) > 0 || len(c.alternatives) == 1)
	})
}

// inRange reads N, >N, >=N, <N, <=N and A..B, where either end may be *. span gives the first and last number that
// a bound covers.
func inRange(text string, n int64, span func(bound string) (first, last int64, valid bool)) (holds, valid bool) {
	if from, to, isRange := strings.Cut(text, ".."); isRange {
		first, _, hasFirst := span(from)
		_, last, hasLast := span(to)
		return (from == "*" || n >= first) && (to == "*" || n <= last), (hasFirst || from == "*") && (hasLast || to == "*")
	}
	bound := strings.TrimLeft(text, "<>=")
	first, last, valid := span(bound)
	holds, known := map[string]bool{"": first <= n && n <= last, ">": n > last, ">=": n >= first, "<": n < first, "<=": n <= last}[text[:len(text)-len(bound)]]
	return holds, valid && known
}

func countIn(text string, n int) (holds, valid bool) {
	return inRange(text, int64(n), func(bound string) (int64, int64, bool) {
		number, err := strconv.ParseInt(bound, 10, 64)
		return number, number, err == nil
	})
}

// timeIn takes a date for the whole of its day.
func timeIn(text string, t time.Time) (holds, valid bool) {
	return inRange(text, t.Unix(), func(bound string) (int64, int64, bool) {
		at, err := kit.ParseTime(bound)
		if len(bound) == len(time.DateOnly) {
			return at.Unix(), at.AddDate(0, 0, 1).Unix() - 1, err == nil
		}
		return at.Unix(), at.Unix(), err == nil
	})
}
