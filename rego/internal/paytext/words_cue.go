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

func (c cue) has(any cue) bool { return c&any != 0 }

var cueLexicon = sync.OnceValue(func() *lexicon {
	l := newLexicon(2000)
	for c, phrases := range cueWords() {
		l.addPhrases(phrases, meaning{filler, trait(1) << c})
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

// cueWords lists the phrases of each cue, in the order of the constants.
func cueWords() []string {
	return []string{
		`at first, initially, originally, previously, briefly, temporarily, momentarily, used to, had been, at one point,
			for a while|bit|moment|minute, first|1st|initial|original attempt|try|time|go|run|pass, first card,
			first two|three|couple|few, to begin|start with, failed|declined|bounced once, old card, kept`,

		`overdue, past due, unpaid, delinquent, arrears, behind, outstanding, stuck, failing, bouncing, incomplete, late`,

		`now, finally, eventually, ultimately, in the end, at last, this time, has|have|'s since, since then, after all,
			as of, turns|turned out, turned into, later, afterwards, by noon|lunch|lunchtime|evening|morning|then, anymore, no longer,
			thankfully, luckily, fortunately, happily`,

		`new|another|different|other|backup|second|fresh|replacement|corporate|company|personal|updated|working
				card|one|visa|amex|mastercard|payment|method|details|account,
			swapped, switched to|cards, replaced, topped, re entered|ran|run|tried|submitted|presented|attempted,
			reentered, reran, rerun, resubmitted, retried, retry, reattempted, tried again, ran it again,
			second|2nd|third|3rd|next attempt|try|time|go|run|pass, fell back, updated the|their|your|his|her|it,
			called|phoned|rang|contacted the|their|his|her bank|issuer, spoke|talked to|with the|their bank,
			moved money|funds, added funds|money, gave|given us, another go|try|attempt|shot, bank transfer, instead, sent|mailed|wrote a check|cheque|wire, released,
			fixed, corrected, manual payment, another way, whitelisted, allowlisted,
			raised the|their limit, authenticated`,

		`good|great|happy news, happy|glad|pleased|delighted|relieved to say|report|confirm|share|tell|let|announce,
			 phew, whew, yay, hooray, woohoo,
			 happy ending, crisis averted, panic|scare|drama over, false alarm, stand down,
			no longer the|an|a case|issue|problem|concern,
			stop chasing|worrying, call off, for paying|settling, case closed, that has|'s changed, no longer applies|stands|relevant|accurate, is|'s moot|obsolete|stale|outdated,
			 closing this|out, can close, can be closed, welcome back,
			to the rescue, in our favor|favour, balance hit|is|now|reached|: zero|0, balance is now|back|down zero|0,
			down|back to zero|0, 🎉, 🥳, 🎊, 🙌, <tada>, <partying_face>, <raised_hands>, <confetti_ball>`,

		`no action needed|required, no action is needed|required, no further action, nothing more|else|further|left to do,
			nothing to do|chase|worry, no need to chase|worry|follow, same day|afternoon|evening|morning|hour|week`,

		`needs, went quiet|silent|dark, ghosted, still, same, yet, remains, remain, remaining, stays, staying, continues, persists, unchanged, likewise, either,
			as well, waiting, awaiting, grace, at risk, in|into|entered dunning, paused, pausing, suspended, suspending,
			on hold, holding, held, locked, frozen, restricted, downgraded, downgrading, revoked, read only, canceled,
			cancelled, voided, gave|given|giving up, stopped retrying|trying, exhausted, promised, promises, for now,
			meantime, meanwhile, next retry, scheduled, owes, owe, worse, unfortunately, sadly, collections, no luck|joy|dice,
			voicemail, silence, unanswered, reopening, reopened, churn, churned, lose, loses, lost, cut off, dropped back|to, to free, free tier|plan,
			trial ended|expired, has|have now ended|expired|lapsed|timed, timed out, urgent, dunning sequence|flow|process,
			until now, identical, slipped, run|ran out of, affected, affects, affecting, courtesy, advice code, try again`,

		`instead of, decided against|not, considered, spoke, taken it to|up, emailed, emailing, notified, notifying, alerted, alerting, escalated, escalating, flagged, flagging, pinged, pinging,
			informed, told, asked, asking, requested, reached|reaching out, following|followed up, chasing, chased,
			looking|looked into, investigating, on it, aware, knows, know, posting, sharing, leaving, left, keeping, keep, keeps,
			cc, assigned, owns, handling, handed, insists, says, working on|with, contacting, calling, retrying, trying,
			stopping, stopped, skipping, marking, setting, sending, using this, logged, noted, nudged, reminded`,

		`other invoices|subscription|subscriptions|payments|customers|accounts|renewals|charges|steps, everything|everyone else,
			on our end|side, rest of, elsewhere, as designed|intended, in test mode`,

		`last night, minute|minutes|hour|hours|moment|moments|seconds ago, last month|week 's invoice|bill|balance`,
	}
}
