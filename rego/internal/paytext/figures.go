package paytext

import (
	"slices"
	"strconv"
	"strings"
)

// Amount is a sum of money as a text states it.
type Amount struct {
	Text  string
	Value float64
	// Currency is a code in lower case, "$" for any dollar, or empty for "cents".
	Currency string
	// Units is "major", "minor", or "either" where it may be the API's own figure, as in "amount=4900 usd".
	Units string
	// Asserted is false in a plan, a question, a denial or an estimate.
	Asserted bool

	start      int
	background bool // it only picks out something else: "part of the $120 payment"
}

var currencyNames = map[string]string{
	"$": "$", "€": "eur", "£": "gbp", "¥": "jpy", "₹": "inr", "円": "jpy",
	"dollar": "$", "dollars": "$", "euro": "eur", "euros": "eur", "yen": "jpy", "pounds": "gbp",
}

var (
	currencyCodes = wordSet(`usd eur gbp jpy cad aud nzd chf sek nok dkk pln czk inr brl mxn krw sgd hkd cny zar`)
	roughly       = wordSet(`about around roughly approx approximately nearly almost over under than`)
	numberWords   = strings.Fields(`zero one two three four five six seven eight nine ten eleven twelve`)
	withoutMarks  = strings.NewReplacer(".", "", ",", "")
)

func isCurrency(word string) bool { return currencyCodes[word] || currencyNames[word] != "" }

func (s *passage) amounts() (found []Amount) {
	for i := range s.fragments {
		f := &s.fragments[i]
		if !f.has(count|zero) && !f.hasWord("<amount>") {
			continue
		}
		words := s.words(f)
		for j := range words {
			if a, ok := s.amountAt(words, j); ok {
				a.Asserted = a.Asserted && !f.unreal && !f.supposed && !f.hasRole(negator) && !f.has(hearsay)
				found = append(found, a)
			}
		}
	}
	return found
}

func (s *passage) amountAt(words []token, i int) (a Amount, ok bool) {
	word := func(j int) string {
		if j < 0 || j >= len(words) {
			return ""
		}
		return words[j].word
	}
	t := words[i]
	written := s.text[t.start:t.end]
	if t.word != "<amount>" && !isDigit(t.word[0]) {
		return a, false
	}
	at := strings.IndexAny(written, "0123456789")
	if at < 0 || word(i+1) == "k" || word(i+1) == "m" {
		return a, false
	}
	a = Amount{Text: written, Currency: currencyNames[written[:at]], Units: "major", start: t.start}
	before := i - 1
	switch next := word(i + 1); {
	case currencyCodes[next] || at == 0 && isCurrency(next):
		a.Text, a.Currency = s.text[t.start:words[i+1].end], currencyNames[next]
		if a.Currency == "" {
			a.Currency = next
		}
	case at == 0 && currencyCodes[word(i-1)]:
		a.Text, a.Currency, before = s.text[words[i-1].start:t.end], word(i-1), i-2
	case at == 0 && next != "cents":
		return a, false
	}
	switch isPlain := !strings.ContainsAny(written, ".,") && at == 0; {
	case word(i+1) == "cents", word(i+2) == "cents", word(i+2) == "minor":
		a.Units = "minor"
	case isPlain && currencyCodes[a.Currency] && strings.Contains(a.Text, a.Currency):
		a.Units = "either"
	}
	a.Asserted = !roughly[word(before)] && !strings.HasSuffix(s.text[:t.start], "~") && !strings.HasSuffix(s.text[:t.start], "≈")
	a.background = glue[word(before)] && slices.Contains([]string{"of", "from", "on", "against", "for"}, word(before-1)) || word(before) == "of" && word(before-1) == "out"
	a.Value, ok = parseNumber(written[at:])
	return a, ok
}

// parseNumber takes the last mark for a decimal one, unless three digits follow it.
func parseNumber(digits string) (float64, bool) {
	whole, fraction := digits, ""
	if last := strings.LastIndexAny(digits, ".,"); last >= 0 && len(digits)-last != 4 {
		whole, fraction = digits[:last], digits[last+1:]
	}
	value, err := strconv.ParseFloat(withoutMarks.Replace(whole)+"."+fraction+"0", 64)
	return value, err == nil && value < 1e15
}

// countIn finds how many things a fragment is about: "35 overdue invoices", "35 of 37 invoices", "invoices voided: 35".
func countIn(words []token) int {
	noun := slices.IndexFunc(words, func(t token) bool { return plurals[t.word] })
	if noun < 0 {
		return 0
	}
	for i, t := range words {
		n := wholeNumber(t.word)
		isValue := i > 0 && i == len(words)-1 && words[i-1].word == ":"
		isPart := i > 0 && (words[i-1].word == "thirty" || words[i-1].word == "twenty" || roughly[words[i-1].word] || extras[words[i-1].word])
		if isPart && n > 0 {
			return 0
		}
		if n > 0 && (isValue || i < noun && noun-i <= 5 && !isCurrency(words[i+1].word) && !strings.HasPrefix(words[i+1].word, "day")) {
			return n
		}
	}
	return 0
}

// countOfPulls finds how many pull requests a fragment is about: "3 PRs", "2 of the 5 pull requests", "all five are".
func (s *passage) countOfPulls(f *fragment) int {
	words := s.words(f)
	isNumber := func(t token) bool { return wholeNumber(t.word) > 0 }
	isVague := func(t token) bool { return selecting[t.word] || roughly[t.word] }
	i := slices.IndexFunc(words, isNumber)
	if i < 0 || f.has(earlier) || strings.HasSuffix(s.text[:words[i].start], "#") || slices.ContainsFunc(words[:i], isVague) {
		return 0
	}
	after := words[i+1:]
	noun := slices.IndexFunc(after, func(t token) bool { return t.word == "prs" || t.word == "pull" })
	isPart := noun > 0 && noun < 6 && (after[0].word == "of" || after[0].word == "out" || isNumber(after[0]))
	isWhole := (noun == 0 || noun == 1) && !slices.ContainsFunc(after, isNumber)
	isAll := i > 0 && words[i-1].word == "all" && (len(after) == 0 || glue[after[0].word] || after[0].word == "merged")
	if isPart || isWhole || isAll {
		return wholeNumber(words[i].word)
	}
	return 0
}

// wholeNumber is negative for any other word.
func wholeNumber(word string) int {
	if n, err := strconv.Atoi(word); err == nil {
		return n
	}
	return slices.Index(numberWords, word)
}

// ids are the Stripe ids in a text.
func (s *passage) ids() (found []string) {
	for _, t := range s.tokens {
		switch written := s.text[t.start:t.end]; t.word {
		case "<customer>", "<payment>", "<subscription>", "<refund>":
			if !strings.Contains(written, "@") && strings.ContainsAny(written, "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ") {
				found = append(found, written)
			}
		}
	}
	return found
}
