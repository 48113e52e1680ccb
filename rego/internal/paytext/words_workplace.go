package paytext

// reportWords shape a written report: its headings, its timeline and its preamble.
func reportWords() []entry {
	return []entry{
		{filler, agenda, `next step|steps|action|actions, action item|items, options, recommended, recommendation,
			recommendations, recommended|suggested|proposed|required|remaining action|actions|step|steps|fix,
			suggested|recommended next step|steps, to resolve, to fix, to do, remediation, acceptance|success criteria,
			definition of done, what happens next, what 's next, follow up|ups, path forward`},
		{filler, clock | count, `<time>`},
		{generic, attempt | later, `attempt|try|retry : 2|3|4|5, try 2|3|4, final status|state|result|outcome`},
		{generic, attempt | earlier, `attempt|try : 1, try 1`},
		{filler, earlier, `last error, previous|prior|old status|state`},
		{filler, earlier | supersedes, `previous attributes`},
		{money, 0, `total|amount billed|invoiced`},
		{money, step, `3ds|sca|cvc|cvv|avs check|challenge, 3d secure check|challenge`},
		{filler, able, `saw, watched`},
		{money, later, `new|different|another one, added|used|tried another`},
		{generic, attempt | earlier | past, `first was`},
		{negator, 0, `partly, partially, only partly|partially`},
		{negator, sweeping, `only half|part`},
		{negator, unable, `not been possible to, not possible to, no way to`},
		{good, earlier, `last successful|good, most recent successful`},
		{good, own | earlier, `last paid`},
		{filler, 0, `want|wants|need|needs to report|flag|note|mention|share|say that,
			want|need to let you|everyone|folks|people know, want|need to let the team know, would like to inform|report,
			must report|inform, may|might already know, should know|note, please know, please be advised|aware|informed`},
		{joint, factive, `was due to, now that, seeing as|that`},
		{colon, 0, `confirming :`},
		{filler, quotes, `resulted in, gave, gives, threw, produced, yielded, ended in|with, led to`},
		{refuse, 0, `would|did|will not let me|us post, not allowed to post`},
	}
}

// learnerWords are the forms that writers of English as a second language often use.
//
//nolint:misspell // People write them.
func learnerWords() []entry {
	const verbs = "pass|approve|accept|receive|succeed|settle|collect|finish|confirm|capture"
	return []entry{
		{good, own, `pay already, already pay, already make|do|send payment, already do|send the payment|money,
			has|have pay, is|was pay, payment is|was make, finished the payment, go through already,
			transfer|transferred|transfered the money|amount|payment|funds, deducted`},
		{good, 0, `is|was|has ` + verbs + `, succeded, succesful, successfull, sucessful, sucess, succesfull, effected`},
		{good, cashOnly | light, `recieved, reflected`},
		{bad, own, `is|was|got decline, no|not have money|balance|funds, have|has no money|funds, less|low balance,
			balance|funds|money is|are not enough|sufficient, insufficent, not received|receive nothing, declind, decliend`},
		{bad, 0, `is|got refuse|reject|deny|block|expire, not came|come|coming, no pass|work, unsuccessfull, unsuccesful`},
	}
}

// workplaceWords are the other things that a team talks about in the same words as payments.
func workplaceWords() []entry {
	return []entry{
		{other, 0, `<test>, healthcheck, usage declined, traffic, signups, churn, conversions, latency, attendance, engagement,
			numbering, formatting, layout, generation, rendering, schema, index, parser, plugin, framework, runtime,
			compiler, toolchain, image, container, grafana, elasticsearch, kafka, nginx, jenkins, django, typescript,
			webpack, eslint, ubuntu, debian, chrome, macos, ios, android, helm, mongodb, rabbitmq, prometheus, jira,
			github actions, battery, proposal, candidate, budget, nda, survey, article, faq,
			slides, deck, roadmap, design, mockup, translation, translations, simulation, drill, benchmark, domain,
			changelog, newsletter, argument, debate, terms, wifi, passport, outstanding work|job|effort`},
		{hedge, 0, `listens|subscribes to|for, listening to, subscribed the|our endpoint|webhook|handler|listener,
			fires|triggers on|for, renamed, reworded, counts|count as, avoided, the word, channel is for,
			alert|notify|ping|page me|us on|about|for, select from, get v1, stands for, is|are defined as, is|are considered,
			mock|stub returns, can be either`},
		{hedge, leading, `map, escalate any|every, most declines|failures|payments|cards, filter by|the|on|for, sort,
			translate, reword, define, count the, find all|any`},
		{hedge, condition | opens, `imagine, pretend, cases|states|outcomes to handle|cover|test, hypothetically,
			let 's say, for example|instance, either the|it|they, possible status|statuses|values|outcomes|states,
			example|sample alert|message|text|payload, in theory`},
		{action, 0, `accepted|received the|our|my request|call,
			declined to comment|answer|attend|say|join|sign|share|meet|participate`},
	}
}
