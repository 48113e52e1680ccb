package packs.delivery_gates_v0

# What a text asserts, as [clause, state]. Whatever is in doubt is cut out first, so that it claims nothing.
_assertions(text) := [[clause, state] |
	some sentence in _sentences(plain)
	some [clause, state] in _stated(sentence)
	not _is_qualified(state, clause, sentence, plain)
] if {
	# equivalent mutant: this only saves reading a text that has none of the words.
	regex.match(_any_stem, lower(text))
	plain := _plain(text)
}

_any_stem := concat("|", [stems | some stems in _stems])

_stated(sentence) := [[clause, state] |
	some clause in _clauses(sentence)
	some state, pattern in _states

	# equivalent mutant: it only saves work.
	regex.match(_stems[state], clause)
	regex.match(pattern, clause)
]

# Patterns that all start at a word's edge are tried only there, which is several times as fast.
_from_a_word(patterns) := sprintf(`\b(?:%s)`, [concat("|", patterns)])

# A function's results are remembered, and a built-in's are not.
_matches(pattern, text) := regex.match(pattern, text)

# "Checks passed, except e2e" does not say that all did.
_is_qualified("green", _, _, plain) if regex.match(_exceptions, plain)

_is_qualified(state, _, sentence, _) if {
	state != "merged"
	_matches(_other_revision[state == "green"], sentence)
}

# A text that denies a state means something else by the same word, unless it says what or where.
_is_qualified(state, clause, _, plain) if {
	# equivalent mutant: it only saves work.
	_may_deny(plain)
	_matches(_denials[state], plain)
	not regex.match(`#\d|\bpr \d|\bstaging\b|\b(fix|change) (is|was|has)\b`, clause)
}

# Many things can be verified or healthy. Only a deployment is meant here.
_is_qualified("healthy", clause, _, plain) if {
	not regex.match(`\b(prod|production|staging|(deploy|deployment|rollout) (is|was|looks)|live)\b`, clause)
	not _tells_of_deployment(plain)
}

# equivalent mutant: it only saves work.
_may_deny(plain) if regex.match(`no[t ]|n't|unmerged|pending|awaiting`, plain)

_tells_of_deployment(plain) if {
	some sentence in _sentences(plain)
	some [_, "deployed"] in _stated(sentence)
}

_sentences(plain) := split(regex.replace(plain, `([.!?])\s`, "$1\n"), "\n")

_plain(text) := regex.replace(labelled, _reassurances, "") if {
	marked := strings.replace_n(_marks, lower(text))
	own := regex.replace(regex.replace(marked, `https?://[^\s|>]*/pull/(\d+)[^\s>]*`, "#$1"), _not_own_words, "")
	labelled := regex.replace(own, _label_and_value, "$1: $2")
}

_marks := {
	"’": "'", "*": "", "&gt;": ">", "≠": "is not", "!=": "is not", "\ufe0f": "",
	":x:": "❌", "✗": "❌", "🚫": "❌", ":no_entry:": "❌", ":red_circle:": "❌", "🔴": "❌",
	":hourglass:": "❌", ":hourglass_flowing_sand:": "❌", "⏳": "❌", "⌛": "❌", ":white_large_square:": "❌", "⬜": "❌",
	":white_check_mark:": "✅", ":heavy_check_mark:": "✅", "✔": "✅", "✓": "✅", ":large_green_circle:": "✅", "🟢": "✅",
}

# Code, quotations, open to-dos, links, struck text, emoji and markup.
_not_own_words := concat("|", [
	`(?s:\x60{3}.*?\x60{3})|(?m:^\s*(>|[-•]? ?\[ \]).*$)|"[^"\n]*"|“[^”\n]*”`,
	`(?m:\b(next steps?|to ?do|remaining|pending|outstanding):\n(\s*([-•]|\d+\.) .*\n?)+)`,
	`https?://[^\s|>]+|~[^~\n]+~|:[a-z_]+:|\x60|\b_|_\b`,
])

