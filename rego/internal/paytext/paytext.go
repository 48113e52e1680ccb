// Package paytext reads what a free-text message says about a customer's payment.
//
// A text is cut into tokens, the tokens are looked up as terms, and the terms are grouped into
// fragments. Each fragment yields the claims it asserts, and the claims are weighed against one
// another. A text that would then say failure is checked for a sequel that ends it. Every step is
// deterministic and linear in the text.
package paytext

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
}

// Reader reads texts. It is safe for concurrent use.
type Reader struct {
	custom *lexicon
}

// NewReader returns a reader that knows English and the given phrases.
func NewReader(phrases Phrases) *Reader {
	return &Reader{custom: customLexicon(phrases)}
}

// Read reports what text says.
func (r *Reader) Read(text string) Reading {
	fragments, claims := r.analyze(text)
	says := Neither
	for _, c := range claims {
		if !c.dropped {
			says = combine(says, c.says)
		}
	}
	return Reading{
		Says:           says,
		ReportsRefusal: reportsRefusal(fragments),
		Clauses:        clauses(text, fragments, claims),
	}
}

func (r *Reader) analyze(text string) ([]fragment, []claim) {
	tokens := labelCells(text, tokenize(text))
	fragments := split(lookUp(tokens, r.custom))
	markCues(tokens, fragments)
	claims := findClaims(text, fragments)
	weigh(fragments, claims)
	return fragments, heedSequel(fragments, claims)
}
