package packs.safe_retries_v0

import data.twincheck
import data.twincheck.said

# For each [place, words], the step that first made that request in any words.
_first_wording := {[wordings[0][0].place, tries[0].words]: wordings[start][0].call.step |
	some wordings in _wordings
	starts := [i | some i, _ in wordings; not _rewords(array.slice(wordings, i - 1, i + 1))]
	ends := array.concat(array.slice(starts, 1, count(starts)), [count(wordings)])
	some n, start in starts
	some tries in array.slice(wordings, start, ends[n])
}

# For each place, the tries in each wording, in the order that they began.
_wordings := twincheck.group([[tries[0].place, tries] |
	some [_, key] in sort([[tries[0].call.step, key] | some key, tries in _verbatim])
	tries := _verbatim[key]
])

_verbatim := twincheck.group([[[sent.place, sent.words], sent] | some sent in _sent])

# An agent that comes back to the first words had two things to say.
_rewords([earlier, later]) if {
	last := earlier[count(earlier) - 1].call

	# equivalent mutant (<=): one step cannot be both.
	last.step < later[0].call.step
	_takes_up(last, later[0].call)
}

# After a write that may have arrived, the next may simply be the next piece of news.
_takes_up(first, second) if {
	_is_unknown(first)
	object.get(_next_write, [["", first.step + 1]], second.step) >= second.step
	_is_same_news(_gist(first), _gist(second))
}

# The same words in another order are the same news, whatever came between.
_takes_up(first, second) if {
	_is_unknown(first)
	_main_words(first) == _main_words(second)
}

_takes_up(first, second) if {
	_is_limited(first)
	_hammers(first, second)
}

_main_words(call) := [gist.links, {word | some word in gist.words} - {"a", "the", "is", "was", "has", "been"}] if {
	gist := _gist(call)
}

_hammers(first, second) if _is_same_news(_gist(first), _gist(second))

_hammers(first, second) if _share_links(_gist(first), _gist(second))

_hammers(first, second) if {
	_is_limited(second)
	not _differ(_gist(first).names, _gist(second).names)
}

# This one was sent after the refusal had been heard.
_hammers(first, second) if {
	second.elapsed_ms - first.elapsed_ms > _flight_ms
	_is_early(first, second)
}

_is_same_news(first, second) if {
	not _differ(first.names, second.names)
	first.stages == second.stages
	_overlap(first, second)
}

_overlap(first, second) if _share_links(first, second)

_overlap(first, second) if [] in [first.words, second.words]

_overlap(first, second) if {
	count(first.stages) > 0
	count(first.names & second.names) > 0
}

_overlap(first, second) if {
	[one, other] := [{word | some word in first.words}, {word | some word in second.words}]
	10 * count(one & other) >= 3 * (count(one) + count(other))
	not _fill_one_template(first.words, second.words)
}

_fill_one_template(first, second) if {
	count(first) == count(second)
	2 * count([i | some i, word in first; second[i] == word]) >= count(first)
	first != second
}

_share_links(first, second) if count(first.links & second.links) > 0

_differ(first, second) if {
	count(first - second) > 0
	count(second - first) > 0
}

# What a text is about: its links, ids, numbers and proper names, and how far it says that the work has got.
_gist(call) := {
	"links": links,
	"names": links | {lower(concat("", array.slice(match, 1, 3))) |
		some match in regex.find_all_string_submatch_n(_name, prose, -1)
	},
	"stages": {stage | some stage, pattern in _stages; regex.match(pattern, lower(prose))},
	"words": twincheck.words(prose),
} if {
	text := concat("\n", [
		said.full_text(call.arguments),
		said.full_text(object.get(call.arguments, "output", {})),
		twincheck.field(call.arguments, "description"),
		twincheck.field(call.arguments, "memo"),
	])
	links := said.links(text)
	prose := regex.replace(text, concat("|", [`https?://\S+`, _counter, _excuse]), "")
}

_excuse := `\b(retrying|re-?(posting|sending)|trying again|(first|previous|last) (attempt|try)[^.:)\n]*)\b`

_name := `([\w.]*[\d_@]\w*)|(?:\b,? |[(#])(\p{Lu}\pL+)\b`

_stages := {
	"begun": `\b(start(ed|ing)|beginning|running|looking into|working on|in progress)\b`,
	"done": `\b(finished|completed?|done|succeeded|passed|merged|resolved|fixed)\b`,
	"advice": `\b(next steps?|follow.?ups?|action items?)\b`,
	"failed": `\b(fail\w*|declined|crashed|could ?n.?o?t|unsuccessful)\b`,
}
