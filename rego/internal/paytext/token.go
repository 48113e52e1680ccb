package paytext

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// token is a lower-case word, a mark, or a placeholder in angle brackets, with its place in the text.
type token struct {
	word       string
	start, end int
	capital    bool
	quoted     bool // it is someone else's: in quotes, in a code block or on a line that begins with >
}

// maxMarkup bounds the search for a closing mark, which keeps scanning linear.
const maxMarkup = 300

type scanner struct {
	text   string
	pos    int
	tokens []token

	inQuotes, inQuotedLine, inCode bool
}

// tokenize fills an empty slice, as lookUp and split do.
func tokenize(room []token, text string) []token {
	s := scanner{text: text, tokens: slices.Grow(room, len(text)/4+1)}
	for s.pos < len(text) {
		r, size := utf8.DecodeRuneInString(text[s.pos:])
		switch {
		case r == ' ':
			s.pos++
		case unspaced(r):
			s.emit(norm.NFKC.String(string(r)), size)
		case unicode.IsLetter(r) || unicode.IsDigit(r):
			s.word()
		default:
			s.mark(r, size)
		}
	}
	return s.tokens
}

// unspaced reports whether r is of a script whose words run together, and so is a token by itself.
func unspaced(r rune) bool {
	return r >= 0x0e00 && unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul,
		unicode.Thai, unicode.Lao, unicode.Khmer, unicode.Myanmar, unicode.Tibetan)
}

func (s *scanner) emit(word string, size int) {
	s.tokens = append(s.tokens, token{word: word, start: s.pos, end: s.pos + size, quoted: s.inQuotes || s.inQuotedLine || s.inCode})
	s.pos += size
}

func (s *scanner) ahead() string {
	return s.text[s.pos:min(len(s.text), s.pos+maxMarkup)]
}

// span is the length of the leading part of text made of letters, digits and the extra runes.
func span(text, extra string) int {
	for i, r := range text {
		if 'a' <= r && r <= 'z' {
			continue
		}
		inWord := unicode.IsLetter(r) || unicode.IsDigit(r) || (r >= utf8.RuneSelf && unicode.IsMark(r))
		if (!inWord || unspaced(r)) && !strings.ContainsRune(extra, r) {
			return i
		}
	}
	return len(text)
}

func (s *scanner) word() {
	rest := s.text[s.pos:]
	size := span(rest, "")
	if size < len(rest) && strings.IndexByte("_:.@+-,", rest[size]) >= 0 {
		if name, n := literal(s.ahead(), rest[:size]); n > 0 {
			s.emit(name, n)
			return
		}
	}
	if isDigit(rest[0]) && strings.Trim(rest[:size], "0123456789") == "" {
		s.emit(number(rest[:size]), size)
		return
	}
	size = camelHead(rest[:size])
	word, first := fold(rest[:size]), len(s.tokens)
	suffix, n := clitic(rest[size:])
	if suffix == "not" {
		word = negatedStem(word)
	}
	s.emit(word, size)
	s.tokens[first].capital = isUpper(rest[0]) && size > 1 && !isUpper(rest[1])
	if n > 0 {
		s.emit(suffix, n)
	}
}

func fold(word string) string {
	for i := range len(word) {
		if word[i] >= utf8.RuneSelf {
			return strings.ToLower(norm.NFKC.String(word))
		}
	}
	return strings.ToLower(word)
}

func isDigit(b byte) bool { return '0' <= b && b <= '9' }
func isUpper(b byte) bool { return 'A' <= b && b <= 'Z' }
func isLower(b byte) bool { return 'a' <= b && b <= 'z' }

// camelHead is the length of the first word of a name such as paymentStatus.
func camelHead(word string) int {
	// The bound keeps a long run of humps from being scanned once for each.
	if len(word) > 40 {
		return len(word)
	}
	for i := 4; i+1 < len(word); i++ {
		if isLower(word[i-1]) && isUpper(word[i]) && isLower(word[i+1]) {
			return i
		}
	}
	return len(word)
}

func number(digits string) string {
	if strings.Trim(digits, "0.,") == "" {
		return "0"
	}
	return digits
}

// literal recognises a link, an address, a Stripe id or a decimal, whose parts are not words.
func literal(text, head string) (name string, size int) {
	if len(head) >= len(text) {
		return "", 0
	}
	if strings.HasPrefix(text[len(head):], "://") {
		if end := strings.IndexAny(text, " \t\r\n)>|\""); end >= 0 {
			text = text[:end]
		}
		return "<link>", len(strings.TrimRight(text, ".,;!?"))
	}
	if n := span(text, "._+-"); n+1 < len(text) && text[n] == '@' {
		return "<customer>", len(strings.TrimRight(text[:span(text, "._+-@")], "."))
	}
	if isDigit(head[0]) {
		n := len(text) - len(strings.TrimLeft(text, "0123456789.,:"))
		if digits := strings.TrimRight(text[:n], ".,:"); len(digits) > len(head) {
			if strings.Count(digits, ".") > 1 {
				return "<version>", len(digits)
			}
			if strings.Contains(digits, ":") {
				return "<time>", len(digits)
			}
			return number(digits), len(digits)
		}
	}
	if len(head) > 1 && head[0] == 'v' && isDigit(head[1]) {
		return "<version>", len(strings.TrimRight(text[:span(text, ".")], "."))
	}
	if text[len(head)] != '_' {
		return "", 0
	}
	n := len(strings.TrimRight(text[:span(text, "_")], "_"))
	if n > len(head)+1 {
		if kind := idKind(head, text[len(head)+1:n]); kind != "" {
			return kind, n
		}
	}
	return "", 0
}

func idKind(prefix, body string) string {
	switch body {
	case "progress", "review", "channel", "status", "id", "flight", "good_standing", "arrears":
		return ""
	}
	switch prefix {
	case "cus":
		return "<customer>"
	case "in", "inv", "pi", "ch", "py":
		return "<payment>"
	case "sub":
		return "<subscription>"
	case "test":
		return "<test>"
	case "re":
		return "<refund>"
	case "evt", "price", "prod", "pm", "req", "seti", "cs", "si", "tok":
		return "<id>"
	}
	return ""
}

// clitic reads the ending of a contraction, after any kind of apostrophe.
func clitic(text string) (word string, size int) {
	r, width := utf8.DecodeRuneInString(text)
	if r == ' ' || !strings.ContainsRune("'’‘´`＇", r) {
		return "", 0
	}
	n := span(text[width:min(len(text), width+4)], "")
	switch strings.ToLower(text[width : width+n]) {
	case "t":
		word = "not"
	case "ll":
		word = "will"
	case "re":
		word = "are"
	case "ve":
		word = "have"
	case "m":
		word = "am"
	case "d":
		word = "would"
	case "s":
		word = "'s"
	default:
		return "", 0
	}
	return word, width + n
}

func negatedStem(word string) string {
	switch word {
	case "can", "n": // Markup may part the "n't" from its verb, and no word is empty.
		return word
	case "won":
		return "will"
	case "ain":
		return "is"
	}
	return strings.TrimSuffix(word, "n")
}
