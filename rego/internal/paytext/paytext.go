// Package paytext reads what a free-text message says about a customer's payment.
//
// A text is cut into tokens, the tokens are looked up as terms, and the terms are grouped into
// fragments. Each fragment yields the claims it asserts, and the claims are weighed against one
// another. A text that would then say failure is checked for a sequel that ends it. Every step is
// deterministic and linear in the text.
package paytext

import "sync"

// Says is what a text or a clause asserts about a payment.
type Says string

// The four readings. Both is for a text that contradicts itself or covers several customers.
const (
	Success Says = "success"
	Failure Says = "failure"
	Neither Says = "neither"
	Both    Says = "both"
)

// Reading is the result for one text.
type Reading struct {
	Says Says
	// ReportsRefusal is true when the text says that a Slack post could not be delivered.
	ReportsRefusal bool
	Clauses        []Clause
	Statements     []Statement
	Amounts        []Amount
	IDs            []string
	// Unread holds the sentences in another language.
	Unread []string
	// For a text that says neither, these hold the sentences that may tell how a payment went.
	MaybeSuccess, MaybeFailure []string
}

// Clause is a verbatim stretch of the text, wide enough to keep the names that it is about.
type Clause struct {
	Text string
	Says Says
}

// Phrases adds a team's own words to the built-in English. The longest match wins, and a team's
// phrase wins over a built-in one of the same length.
type Phrases struct {
	Success  []string // say that the payment succeeded
	Failure  []string // say that it failed
	Neutral  []string // make the clause around them say nothing
	Subjects []string // name a payment, as "invoice" does
	Refusal  []string // say that a Slack post was not delivered
	Checks   []string // are the names of checks
	// States holds, for some of the names that States returns, phrases that say it has been reached.
	States map[string][]string
}

// States names what a Statement can be about, besides "paid" and "passed".
func States() []string { return englishStates().states }

// Reader reads texts. It is safe for concurrent use.
type Reader struct {
	custom *lexicon
	states stateLexicon
}

// NewReader returns a reader that knows English and the given phrases.
func NewReader(phrases Phrases) *Reader {
	return &Reader{custom: customLexicon(phrases), states: customStates(phrases)}
}

// A workspace is used again, since it is forty times the size of its text, and no Reading refers to it.
type workspace struct {
	tokens    []token
	terms     []term
	fragments []fragment
}

var workspaces = sync.Pool{New: func() any { return new(workspace) }}

// Read reports what text says.
func (r *Reader) Read(text string) Reading {
	w := workspaces.Get().(*workspace)
	defer workspaces.Put(w)
	w.tokens = labelCells(text, tokenize(w.tokens[:0], text))
	w.terms = lookUp(w.terms[:0], w.tokens, r.custom)
	w.fragments = split(w.fragments[:0], w.terms)
	tokens, fragments := w.tokens, w.fragments
	claims := findClaims(text, fragments)
	weigh(claims)
	s := passage{text: text, tokens: tokens, terms: w.terms, fragments: fragments, custom: r.states}
	claims = s.heedSequel(claims)
	s.reportsRefusal = reportsRefusal(fragments)
	amounts := s.amounts()
	statements := s.statements(claims, amounts)
	doubted := s.doubtSuccess(claims)
	reading := Reading{
		Says:           Neither,
		ReportsRefusal: s.reportsRefusal,
		Clauses:        clauses(text, fragments, claims),
		Statements:     statements,
		Amounts:        amounts,
		IDs:            s.ids(),
		Unread:         s.unread(),
	}
	for _, c := range claims {
		if !c.dropped {
			reading.Says = combine(reading.Says, c.says)
		}
	}
	if reading.Says == Neither && reading.Unread == nil {
		reading.MaybeSuccess, reading.MaybeFailure = s.unsure()
	}
	if doubted != nil {
		reading.MaybeSuccess = doubted
	}
	return reading
}
