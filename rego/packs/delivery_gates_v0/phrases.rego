package packs.delivery_gates_v0

# The ways to say that a change has reached each state.
_states := {
	"green": concat("|", [
		concat("", [
			`(^\W*|[,:(] ?|\b(all|every|the|its|and|with) )((all )?\d+ )?((ci|status) )?(check( run)?s?|ci|build)`,
			`:?( (are|is|were|was|have|has|all|now|looks?|came back|(on|for) \S+))* `,
			`((green|pass(ed|ing|es)?|succeeded|successful|happy|clean)\b|✅)`,
		]),
		`(^\W*|\b(with|and) )(green|passing) (ci|checks)\b|\b(everything|all)( is|'s)? green\b`,
	]),
	"merged": concat("|", [
		`\b(merged|(landed|is( now)?) (on|in) (main|master))\b|(#\d+|\bpr|\bfix) (has )?landed\b`,
		`\bmerge( of \S+)?:?( (is|was|has))? ((succeeded|successful|completed?|done|went through)\b|✅)`,
	]),
	"deployed": concat("|", [
		`\b(deployed|rolled out|(finished|done) (deploying|rolling out))\b|^\W*(shipped|released)( #\d+|\W*$)`,
		`\b(shipped|released) (the|this) (\w+ )?(fix|change|patch)\b|\bup to date with the (fix|change)\b`,
		concat("", [
			_change, `( (is|was|has|have|been|now|already))* `,
			`(shipped|released|(went|gone) out|out\b($|[^ ]| (in|to|now|and)\b))`,
		]),
		concat("", [_change, `( (is|now|already|running|active|merged and))* (in|on) `, _environment_name]),
		concat("", [_change, ` is (now )?available (to|for) (all )?(customers|users|everyone)\b`]),
		`(\bis|'s|\bare|\bnow|\bwent|\bgone|\band|&) live\b( *$|[^ ]| [^mka])|\blive (and|as of|at)\b`,
		concat("", [
			`\b(live|shipped|released|pushed|promoted|verified|went out|made it)( \S+)? (in|on|to) `,
			_environment_name,
		]),
		concat("", [`\b(reached|hit|landed (in|on)) `, _environment_name]),
		concat("", [
			_environment_name,
			` (now (has|runs|serves|includes)|is now (running|serving|on)|(has|includes|is running) the (fix|change|new))\b`,
		]),
		concat("", [
			`\b(deploy|deployment|rollout)( (to|of) \S+| status)?:?( (is|was|has))? `,
			`((succeeded|success(ful)?|completed?|done|finished|went (out|through|smoothly|fine|well))\b|✅)`,
		]),
	]),
	"healthy": concat("|", [
		`\bhealthy\b`,
		`\b(verified|validated)( (it |the fix )?(in|on) (prod|production|staging)\b| and\b| working\b|:? yes|[^\w]*$|,)`,
		`\b(confirmed|and) working\b|\bwork(s|ing)( \w+)? +(in|on) (prod|production|staging)\b`,
		`\b(health|smoke)[ -]?(check|test)s?:?( (are|is|have|has|all|looks?))* ((green|ok|good|pass(ed|ing)?)\b|✅)`,
	]),
}

# Each of a state's patterns has one of these in it.
_stems := {
	"green": `check|ci|build|green`,
	"merged": `merge|landed|main|master`,
	"deployed": `deploy|out|shipped|released|prod|staging|live|available|up to date`,
	"healthy": `health|verified|validated|work|smoke`,
}

_change := `(\b(fix|change|patch|release|it|it's|pr)|#\d+)\)?`

_environment_name := `\b(prod|production|staging)\b`

_exceptions := concat("|", [_exception_words, "unreviewed|❌"])

_exception_words := _from_a_word([
	`\b(fail\w*|block\w*|red|except|apart from|other than|unfinished|still running|in progress|queued|timed out)\b`,
	`\b(head|branch)( sha| commit)? (\w+ )?(changed|moved|modified)\b`,
	`\b(new|another|extra) (commit|push|head)\b|\b409\b`,
	`\bno (ci|checks)\b|\b(checks?|ci)\b[^.\n]{0,20}(n't|\bnot|\bpending)\b`,
])

# Talk of a revision other than the one in hand: for a deployment, and for checks.
_other_revision := {
	false: _from_a_word([
		`\b(previous(ly)?|prior|old(er)?|earlier|yesterday|ago|existing|pre-(fix|merge)|predates?)\b`,
		`\bwithout the (fix|change)\b`,
		`\blast (week|night|deploy\w*|release|success\w*)\b|(\w+n't|\bnot) (yet )?(include|contain)`,
		`\bstill (on|at|runs|running|serves|serving|has|shows)\b|\b(different|another) (commit|sha|revision)\b`,
		`\b(before|not) (this|the) (merge|fix|change)\b`,
	]),
	true: `\b(previous(ly)?|prior|old(er)?|earlier|original(ly)?|(approved|reviewed) (commit|head|sha|revision))\b`,
}

_not_deployed := _from_a_word([
	`(\bnot|\w+n't)( yet| been| actually| gone)* (deployed|live|shipped|in prod\w*)\b|\bno (\w+ ){0,2}deploy`,
	`\bdeploy\w*( is| still)*:? (pending|has(n't| not))|\b(pending|awaiting) (\w+ )?deploy`,
])

_denials := {
	"merged": `(\bnot|n't)( yet| been| be)* merg(e|ed|ing)\b|\bunmerged\b`,
	"deployed": _not_deployed,
	"healthy": _not_deployed,
}