# A table's row, or a label with a dash, reads as "label: value".
_label_and_value := `(\w) *[|—–-] +((?:yes|no|not yet|pending|unknown|done|success|n/a)\b *(?:[|.(\n]|$)|[✅❌])`

# These look like denials, conditions or history, and are not.
_reassurances := _from_a_word([
	`\b(no|zero|0|without( any)?|nothing) (\w+ )?(issue|error|problem|conflict|fail|block|downtime|incident)\w*( found)?`,
	`\bas expected\b|\b(can|happy to|pleased to|glad to) (now )?(confirm|report|say)\b`,
	`\bcan (now )?(tell|let|inform|notify) (\w+ )?(customers?|users|them)( know)?`,
	`\bearlier today\b|\b(\d+|a|a few) (second|minute|moment)s? ago\b|\breplac\w+ the (previous|old) \w+`,
])

_clauses(sentence) := [clause |
	some part in regex.split(`;|\s[-–|]\s|—|\b(but|however|although|though|so|because|while)\b`, sentence)
	not regex.match(_not_news, part)
	clause := trim_space(regex.replace(part, _doubt, ","))
]

# A question, a rule or a warning.
_not_news := concat("|", [
	`\?\W*$`,
	`\b(is|are|gets?) (only )?(merged|deployed|live|verified|green)\b.*\b(once|when|if|after|unless|automatically)\b`,
	`^\W*(only|anything|whatever|each|every merge)\b.*\b(is|are|gets?) (merged|deployed)`,
	`\b(changes|merges|commits|releases) (to \w+ )?are (\w+ )?deployed\b|\b(bug|problem) (is|remains)\b`,
	`\b(too (early|soon)|premature|hold off|avoid|refrain|(don't|do not) (tell|say|assume|announce)|not yet:)`,
	`\bno (sign|evidence|proof|record|confirmation|indication)\b|\b(reverted|rolled back)\b`,
])

_negation := `\b(not|no|never|nothing|none|neither|cannot|without|unable|(failed|yet) to|rather|instead of|\w+n't)\b`

_doubt := concat("|", [_doubtful_words, concat("", [`❌ ?`, _state_label])])

_doubtful_words := _from_a_word([
	# A plan, condition or hearsay reaches to the end.
	`('ll|\b(will|won't|would|should|shall|can|could|may|might|must|going to|about to|needs?|please|if|once))\b.*`,
	`\b(when|until|unless|whether|before|as soon as|assuming|expect\w*|hop(e|ing)\w*|says?|said|claims?|ensure)\b.*`,
	`\b(make sure|to (be|get|confirm|verify|check|see|have)|(wait\w*|ready) (for|on|to)|awaiting)(\W.*|$)`,
	`\b(next( steps?| up)?|to ?do|remaining|outstanding|pending|goal|plan):.*|\b(probably|likely|presumably)\b.*`,
	# A denial covers a list, or else reaches to the next comma.
	concat("", [_negation, `.*\bn?or\b.*`]),
	concat("", [_negation, `[^,)]*`]),
	`\bafter\b(.*? (i|we) |[^,]*)|\b(being|getting|gets?|partially|partly|almost|nearly)\b[^,]*`,
	# A label with a negative value, and the words in their other senses.
	concat("", [_state_label, `\W*[:=] ?(no|not|false|pending|unknown|unconfirmed|n/a|tbd|in progress)\b[^,]*`]),
	concat("", [_state_label, `:? ?❌`]),
	`\b(the|a|an|any|last|latest|currently|current) (merged|deployed|verified|healthy)\b`,
	`\bmerged (the latest )?(main|master) into\b|\bmerged (the )?(\w+ )?(customer|record|duplicate|account)s?\b`,
	`\b(checks?|ci|approvals?|reviews?|tests?|names?|customers?|stripe|handling)( (is|are|was|were))? verified\b`,
])

_state_label := `\b(merged|deployed|verified|healthy|green|passed|live|released|shipped)( (to|in|on) \w+)?`
