package paytext

// stateEntry lists the ways to say that one state has been reached. Articles, auxiliaries and
// negators may stand between the words of a phrase.
type stateEntry struct {
	state string
	said  string // says so by itself: "refunded"
	verbs string // says so only after "did", "not" or "able to": "restart"
	nouns string // says so beside an outcome: "the refund went through"
	hints string // may say so, and is never sure: "customers have the fix"
}

const (
	change     = "fix|change|patch|release|it|pr|<number>"
	production = "prod|production|staging"
)

func stateWords() []stateEntry {
	return []stateEntry{
		{"refunded", `refunded, reimbursed, money|funds|<amount>|usd|eur returned|back, returned money|funds|<amount>,
			money|funds|<amount> on way back`, ``, `refund, refunds`, ``},
		{"credited", `credited`, ``, `credit, credits`, ``},
		{"cancelled", `cancelled, canceled, terminated`, `cancel`, `cancellation`, ``},
		{"voided", `voided, marked void, marked as void`, `void`, ``, ``},
		{"written_off", `wrote|written off, uncollectible`, `write off`, ``, ``},
		{"restarted", `restarted, retriggered, reissued, resent, re started|triggered|issued|sent`, `retrigger, resend`,
			`restart, new|fresh|another challenge|prompt, new|fresh|another verification|approval,
			new|fresh|another bank|3ds|verification|authentication|approval|confirmation challenge|prompt|request`,
			`reset, relaunched, refreshed, i|we sent|kicked|triggered|issued|pushed|requested|nudged|prompted, bank sent|sending new|fresh,
			scheduled|queued restart|challenge, scheduled|queued new|fresh|another|automatic restart|challenge,
			restart|challenge scheduled|queued`},
		{"commented", `commented`, ``, `comment`, ``},
		{"posted", `posted, shared, announced, alerted, notified`, ``, ``, `sent|went to <channel>, <channel>|channel has|got`},
		{"merged", `merged, landed in|on main|master, fix|pr|<number> landed, <number> in, <number>|pr|fix|change went|gone in, ` + change + ` in|on main|master`, `merging`, `merge`, ``},
		{"deployed", `deployed, live, shipped, released, rolled out, rolled fix|change out, finished|done deploying|rolling,
			fix|change|patch|release|it out, ` + change + ` went|gone out, ` + change + ` in|on ` + production + `,
			` + change + ` running|active in|on ` + production + `, ` + change + ` available to|for,
			pushed|promoted|landed|made|out in|on|to ` + production + `, reached|hit ` + production + `,
			` + production + ` fix|change|new, ` + production + ` runs|running|serves|serving|includes fix|change|new,
			up to date with fix|change`, ``, `deploy, deployment, rollout`,
			`customers|users|everyone have|has|can|get|got|see|now, reached|reaches customers|users|everyone,
			fixed|resolved|working|works for customers|users|everyone, close|resolve tickets`},
		{"healthy", `healthy, verified, validated, confirmed working, works|working in|on ` + production + `,
			working as expected in|on ` + production, ``, `health|smoke check|checks|test|tests`, ``},
		{"green", `everything|all green`, ``, `checks, check runs, every check, every check came back, ci, ci|status checks, build`, ``},
	}
}

// Words that the statements' grammar looks for.
var (
	glue = wordSet(`the a an this that your their our its 's is are was were has have had been be now not yet never already
		also just all successfully actually it them`)
	// These complete an event, though they are no outcome of a payment.
	completing = wordSet(`issued sent created made applied added posted left given granted started triggered initiated exists
		happy clean`)
	performing = wordSet(`issue send create make apply add post leave give grant start trigger process`)
	// A noun before one of these is still what its sentence is about: "deployment status".
	aspects = wordSet(`status state result check checks job run`)
	// After one of these, a participle only describes: "the deployed revision", "gets merged".
	describing  = wordSet(`the a an any last latest current currently being getting gets be partially partly once`)
	plurals     = wordSet(`invoices subscriptions refunds customers payments charges checks runs`)
	pluralDeeds = wordSet(`refunds credits`)
	// These tell of another time or another revision than the one in hand.
	otherTime = wordSet(`ago previous previously prior old older original originally yesterday existing pre predates last latest
		recent recently still currently only hours days beforehand bug include contain`)
	// A denial beside one of these denies only a repeat or an extra.
	extras = wordSet(`again twice double duplicate duplicates second another other others more further else extra
		additional rest remaining full fully larger requested need needed necessary required first initial`)
	uncertain = wordSet(`may might whether unclear unknown unsure uncertain possibly confirm verify sure tell know if already existing duplicate`)
	// With one of these in it, a text does not say that every check passed.
	caveats = wordSet(`except apart otherwise other unfinished unreviewed running progress queued pending moved modified changed
		red unhappy 409 commit`)
)

var (
	// What follows one of these is a rule, a need or a prospect.
	unasserting = wordSet(`only anything whatever needs need requires get goes go telling consider treat`)
	waiting     = wordSet(`⏳ ⌛ ⬜ <hourglass> <hourglass_flowing_sand> <white_large_square> tbd unconfirmed queued way`)
	deploying   = wordSet(`prod production staging deploy deployed deployment rollout live released`)
	changes     = wordSet(`fix change patch`)
	challenging = wordSet(`bank banking phone app challenge prompt approval verification authentication 3ds secure code`)
	landing     = wordSet(`fix fixed patch merged`)
	towards     = wordSet(`in on to alerted notified`)
	elsewhere   = wordSet(`issue github comment here`)
	// Beside one of these, to have "posted" may be only to have tried.
	setbacks = wordSet(`429 limit limited limiting ratelimited throttled refused rejected bounced error tried times attempts
		but however though instead`)
)
