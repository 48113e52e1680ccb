package stripe

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"sync"
)

const mostClauses = 10

// query is a search in Stripe's query language: clauses that are all joined by AND, or all by OR.
type query struct {
	clauses []clause
	any     bool
}

type clause struct {
	negated bool
	// key is set when the field is metadata.
	field, key, operator, value string
	// null is a test for a field that is empty.
	null bool
}

const quoted = `"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`

var clausePattern = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?i:(AND|OR)\s+)?(-?)([a-z_][a-z0-9_.]*)(?:\[(` + quoted + `)\])?\s*(>=|<=|[:~><=])\s*(` + quoted + `|-?\d+|(?i:null))(?:\s+|$)`)
})

func parseQuery(source string) (query, error) {
	var q query
	for rest := strings.TrimSpace(source); rest != "" || len(q.clauses) == 0; {
		match := clausePattern().FindStringSubmatch(rest)
		if match == nil || (len(q.clauses) == 0 && match[1] != "") {
			return q, fmt.Errorf("expected a clause such as email:'a@example.test', with its text in quotes, at %.40q", rest)
		}
		or := strings.EqualFold(match[1], "OR")
		if len(q.clauses) > 1 && or != q.any {
			return q, errors.New("AND and OR cannot be combined in one query")
		}
		q.any, rest = or, rest[len(match[0]):]
		q.clauses = append(q.clauses, clause{
			negated: match[2] != "", field: match[3], key: unquote(match[4]), operator: match[5], value: unquote(match[6]),
			null: strings.EqualFold(match[6], "null"),
		})
		if len(q.clauses) > mostClauses {
			return q, errors.New("a query can have at most 10 clauses")
		}
	}
	return q, nil
}

func unquote(text string) string {
	if !strings.HasPrefix(text, `"`) && !strings.HasPrefix(text, `'`) {
		return text
	}
	return strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`).Replace(text[1 : len(text)-1])
}
