package paytext

import "sync"

// cue is what a phrase tells of a story's course, whatever its part in the clause. Cues claim nothing.
type cue uint16

const (
	outset    cue = 1 << iota // a beginning that something else will follow: at first
	debt                      // a state that, in the past tense, has ended: overdue
	turn                      // a change: finally
	remedy                    // another try, or another way to pay: topped up
	relief                    // the writer is glad, or done with the matter: phew
	calm                      // nothing is asked of the reader: no action needed
	lasting                   // the trouble goes on: still
	handling                  // what people do about a failure: escalated
	elsewhere                 // a thing beside the payment in question: their other invoices
	recent                    // a past that may be newer than the failure: last night
)

func (c cue) has(other cue) bool { return c&other != 0 }

type cueEntry struct {
	cue     cue
	phrases string
}

// cueLexicon keeps a phrase's cue in place of its traits.
var cueLexicon = sync.OnceValue(func() *lexicon {
	l := newLexicon(2000)
	for _, e := range cueWords() {
		l.addPhrases(e.phrases, meaning{filler, trait(e.cue)})
	}
	return l
})

// markCues gives each fragment the cues among its words.
func markCues(tokens []token, fragments []fragment) {
	l := cueLexicon()
	for i := range fragments {
		f := &fragments[i]
		for len(tokens) > 0 && tokens[0].start < f.terms[len(f.terms)-1].end {
			m, length := l.longest(tokens)
			f.cues |= cue(m.traits)
			tokens = tokens[max(length, 1):]
		}
	}
}
