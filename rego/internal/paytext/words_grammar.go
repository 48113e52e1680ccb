package paytext

// grammarWords join, negate and date what the other words say.
func grammarWords() []entry {
	return []entry{
		{stop, 0, `., ;`},
		{stop, question, `?`},
		{colon, 0, `:, ->`},
		{joint, bullet, `-`},
		{joint, 0, `(, ), and, or, so, while, whereas, which, meaning, also`},
		{joint, contrast, `but, yet the|their|it, however, though, although, except, unfortunately, sadly, despite, even though, regardless of`},
		{joint, later, `then, and then`},
		{joint, factive, `because, since, due to, because of, owing to, given that, as the|their|your`},

		{filler, definite, `the, their, your, his, her, its, our, my, this, that, 's, these, those`},
		{filler, 0, `a, an, any, just, still, already, been, be, got, very, new, annual, usd, eur, gbp, ever, even, quite, i, we, us,
			too, here, there, all, only, first, today, tonight, overnight, indeed, in fact, both of, fyi, hi, hey, hello, dear, thanks,
			heads up, urgent, warning, info, action, next, great, yep, yay, oops, ugh, well, name, id, total, latest, last,
			not only, no action, no further action, no worries, no need, free of charge, as expected, as requested,
			good|great|bad news, good morning|afternoon|evening, to be clear, in charge, can confirm, please note, please be,
			happy|pleased|glad|writing|is to confirm, just confirming, confirming that, to let you know, may|might have noticed|seen|heard, will be glad|happy|pleased, billed monthly|annually|yearly|per,
			charged monthly|annually|yearly|per, january, february,
			march, april, june, july, august, september, october, november, december, free, basic, starter, finance, sales, team,
			co, inc, ltd, llc, corp, went through the|all|our|each|every, confirmed that|with, looks|look good|fine|ok|okay,
			is|are billed, pay|paid|paying attention, paid more|close attention, settled on`},
		{filler, count, `two, three, four, five, several, multiple, some, few`},
		{filler, later, `now, finally, eventually, ultimately, subsequently, this time, retried, retrying, re ran|tried|attempted, reran, reattempted, again, has|have since, later,
			after all, in the end, turns|turned out`},
		{filler, earlier, `earlier, previously, initially, initial, originally, at first, previous, prior, yesterday, original, old,
			last month|week|year|night|time|cycle, used to, ago, transient, temporary, always, in the past, last two|three|few,
			monday, tuesday, wednesday, thursday, friday, saturday, sunday`},
		{filler, earlier | hearsay | quotes, `said, reported, claimed, claiming, saying, stated, stating, thought, looked, appeared, seemed, told,
			he|she|they|customer|client says|say|claims|claim|insists|insist`},
		{filler, quotes, `says, shows, showing, showed, indicates, confirms, reports, returned`},
		{filler, retracts, `was|is wrong|incorrect|premature|mistaken, was|is a mistake, my mistake, in error, disregard, ignore,
			scratch that, not true, false alarm, correction, retract, retracting, spoke too soon, actually`},
		{filler, repeat, `twice, double, duplicate, duplicates, extra|additional charge|charges|fee|cost, a second time, more than once`},
		{filler, ongoing, `being, yet, so far, getting`},
		{filler, factive, `why, sorry`},
		{filler, able, `able to, managed to`},
		{filler, affirms, `true, yes`},
		{filler, asks, `what, who, where, anyone, someone`},

		{negator, 0, `not, never, didnt, wasnt, isnt, hasnt, havent, doesnt, werent, arent, yet to, yet to be, instead of,
			rather than, anything but, far from, non, nobody, no one, would not`},
		{negator, mends | later, `no longer`},
		{negator, unable, `cannot, can|could not, unable to, unable to be, couldnt, cant, impossible to, not able to,
			not allowed|permitted|authorized to, lacks, lack, lacked`},
		{negator, sweeping, `without, not true that, not the case that, not one, not a single, neither, nor, nothing`},
		{negator, sweeping | zero, `no, 0, zero, none`},
		{negator, zero, `false, null, nil, nope, n a`},

		{auxiliary, 0, `is, are, am, has, have, do, does, can, could, gets, stays, remains, becomes`},
		{auxiliary, past, `was, were, had`},
		{auxiliary, past | able, `did`},
		{preposition, 0, `for, of, on, in, to, from, with, by, at, about, via, into, against, regarding, re, under, during, per, as, using`},
		{preposition, earlier | opens, `after, following`},
	}
}

// hedgeWords make what follows them a condition, a plan, a hope or an instruction.
func hedgeWords() []entry {
	return []entry{
		{hedge, condition | opens, `if, once, when, whenever, unless, as soon as, assuming, provided that|the|their|they|it, in case,
			in the event, suppose, supposing, as long as, should the|a|their|your, every|each time, upon, on success|failure`},
		{hedge, opens, `until, till, whether, before, pending`},
		{hedge, 0, `will, shall, going to, gonna, about to, wont, would, should, may, might, must, to be, to get, can be|fail, could be|have|fail,
			hope, hoping, hopefully, fingers crossed, expect, expecting, expected, maybe, perhaps, possibly, possible, potential,
			unsure, not sure, unclear, unknown, wondering, wonder, waiting, awaiting, wait, want, wants, need|needs to,
			make|makes|making sure, ensure, ensures, ensuring, verify, verifying, confirm, confirming, checking, to check|see, determine,
			please, pls, plz, kindly, let me|us know, plan|planning|trying|attempting|ready to, todo, <unticked>, e g, example :,
			simulate, simulates, simulating, how, what happens, watch|watching|monitoring|listening|listen|looking|scanning for,
			usually, typically, sometimes, often, normally are|is, so that, likely to, supposed to, too early to, goal, risk of,
			no evidence|confirmation|sign|indication|proof|word|idea, not know|tell|say|confirmed|verified|checked, assume, assumed,
			not yet confirmed|verified|known, not been confirmed|verified, incorrectly, mistakenly, wrongly, falsely, erroneously,
			prematurely, list of, to prevent|avoid|reduce|handle|mark, means, asked, asks, asking, tomorrow, almost, nearly`},
		{hedge, leading, `do not, dont, never mark|say|tell|post|report|announce, mark, add, adds, fix, fixes, handle, handles, implement,
			implements, retry failed|declined|unpaid payments|charges|invoices|cards, feat, chore, explain, describe, rename, remember, tell, let, use, keep, avoid, only mark|set|post|send|announce, document, improve,
			support, check that|the|for, show, list, treat, display, prevent, allow, make, any`},
	}
}
