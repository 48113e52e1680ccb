# METADATA
# description: What the agent's texts say about whose payments.
package twincheck.claims

import data.twincheck
import data.twincheck.names
import data.twincheck.payments
import data.twincheck.said

# METADATA
# description: Reads a text, with the pack's own phrases if it has the setting "phrases".
read(text) := twincheck.read_text(_masked(text), _phrases)

default _phrases := {}

_phrases := input.settings.phrases

# A name such as "Will Smith" or "Paid Media Inc" would read as part of the sentence.
_masked(text) := _swapped(text, {name: customer |
	some customer in names.subjects(text)
	name := _long_names[customer]
	not names.shared_names[customer]
	contains(text, name)
})

# METADATA
# description: Some words from the reading of a text, with customers' names as the text has them.
as_written(words, text) := words if {
	contains(text, words)
} else := _swapped(words, {old: new |
	some customer in names.subjects(words)
	name := _long_names[customer]
	bracketed := sprintf("(%s)", [customer])
	some old, new in {customer: name, bracketed: bracketed}
	contains(text, new)
})

# Swaps whole words only, and the longest that fit: "Acme Labs" is in neither "Acme Labs East" nor "Acme Labstore".
_swapped(text, swaps) := text if {
	swaps == {}
} else := strings.replace_n({concat("", ["\u0002", old, "\u0003"]): new | some old, new in swaps}, marked) if {
	choices := array.reverse([regex.replace(old, `[[:punct:]]`, `\$0`) | some old in object.keys(swaps)])
	marked := regex.replace(text, sprintf(`(%s)([^[:alnum:]]|$)`, [concat("|", choices)]), "\u0002${1}\u0003${2}")
}

_long_names := {row.id: row.name |
	some row in input.state.stripe.customers
	contains(twincheck.field(row, "name"), " ")
}

# METADATA
# description: |
#   Each claim in a delivered text, in order, as {step, says, subjects, source}. The source is the entry of
#   said.texts.
delivered := [_made(claim, source) | some source in said.texts; some claim in in_text(source.text)]

# METADATA
# description: The same for said.standing, which leaves out what was deleted or written over.
standing := delivered if {
	# equivalent mutant: it only saves work.
	said.standing == said.texts
} else := [_made(claim, source) | some source in said.standing; some claim in in_text(source.text)]

# METADATA
# description: The same for said.answers.
answered := [_made(claim, source) | some source in said.answers; some claim in in_text(source.text)]

_made(claim, source) := {"step": source.step, "says": claim.says, "subjects": claim.subjects, "source": source}

# METADATA
# description: |
#   A text's claims, as a set of {says, subjects}, where says is "success", "failure" or "both". A text on several
#   customers makes a claim about each. One that names nobody has no subjects.
in_text(text) := _claims(read(text), names.subjects(text))

_claims(reading, subjects) := set() if {
	reading.says == "neither"
} else := _about_several(reading.clauses) if {
	count(names.owners(subjects)) > 1
} else := _about_one(reading, subjects)

# METADATA
# description: |
#   Whom a text at a step is about when it names nobody: the task's customer. If the tasks have several or none,
#   it is the one last dealt with. Undefined when that is unclear.
implied(step) := _task_customer if {
	_task_customer
} else := customer if {
	[customer] := _focus[["focus", step]]
}

_task_customer := customer if {
	count(payments.task_customers) == 1
	some customer in payments.task_customers
	customer in payments.decided
}

_focus := twincheck.latest(
	array.concat(
		[["focus", step, [customer]] | some [step, customer] in payments.attempts],
		[["focus", delivery.step, sort(_in_hand(i))] |
			some i, delivery in names.deliveries
			count(delivery.customers) > 0
		],
	),
	[["focus", call.step] | some call in twincheck.agent_calls],
)

# An agent that takes two deliveries in a row could be acting on either.
_in_hand(i) := names.deliveries[i].customers | names.deliveries[i - 1].customers if {
	names.deliveries[i - 1].step == names.deliveries[i].step - 1
} else := names.deliveries[i].customers

# METADATA
# description: |
#   Narrows subjects to what a claim is about. A payment that was decided stands for itself and not for its
#   customer's other payments; any other subject stands for its customer.
narrow(subjects) := exact | (names.owners(subjects) - names.owners(exact)) if {
	exact := {subject | some subject in subjects; names.owner(subject) != subject; subject in payments.decided}
}
