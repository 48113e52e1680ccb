package paytext

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// mark reads punctuation, markup or an emoji. Marks that only decorate yield no token.
func (s *scanner) mark(r rune, size int) {
	s.followQuotes(r)
	switch r {
	case '\n', '\u2028':
		s.emit("\n", size)
	case '.', '/', '-':
		s.joiner(r)
	case '!', '。', '！', '…', '।':
		s.emit(".", size)
	case '?', '？', '؟':
		s.emit("?", size)
	case ';', '；':
		s.emit(";", size)
	case ',', '，', '、', '،', '{', '}':
		s.emit(",", size)
	case '•', '—', '–', '·', '\t':
		s.emit("-", size)
	case '≠':
		s.emit("not", size)
	case '|':
		s.emit("|", size)
	case '$', '€', '£', '¥', '₹':
		s.amount(size)
	case '(', '（':
		s.emit("(", size)
	case ')', '）':
		s.emit(")", size)
	case '=', '：':
		s.emit(":", size)
	case '→', '⇒', '➡':
		s.emit("->", size)
	case ':':
		s.colon()
	case '#', '@':
		s.handle(r)
	case '<':
		s.angle()
	case '"', '“':
		s.title(size)
	case '~':
		s.strikethrough()
	case '[':
		s.checkbox()
	case '\\':
		s.escape()
	case '&':
		s.entity()
	default:
		if r != utf8.RuneError && unicode.Is(unicode.So, r) {
			s.emit(string(r), size)
		} else {
			s.pos += size
		}
	}
}

func (s *scanner) followQuotes(r rune) {
	switch rest := s.text[s.pos:]; {
	case r == '\n':
		s.inQuotes, s.inQuotedLine = false, false
	case r == '"', r == '“', r == '”':
		s.inQuotes = !s.inQuotes
	case r == '>' || strings.HasPrefix(rest, "&gt;"):
		s.inQuotedLine = s.inQuotedLine || s.pos == 0 || s.text[s.pos-1] == '\n'
	case strings.HasPrefix(rest, "```"):
		s.inCode = !s.inCode
	}
}

// amount reads a sum of money after its currency sign.
func (s *scanner) amount(signSize int) {
	rest := s.ahead()[signSize:]
	digits := strings.TrimRight(rest[:len(rest)-len(strings.TrimLeft(rest, "0123456789.,"))], ".,")
	switch {
	case digits == "":
		s.pos += signSize
	case number(digits) == "0":
		s.emit("0", signSize+len(digits))
	default:
		s.emit("<amount>", signSize+len(digits))
	}
}

// joiner reads a mark that joins two words, as in invoice.paid, or else separates two clauses.
func (s *scanner) joiner(r rune) {
	rest := s.text[s.pos+1:]
	next, _ := utf8.DecodeRuneInString(rest)
	joins := unicode.IsLetter(next) || unicode.IsDigit(next)
	switch {
	case r == '-' && next == '>':
		s.emit("->", 2)
	case r == '.' && (!joins || unicode.IsUpper(next)) && !s.afterAbbreviation():
		s.emit(".", 1)
	case r != '.' && !joins:
		s.emit("-", 1)
	default:
		s.pos++
	}
}

func (s *scanner) afterAbbreviation() bool {
	if len(s.tokens) == 0 {
		return false
	}
	switch s.tokens[len(s.tokens)-1].word {
	case "g", "e", "mr", "ms", "mrs", "dr", "vs", "approx":
		return true
	case "inc", "ltd", "co", "corp":
		return s.pos+2 < len(s.text) && !isUpper(s.text[s.pos+2])
	}
	return false
}

func (s *scanner) colon() {
	rest := s.ahead()[1:]
	n := span(rest, "_+-")
	glued := s.pos > 0 && span(s.text[s.pos-1:s.pos], "") == 1
	if n > 0 && n < len(rest) && rest[n] == ':' && (!glued || span(rest[n+1:], "") == 0) {
		s.emit("<"+strings.ToLower(rest[:n])+">", n+2)
		return
	}
	s.emit(":", 1)
}

