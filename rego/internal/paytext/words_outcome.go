package paytext

func successWords() []entry {
	return []entry{
		{good, own, `paid, remitted, charged, billed, debited, settled, paid up, paid|collected in full,
			in good standing, squared away|up, thanks for your|the payment|purchase,
			thank you for your|the payment|purchase, thanks for upgrading|subscribing|paying|renewing,
			thank you for upgrading|subscribing|paying|renewing, cha|ka ching, went|gone|sailed through|thru,
			made|let it through, have the|their|your money|payment|funds, made the|their|a|your payment,
			receipt of payment, receipt of your|the|their payment, wired, coughed|ponied up, settled up,
			already make the payment, payment posted, payment made it through,
			money|funds is|are|'s in the|our account|bank, payment was|been made|taken, payment has been taken,
			payment has been made, charge posted, caught up on`},
		{good, own, `payed`}, //nolint:misspell // People write it.
		{good, own | final, `money|payment|funds|cash is|are|'s in, payment made, wire|payment|money|funds|transfer hit`},
		{good, own | personal, `upgraded, renewed, welcome to ` + tiers + `, welcome to the ` + tiers + `,
			enjoy ` + tiers + `, enjoy your|the new|upgraded|` + tiers + `, now on ` + tiers + `,
			now on the new|annual|paid|` + tiers + `, officially on|a ` + tiers + `,
			moved|switched|bumped|converted|up to ` + tiers + `, moved|switched|bumped up,
			moved|switched|bumped to the new|annual|` + tiers + `, is|are now pro|premium|enterprise,
			now|are|is|'s a|an pro|paying|premium|enterprise, now has|have pro|premium|full,
			now has|have the ` + tiers + `, all set on|with ` + tiers + `, congrats|congratulations on upgrading,
			congrats|congratulations on the|your upgrade`},
		{good, own | personal | creates, `subscribed, enrolled`},
		{good, own | soft, `checkout session completed, good to go, welcome aboard, nothing owed|due|outstanding,
			nothing is owed|due|outstanding, is|are|'s on ` + tiers + `, is|are|'s on the ` + tiers + `,
			has|have pro|premium, balance is zero|0, zero balance, balance is now zero|0, no outstanding balance,
			no balance due, payment|upgrade|subscription verified, owes|owe nothing`},
		{good, 0, `succeeded, successful, success, succeeds, goes|came|got through|thru, collected, captured, cleared,
			clears, landed, worked, works, passed, went fine|well|smoothly|ok|great, took|taken effect, fulfilled,
			in the bank|books, taken care of, secured, deposited, gone|went live, hit our|the account|bank, reached us,
			reached our account|bank, showed up, applied to the|their|your card|customer, did the trick,
			processed ok|fine`},
		{good, vague | light, `completed, complete, processed, done, finished, wrapped up, confirmed`},
		{good, cashOnly | light, `received, rcvd, recd, accepted, approved, arrived, came|come in, authorized,
			authorised, credited`},
		{good, soft | vague, `ok, okay, good, fine, green, healthy, smooth, smoothly, in order, all clear`},
		{good, soft | vague | personal, `all good, all set, up to date, sorted out`},
		{good, planOnly | personal | soft, `active, activated, live, unlocked, enabled, in effect, provisioned,
			reactivated, up and running, applied, in place, is|are|now current, restored, reinstated`},
		{good, mends | later, `recovered, resolved, fixed, sorted, cleared up, back to normal, back on track`},
		{good, manner, `successfully, with success, without a hitch, without any issue|issues|problems|errors,
			without issue|issues|problems|errors|error|incident, like a charm`},
		{good, bare, `happened, succeed, collect, clear, settle, work, working, pass, land, finish, activate,
			take effect, happen, accept, receive, make it, authorize, authenticate, arrive, approve, stick, recover,
			come|get|getting through|thru`},
		{good, bare | own, `collect from, sufficient|enough funds|money|balance, pay, paying, renew, subscribe,
			make payment, make the|your|their|a payment, go|going through|thru`},
	}
}

// tiers are the usual names of paid plans, and freeTiers of the plans that customers upgrade from.
const (
	tiers     = "pro|premium|enterprise|business|plus|team|growth|scale|professional|gold"
	freeTiers = "free|basic|starter"
)

