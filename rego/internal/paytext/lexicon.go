package paytext

import (
	"strings"
	"sync"
)

// role is the part that a term plays in a clause.
type role uint8

const (
	unknown role = iota
	filler       // articles, adverbs: skipped over
	money        // payment, invoice, card
	plan         // subscription, upgrade
	person       // customer, you
	other        // tests, deploy, refund
	generic      // status, attempt, it: stands for the current topic
	good         // succeeded
	bad          // declined
	action       // created, posted: something done that is no outcome
	negator
	hedge // if, will, hope
	auxiliary
	preposition
	yes    // true, as a value
	emoji  // good or bad by its cheerful trait
	joint  // comma, and, but
	colon  // ties a label to its value
	stop   // ends a sentence
	refuse // not_in_channel
	mute   // silences its clause
)

// trait refines a role.
type trait uint32

const (
	own        trait = 1 << iota // an outcome that is about payment without being told so
	soft                         // an outcome that yields to a firm one
	bare                         // a verb's plain form: asserts only with "not", "did" or "able to"
	manner                       // successfully: takes its subject from the verb beside it
	personal                     // an outcome that can be said of a customer
	planOnly                     // an outcome of a subscription, but not of a card or an invoice
	earlier                      // places its clause before the present
	later                        // places its clause after an earlier attempt
	mends                        // says that a failure is over
	slack                        // belongs to posting a message
	condition                    // if: its sentence's next clause depends on it
	future                       // will
	opens                        // starts a clause of its own
	contrast                     // but
	plural                       // may speak of payments in general
	definite                     // the, their
	able                         // able to, did
	cheerful                     // a good emoji
	noun                         // an outcome named as a thing: failure
	retracts                     // says that the previous statement was wrong
	identifies                   // an id or address of a customer
	leading                      // a hedge only at the head of its clause: an imperative
	question                     // ends a question
	line                         // ends a line
	factive                      // why, because: what follows is taken as fact
	uncertain                    // when negated, says only that the outcome is not known
	zero                         // 0, false, none: negates the label before it
	count                        // a number
	team                         // a team's own phrase
)

type meaning struct {
	role   role
	traits trait
}

func (m meaning) is(t trait) bool { return m.traits&t != 0 }
func (m meaning) isNoun() bool    { return m.role >= money && m.role <= generic }
func (m meaning) isOutcome() bool { return m.role == good || m.role == bad }
func (m meaning) isPayment() bool { return m.role == money || m.role == plan }

// term is a word or phrase of the text with its meaning.
type term struct {
	meaning
	token
}

// lexicon is a trie of phrases, one word to an edge. Node 0 is the root.
type lexicon struct {
	edges    map[edge]int32
	meanings []meaning
}

type edge struct {
	from int32
	word string
}

// entry gives one meaning to comma-separated phrases, in which a|b is a choice of words.
type entry struct {
	role    role
	traits  trait
	phrases string
}

var english = sync.OnceValue(func() *lexicon {
	const nodes = 3500
	l := &lexicon{edges: make(map[edge]int32, nodes), meanings: make([]meaning, 1, nodes)}
	var words []string
	for _, entries := range [][]entry{subjectWords(), outcomeWords(), grammarWords()} {
		for _, e := range entries {
			for phrase := range strings.SplitSeq(e.phrases, ",") {
				words = words[:0]
				for word := range strings.FieldsSeq(phrase) {
					words = append(words, word)
				}
				l.addChoices(0, words, meaning{e.role, e.traits})
			}
		}
	}
	l.meanings[l.grow(0, ",")] = meaning{role: joint}
	l.meanings[l.grow(0, "\n")] = meaning{stop, line}
	return l
})

func (l *lexicon) addChoices(node int32, words []string, m meaning) {
	if len(words) == 0 {
		l.meanings[node] = m
		return
	}
	for word := range strings.SplitSeq(words[0], "|") {
		l.addChoices(l.grow(node, word), words[1:], m)
	}
}

func (l *lexicon) grow(from int32, word string) int32 {
	node, ok := l.edges[edge{from, word}]
	if !ok {
		node = int32(len(l.meanings))
		l.edges[edge{from, word}] = node
		l.meanings = append(l.meanings, meaning{})
	}
	return node
}

func customLexicon(p Phrases) *lexicon {
	l := &lexicon{edges: map[edge]int32{}, meanings: make([]meaning, 1)}
	add := func(phrases []string, m meaning) {
		for _, phrase := range phrases {
			var node int32
			for _, t := range tokenize(phrase) {
				node = l.grow(node, t.word)
			}
			l.meanings[node] = m
		}
	}
	add(p.Subjects, meaning{money, team})
	add(p.Success, meaning{good, own | team})
	add(p.Failure, meaning{bad, own | team})
	add(p.Refusal, meaning{refuse, team})
	add(p.Neutral, meaning{mute, team})
	return l
}

// longest returns the longest phrase at the head of tokens, and how many tokens it covers.
func (l *lexicon) longest(tokens []token) (m meaning, length int) {
	var node int32
	for i, t := range tokens {
		if node = l.edges[edge{node, t.word}]; node == 0 {
			break
		}
		if l.meanings[node].role != unknown {
			m, length = l.meanings[node], i+1
		}
	}
	return m, length
}

func lookUp(tokens []token, custom *lexicon) []term {
	builtIn := english()
	terms := make([]term, 0, len(tokens))
	for len(tokens) > 0 {
		m, length := builtIn.longest(tokens)
		if own, n := custom.longest(tokens); n > 0 && n >= length {
			m, length = own, n
		}
		t := term{m, tokens[0]}
		if length > 1 {
			t.end = tokens[length-1].end
		}
		if length == 0 && isDigit(t.word[0]) {
			t.meaning = meaning{filler, count}
		}
		terms = append(terms, t)
		tokens = tokens[max(length, 1):]
	}
	return terms
}