// handle reads #channel and @person, so that #failed-payments claims nothing.
func (s *scanner) handle(r rune) {
	rest := s.text[s.pos+1:]
	switch n := span(rest, "_-"); {
	case n == 0 || isDigit(rest[0]):
		s.pos++
	case r == '#':
		s.emit("<channel>", n+1)
	default:
		s.emit("<mention>", n+1)
	}
}

// angle reads Slack's <#C1|name>, <@U1> and <!here>, and skips the address in <address|label>.
func (s *scanner) angle() {
	inner, _, closed := strings.Cut(s.ahead()[1:], ">")
	switch {
	case !closed || inner == "":
		s.pos++
	case inner[0] == '#':
		s.emit("<channel>", len(inner)+2)
	case inner[0] == '@' || inner[0] == '!':
		s.emit("<mention>", len(inner)+2)
	case strings.HasPrefix(inner, "br"):
		s.emit("\n", len(inner)+2)
	case inner[0] == '/' || (len(inner) < 8 && span(inner, "") == len(inner)):
		s.pos += len(inner) + 2
	default:
		s.pos++
		if address, _, labelled := strings.Cut(inner, "|"); labelled && !strings.Contains(address, " ") {
			s.pos += len(address) + 1
		}
	}
}

// strikethrough skips struck-out text, which its writer has taken back.
func (s *scanner) strikethrough() {
	rest := strings.TrimLeft(s.ahead(), "~")
	s.pos += len(s.ahead()) - len(rest)
	line, _, _ := strings.Cut(rest, "\n")
	inner, _, closed := strings.Cut(line, "~")
	if closed && inner != "" && inner[0] != ' ' && !isDigit(inner[0]) && !strings.HasSuffix(inner, " ") {
		s.pos += len(rest) - len(strings.TrimLeft(rest[len(inner):], "~"))
	}
}

// title skips a quoted phrase that only names a piece of copy: the "Payment failed" email.
func (s *scanner) title(quoteSize int) {
	s.pos += quoteSize
	rest := s.ahead()
	end := strings.IndexAny(rest, "\"”\n")
	if end <= 0 || rest[end] == '\n' || rest[0] == ' ' {
		return
	}
	after := strings.TrimLeft(rest[end:], "\"” ")
	switch after[:span(after, "")] {
	case "email", "emails", "template", "banner", "page", "screen", "label", "copy", "wording", "subject", "button",
		"string", "filter", "tab", "column", "badge", "heading", "section", "macro":
		s.pos, s.inQuotes = s.pos+len(rest)-len(after), false
	}
}

func (s *scanner) checkbox() {
	switch rest := s.text[s.pos:]; {
	case strings.HasPrefix(rest, "[ ]"):
		s.emit("<unticked>", 3)
	case strings.HasPrefix(rest, "[x]"), strings.HasPrefix(rest, "[X]"):
		s.pos += 3
	default:
		s.pos++
		// A logger's name, as in [billing-worker], is no part of the sentence.
		name, _, closed := strings.Cut(s.ahead(), "] ")
		if closed && span(name, "-") == len(name) && (strings.HasSuffix(name, "-worker") || strings.HasSuffix(name, "-service") || strings.HasSuffix(name, "-bot")) {
			s.pos += len(name)
		}
	}
}

// escape reads a line break that was written out as \n.
func (s *scanner) escape() {
	if strings.HasPrefix(s.text[s.pos:], `\n`) {
		s.emit("\n", 2)
		return
	}
	s.pos++
}

func (s *scanner) entity() {
	switch rest := s.text[s.pos:]; {
	case strings.HasPrefix(rest, "&gt;"), strings.HasPrefix(rest, "&lt;"):
		s.pos += 4
	case strings.HasPrefix(rest, "&amp;"):
		s.emit("and", 5)
	default:
		s.emit("and", 1)
	}
}