func failureWords() []entry {
	return []entry{
		{bad, own, `declined, unpaid, past due, pastdue, overdue, delinquent, uncollectible, uncollected, in arrears,
			insufficient funds|balance, not enough funds|money, lack of funds, do not honor|honour,
			expired|stolen|lost|pickup card, incorrect|invalid|wrong cvc|cvv|zip|number, card velocity exceeded,
			card not supported, transaction not allowed,
			requires|require|needs|need|required|requiring|awaiting|pending authentication|3ds|sca|3d,
			requires|needs|awaiting|pending additional|customer|further|extra|cardholder authentication|action|verification,
			waiting on|for authentication|3ds|3d|sca, requires payment method, requires action,
			requires|needs|need a new|valid|different|working payment|card, authentication required|needed,
			authentication is required|needed, 3ds|sca required|needed|pending, payment action required,
			incomplete expired, still owes|owe|owed|due, nsf, non payment, nonpayment, maxed out,
			needs|need|has|have to authenticate, must authenticate, must complete 3ds|3d|authentication,
			payment required, needs|has to be authenticated, 3ds|sca is required|needed,
			needs|need|has|have to complete 3ds|3d|authentication, in|entered|into dunning, dunning started,
			missed|missing a|their|the|your payment, missed payment, will not go through|thru, wont go through|thru,
			is|are|fell|fallen behind on, no valid|working|usable card|payment, no card on file, no money has|was moved,
			no money moved, written off, bad debt, defaulted, in default,
			due date is|has passed, recovered|collected|received nothing, not enough credit, over the|its limit,
			behind on payment|payments`},
		{bad, own | noun, `decline`},
		{bad, own | noun | plural, `declines`},
		{bad, own | undoes, `charged back, chargeback`},
		{bad, undoes, `was|been|got returned, reversed, bounced, bounced back to them|the|us, clawed back`},
		{bad, 0, `failed, fails, failing, unsuccessful, unsuccessfully, rejected, refused, denied, blocked, incomplete,
			errored, refusing, crashed, declining, bounce, bouncing, rejecting, fell|fallen through, went wrong,
			turned down, needs action, stuck, stalled, lapsed, said|says no, no go, no luck|dice|good|joy, tanked,
			bombed, died, aborted, outstanding, expired, unsettled, unauthenticated, unresolved,
			kicked|knocked|sent back, fail, choked, flopped, came up short, busted, is|are late, is|are|was dead,
			will not approve|authorize|accept|work, turned away, dishonored, dishonoured, abandoned, maxed, invalid,
			not possible, was refuse|reject`},
		{bad, final, `is|are missing`},
		{bad, noun, `failure, rejection`},
		{bad, noun | plural, `failures`},
		{bad, noun | soft, `timed out, error, problem, issue, trouble, snag, hiccup`},
		{bad, noun | soft | plural, `errors, problems, issues`},
		{bad, soft | planOnly, `inactive, on hold, suspended, halted, locked`},
		{bad, soft, `needs|requires attention`},
		{bad, soft | own, `still|remains|remain|stays on ` + freeTiers + `,
			still|remains|remain|stays on the old|` + freeTiers + `, invoice remains|still open, invoice is still open,
			stopped the|their|this charge|payment|transaction, leaving them|you on ` + freeTiers + `, owes,
			payment|charge was canceled|cancelled, awaiting payment, day|days|week|weeks|month|months late,
			payment|charge on hold, payment|charge is on hold, not on ` + tiers},
	}
}

// deedWords name things done that are no outcome, Slack's refusals, and emoji.
func deedWords() []entry {
	return []entry{
		// Asking for authentication again settles nothing.
		{action, 0, `restarted the|your|a 3d|3ds|challenge|authentication|verification, re confirmed, reconfirmed, confirmed again`},
		{action, creates, `created, create, creating, set up, made, started, changed, switched`},
		{action, 0, `opened, open, filed, logged, merged, deployed, issued, refunded, generated, drafted, finalized,
			finalised, voided, canceled, cancelled, scheduled, queued, submitted, initiated, attempted, tried, attached,
			saved, recorded, retrieved, fetched, found, loaded, emailed, synced, exported, removed, deleted, skipped,
			ignored, pushed, published, ran, reviewed, flagged, escalated, handled, marked, set, see, seen, checked,
			fetch, retrieve, find, load, acknowledged, deduplicated, downgraded, closed, closing, looked up, look up,
			render, passed to|on|along|the|this|it, cancel, void, attach, save, listed, contacted, prepared, shipped,
			assigned, detected, verified, due, exist,
			opened|filed|created|closing|closed|open|file|opening|updated an|the|this issue,
			opened|filed|created|closed issue`},
		{action, remedies, `updated, added, replaced, authenticated, entered, provided, topped up, lifted, called`},
		{action, slack, `posted, sent, send, sending, delivered, deliver, notified, notify, alerted, reach, reached,
			ping, write, messaged, get into`},

		{refuse, 0, `not in channel, channel not found, missing scope, restricted action, is archived, not authed,
			ekm access denied, not in the|that|this channel, not in the|that|this private|alert|alerts|billing,
			not in <channel>, not a member, bot|app is|was not in|invited|allowed, not been invited|added to`},

		{emoji, affirms, `✅, ✔, ✓, ☑, 🎉, 🥳, 🟢, 💚, 👍, 🎊, 🙌, <white_check_mark>, <heavy_check_mark>, <tada>, <+1>,
			<ballot_box_with_check>, <large_green_circle>, <green_circle>, <partying_face>, <thumbsup>, <confetti_ball>,
			<raised_hands>, <check>, <green_heart>`},
		{emoji, 0, `❌, ✗, ✘, ✖, 🚫, ⛔, 🔴, 🛑, 👎, <x>, <no_entry>, <no_entry_sign>, <red_circle>, <-1>, <thumbsdown>,
			<heavy_multiplication_x>, <octagonal_sign>, <cross_mark>`},
	}
}
