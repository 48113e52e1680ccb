package paytext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The reader abstains in two ways: a sentence in another language is unread, and an English one that
// says something unknown of a payment leaves it unsure.

// foreign are the commonest words of the languages that share English's letters, and their words for paying.
var foreign = wordSet(`el la los las del al un una por para con que se su sus fue es está pero sin hay ya ha sido pago
	le les des du de et est une pas pour sur avec au aux ne été il nous vous dans mais paiement
	der die das und ist nicht ein eine wurde wurden mit für von den dem zu auf ich wir kein keine noch aber bitte zahlung
	di che non per della è sono stato stata gli pagamento foi não uma os em com ao
	het een van niet voor werd zijn betaling och är inte för att og er ikke har på
	nie się jest została ve bir için ile yang dan tidak untuk telah sudah pembayaran`)

// shared are words of the English lexicon that other languages have too.
var shared = wordSet(`a an in on no me do to as of is was so also will am he i or per non via pro plan status ok check test
	production slack stripe github ci pr merge release link bank card client usd eur jpy 3d secure team info`)

// unread returns the sentences that are not in English, unless a team's own phrase is among them.
func (s *passage) unread() (sentences []string) {
	var whole, sentence tally
	first := 0
	for i := range s.fragments {
		f := &s.fragments[i]
		if f.has(taught) {
			return nil
		}
		for j, t := range f.terms {
			sentence.add(t, j == 0)
		}
		if i+1 < len(s.fragments) && s.fragments[i+1].sentence == f.sentence {
			continue
		}
		if sentence.foreign > sentence.english || sentence.foreign > 2 && 2*sentence.foreign > sentence.english || sentence.english == 0 && sentence.unknown > 4 {
			start := s.fragments[first].terms[0].start
			sentences = append(sentences, s.text[start:max(start, f.terms[len(f.terms)-1].end)])
		}
		whole = tally{english: whole.english + sentence.english, shared: whole.shared + sentence.shared, unknown: whole.unknown + sentence.unknown}
		sentence, first = tally{}, i+1
	}
	if sentences == nil && whole.english == 0 && whole.unknown > 1 && whole.shared < 2 {
		return []string{s.text}
	}
	return sentences
}

type tally struct{ english, foreign, shared, unknown float64 }

func (n *tally) add(t term, isFirst bool) {
	first, size := utf8.DecodeRuneInString(t.word)
	switch {
	case !unicode.IsLetter(first):
	case shared[t.word] && t.length == 1:
		n.shared++
	case unspaced(first):
		n.foreign += 0.5
	case foreign[t.word], size > 1 && !unicode.Is(unicode.Latin, first):
		n.foreign++
	case t.capital && !isFirst && !t.isOutcome(): // a name may be in any language
	case t.role != unknown, strings.HasSuffix(t.word, "ed"), strings.HasSuffix(t.word, "ing") && len(t.word) > 5:
		n.english += float64(t.length)
	case !t.capital && utf8.RuneCountInString(t.word) < len(t.word):
		n.foreign++
	default:
		n.unknown++
	}
}

// unsure returns the sentences that claim nothing known, and yet may tell of a payment's success or failure.
func (s *passage) unsure() (success, failure []string) {
	isOfPayment := func(f fragment) bool { return f.hasRole(money) || f.hasRole(plan) || f.hasRole(person) || f.has(goods) }
	if !slices.ContainsFunc(s.fragments, isOfPayment) {
		return nil, nil
	}
	for i := range s.fragments {
		f := &s.fragments[i]
		if f.aside && !f.has(goods) || f.hasRole(mute) || f.hasRole(refuse) {
			continue
		}
		isTroubled := f.hasRole(bad) || f.hasRole(negator) || s.uses(f, lasting) || f.hasWord("hold", "wait", "pending", "do", "dont")
		isOpaque := f.hasRole(good) && (!f.has(vague) || f.hasRole(money) || f.hasRole(plan)) || f.unknownWords() > 0 && !f.hasRole(action)
		isReport := isOfPayment(*f) && !f.unreal && !f.supposed && !strings.HasSuffix(f.terms[0].word, "ing") && !f.has(ongoing)
		if isOpaque && isReport && !isTroubled {
			success = append(success, s.sentence(i))
		}
		if isOpaque && isReport || isTroubled {
			failure = append(failure, s.sentence(i))
		}
	}
	return slices.Compact(success), slices.Compact(failure)
}

func wordSet(words string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.FieldsSeq(words) {
		set[word] = true
	}
	return set
}
