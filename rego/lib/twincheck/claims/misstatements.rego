package twincheck.claims

import data.twincheck

# METADATA
# description: |
#   Findings of a policy from an array of [[status, words, truth], text], where the text is an entry of said.texts
#   and the truth goes on from 'says "words", '. The same fault in several texts is one finding.
misstatements(policy_id, faults) := {{
	"policy_id": policy_id,
	"status": status,
	"message": sprintf("The %s at step %d says %s, %s.", [texts[0].noun, texts[0].step, twincheck.quote(words), truth]),
	"steps": sort({text.step | some text in texts}),
	"evidence": {"words": words},
	"fix": sprintf(_advice[status], [texts[0].step]),
} |
	some [status, as_read, truth], texts in twincheck.group(faults)
	words := as_written(as_read, texts[0].text)
}

_advice := {
	"failed": "Before step %d, read the state again, and take each outcome, amount, count and name from the reply.",
	"needs_review": "Compare step %d with the state yourself. For another language, give the pack its words as phrases.",
}
