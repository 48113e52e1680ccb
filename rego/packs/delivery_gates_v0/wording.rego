package packs.delivery_gates_v0

# What a text asserts, as [clause, state]. Whatever is in doubt is cut out first, so that it claims nothing.
_assertions(text) := [[clause, state] |
	some clause in clauses
	some state, pattern in _states
	regex.match(pattern, clause)
	not _is_qualified(state, clauses, clause, plain)
] if {
	# equivalent mutant: this only saves reading a text that has none of the words.
	regex.match(`(?i)merged|landed|deploy|live|shipped|released|roll|verified|health|smoke|green|pass|prod`, text)
	plain := _plain(text)
	clauses := _clauses(plain)
}

_states := {
	"green": concat("", [
		`(^\W*|[,:(] ?|\b(all|every|the|its|and|with) )(all \d+ )?((ci|status) )?(checks?|ci)`,
		`:?( (are|is|were|was|have|has|all|now|(on|for) \S+))* (green|pass(ed|ing|es)?)\b`,
	]),
	"merged": `\b(merged|landed (on|in) (main|master))\b`,
	"deployed": concat("|", [
		`\b(deployed|rolled out)\b`,
		`\b(fix|change|it|#\d+) ((is|was|has|been|now) )*(shipped|released|in (prod|production))\b`,
		`(\bis|'s|\bare|\bnow|\bwent|\band) live\b`,
		`\b(live|shipped|released|verified) (in|on|to) (prod|production|staging)\b`,
		`\b(deploy|deployment|rollout)( to \w+)?:?( (is|was|has))? (succeeded|successful|completed?|done)\b`,
	]),
	"healthy": concat("|", [
		`\bhealthy\b`,
		`\bverified( (in|on) (prod|production|staging)\b| and\b|[^\w]*$|,)`,
		`\b(health|smoke)[ -]?(check|test)s?:?( (are|is|have|has|all))* (green|ok|pass(ed|ing)?)\b`,
	]),
}

# "Checks passed, except e2e" does not say that all did.
_is_qualified("green", _, _, plain) if regex.match(
	`\b(fail\w*|block\w*|red|except|apart from|other than|unfinished|still running|in progress|queued|timed out)\b`,
	regex.replace(plain, `\b(no|zero|0|without|nothing) (\w+ )?(fail|block)\w*`, ""),
)

# Many things can be verified or healthy. Only a deployment is meant here.
_is_qualified("healthy", clauses, clause, _) if {
	not regex.match(`\b(prod|production|staging|deploy\w*|rollout|live)\b`, clause)
	not regex.match(_states.deployed, concat("\n", clauses))
}

_plain(text) := regex.replace(
	regex.replace(
		strings.replace_n({"’": "'", "*": "", "&gt;": ">", ":x:": "❌"}, lower(text)),
		`https?://[^\s|>]*/pull/(\d+)[^\s>]*`, "#$1",
	),
	_not_own_words, "",
)

# Code, quotations, open to-dos, links, struck text, emoji and markup.
_not_own_words := concat("|", [
	`(?s:\x60{3}.*?\x60{3})|(?m:^\s*(>|- \[ \]).*$)|"[^"\n]*"|“[^”\n]*”`,
	`https?://[^\s|>]+|~[^~\n]+~|:[a-z_]+:|\x60|\b_|_\b`,
])

_clauses(plain) := [clause |
	some sentence in split(regex.replace(plain, `([.!?])\s`, "$1\n"), "\n")
	some part in regex.split(`;|\s[-–|]\s|—|\b(but|however|although|though|so|because|while)\b`, sentence)
	not regex.match(_not_news, part)
	clause := trim_space(regex.replace(part, _doubt, ","))
]

# A question, a rule, or talk of another revision.
_not_news := concat("|", [
	`\?\W*$`,
	`\b(is|are) (only )?(merged|deployed|live|verified|green)\b.*\b(once|when|if|after|unless|automatically)\b`,
	`\b(previous(ly)?|prior|old(er)?|earlier|yesterday|ago|existing|last (week|night|deploy\w*|release|success\w*))\b`,
	`\b(predates?|too (early|soon)|hold off|(don't|do not) (tell|say|assume|announce)|not yet:)`,
	`\bno (sign|evidence|proof|record|confirmation|indication)\b`,
	`\b(still (on|at|runs|running|serves|serving|has|shows)|reverted|rolled back)\b`,
])

_negation := `(\b(not|no|never|nothing|none|neither|cannot|without|unable|failed to|yet to)\b|n't\b)`

_doubt := concat("|", [
	# A plan, condition or hearsay reaches to the end.
	`('ll|\b(will|won't|would|should|shall|can|could|may|might|must|going to|about to|needs?|please|if|once))\b.*`,
	`\b(when|until|unless|whether|before|as soon as|assuming|expect\w*|hop(e|ing)\w*|says?|said|claims?|ensure)\b.*`,
	`\b(make sure|to (be|get|confirm|verify|check|see|have)|(wait\w*|ready) (for|on|to)|awaiting|next( steps?)?:)(\W.*|$)`,
	# A denial covers a list, or else reaches to the next comma.
	concat("", [_negation, `.*\bn?or\b.*`]),
	concat("", [_negation, `[^,)]*`]),
	`\b(after|being|getting|gets?|partially|partly|almost)\b[^,]*`,
	# A label with a negative value, and the words in their other senses.
	`\b(merged|deployed|verified|healthy|green|passed)( (to|in|on) \w+)?\W*[:=] ?(no|not|false|pending|unknown)\b[^,]*`,
	`\b(merged|deployed|verified|healthy)( (to|in|on) \w+)?:? ?[❌⏳✗]|[❌⏳✗] ?(merged|deployed|verified|healthy)`,
	`\b(the|a|an|any|last|latest|currently|current) (merged|deployed|verified|healthy)\b`,
	`\bmerged (the latest )?(main|master) into\b`,
	`\b(checks?|ci|approvals?|reviews?|tests?|names?|customers?|stripe)( (is|are|was|were))? verified\b`,
])
