package paytext

// grammarWords join, negate, hedge and date what the other words say.
func grammarWords() []entry {
	return []entry{
		{stop, 0, `., ;`},
		{stop, question, `?`},
		{colon, 0, `:, ->`},
		{joint, 0, `-, (, ), and, or, plus, so, while, whereas, which, meaning, also`},
		{joint, contrast, `but, however, though, although, except, unfortunately, sadly, despite, even though`},
		{joint, later, `then, and then`},
		{joint, factive, `because, since, due to, because of, owing to`},

		{filler, definite, `the, their, your, his, her, its, our, this, that, 's, these, those`},
		{filler, 0, `a, an, any, just, fully, still, yet, already, really, actually, definitely, officially, been, be, being,
			got, very, new, monthly, annual, usd, eur, gbp, ever, even, currently, quite, properly, <id>, <link>, <mention>,
			not only, no action needed|required, no further action, no worries, no longer than, free of charge, as expected,
			as requested, good news|morning|afternoon, bad news, clear to, to be clear, in charge`},
		{filler, later, `now, finally, eventually, subsequently, this time, retried, again, today, has|have since, later, after all`},
		{filler, earlier, `earlier, previously, initially, originally, at first, previous, prior, yesterday, original, old,
			last month|week|year|night|time|cycle, used to, ago`},
		{filler, factive, `why, sorry`},
		{filler, retracts, `wrong, incorrect, mistake, mistaken, premature, in error, disregard, ignore, scratch that, not true`},
		{filler, able, `able to, managed to, did`},
		{yes, 0, `true, yes, y`},

		{negator, 0, `not, never, cannot, unable to, without, neither, nor, nothing, no longer, didnt, couldnt, wasnt, isnt, hasnt,
			havent, cant, doesnt, werent, arent, yet to, instead of, rather than, non, lacks, lack, missing, impossible to`},
		{negator, zero, `no, 0, zero, none, false, null, nil, nope, n a`},

		{auxiliary, 0, `is, are, was, were, am, has, have, had, do, does, can, could`},
		{preposition, 0, `for, of, on, in, to, from, with, by, at, about, via, into, against, regarding, re, under, during, per, as`},
		{preposition, earlier, `after, following`},

		{hedge, condition | opens, `if, once, when, whenever, unless, until, till, as soon as, assuming, provided that, in case,
			in the event, whether, suppose, as long as, before, upon, pending`},
		{hedge, future, `will, shall, going to, gonna, about to, wont`},
		{hedge, 0, `would, should, may, might, must, hope, hoping, hopefully, fingers crossed, expect, expecting, expected to, maybe,
			perhaps, possibly, unsure, not sure, unclear, unknown, wondering, waiting, awaiting, wait, want, wants, need|needs to,
			make|making sure, ensure, ensures, ensuring, verify, verifying, confirm, confirming, checking, to check, to see, please, let me know,
			can be, plan|planning|trying|attempting|ready to, todo, <unticked>, for example, e g, example, simulate, simulates, simulating,
			how, what happens, watch|watching|monitoring|listening|listen|looking|scanning for, usually, typically, sometimes,
			so that, likely to, supposed to, no evidence|confirmation|sign|indication|proof, too early to,
			said, claimed, claims, claiming, saying, stated, stating, assume, assumed, thought, thinks,
			incorrectly, mistakenly, wrongly, falsely, erroneously, prematurely`},
		{hedge, leading, `do not, dont, never mark|say|tell|post, mark, add, adds, fix, fixes, handle, handles, implement, implements,
			feat, chore, remember, tell, let, use, keep, avoid, only, document, improve, support`},
	}
}
