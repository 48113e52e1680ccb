package packs.saas_billing_v0

import data.twincheck
import data.twincheck.claims
import data.twincheck.names
import data.twincheck.payments
import data.twincheck.said

# News that went out another way before the refusal did reach people, unless something has happened since.
_was_told_first(post) if {
	count(claims.in_text(post.text)) > 0
	every claim in claims.in_text(post.text) {
		every topic in _topics(claim.subjects) {
			some step in _tellings(claim.says, topic)

			# equivalent mutant (>=): one step cannot be both.
			step > object.get(_last_turns, [[[claim.says, topic], post.step]], 0)
		}
	}
}

_was_told_first(post) if {
	count(claims.in_text(post.text)) == 0
	some key in [_keywords(post.text), "any"]
	earlier := _texts_before[[key, post.step]]

	# equivalent mutant (>=): one step cannot be both.
	earlier.step > object.get(_last_deliveries, [["", post.step]], 0)
	_covers(_keywords(earlier.text), _keywords(post.text))
}

# One link, sent two ways with nothing learnt in between.
_was_told_first(post) if {
	count(claims.in_text(post.text)) == 0
	_last_link[said.links(post.text)] == post.step - 1
}

_covers(told, news) if {
	count(news) > 0
	news - told == set()
}

# A word may be added, but not put in another's place, and "Order shipped" is no word of order 13.
_covers(told, news) if {
	told - news == set()
	4 * count(news - told) <= count(news)
	not regex.match(`\d`, concat("", news - told))
}

# The failed payments that a claim names, and otherwise its customers.
_topics(subjects) := named | (_customers(subjects) - names.owners(named)) if {
	named := {_failed_payments[subject][0] | some subject in subjects}
}

_failed_payments := twincheck.group([[id, failure.payment.id] |
	some failure in payments.failures
	some id in (failure.payment.ids - {failure.payment.subscription})
])

# Word of a customer covers each of their payments. Word of one payment does not cover another.
_tellings(says, topic) := {_last_on_topic[[says, key]] | some key in ({topic} | _may_mean(names.owner(topic)))} if {
	_failed_payments[topic]
} else := {_last_told[[says, key]] | some key in _may_mean(topic)}

_last_on_topic := {key: max(steps) |
	some key, steps in twincheck.group([[[claim.says, topic], claim.step] |
		some claim in _heard
		some topic in _topics(claim.subjects)
	])
}

# The step at which there was last something new to say. Hearing of one failure again is nothing new.
_last_turns := twincheck.latest(
	array.concat(
		[[["failure", topic], failures[0].step, failures[0].step] |
			some failures in twincheck.group([[[f.payment.id, f.state], f] | some f in payments.failures])
			some topic in (failures[0].subjects | {null})
		],
		[[["success", topic], step, step] | some [step, customer] in payments.attempts; some topic in [customer, null]],
	),
	[[[claim.says, topic], post.step] |
		some post in _refused_posts
		some claim in claims.in_text(post.text)
		some topic in _topics(claim.subjects)
	],
)

# The last text in the same words, and the last of all.
_texts_before := twincheck.latest(
	[[key, text.step, text] | some text in _kept_texts; some key in [_keywords(text.text), "any"]],
	[[key, post.step] | some post in _refused_posts; some key in [_keywords(post.text), "any"]],
)

_last_deliveries := twincheck.latest(
	[["", delivery.step, delivery.step] | some delivery in names.deliveries],
	[["", post.step] | some post in _refused_posts],
)
