package prose

import (
	"fmt"
	"regexp"
	"strings"
	"unicode"
)

// ShellCommand quotes each word that a POSIX shell would otherwise change. Lines leaves the result as it is, so it
// can be shown and pasted.
func ShellCommand(words ...any) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		if quoted[i] = fmt.Sprint(word); quoted[i] == "" || strings.ContainsFunc(quoted[i], isSpecial) {
			quoted[i] = quote(quoted[i])
		}
	}
	return strings.Join(quoted, " ")
}

// runnerCommand is where a CI runner would see the start of a command of its own.
var runnerCommand = regexp.MustCompile(`(\n\s*:)(:)|(##)(\[)`)

func quote(word string) string {
	var out strings.Builder
	for _, r := range word {
		switch {
		case r == '\'':
			out.WriteString(`'\''`)
		case isHidden(r):
			out.WriteString(`'"$(printf '`)
			for _, b := range []byte(string(r)) {
				fmt.Fprintf(&out, `\%03o`, b)
			}
			out.WriteString(`')"'`)
		default:
			out.WriteRune(r)
		}
	}
	return "'" + runnerCommand.ReplaceAllString(out.String(), "$1$3''$2$4") + "'"
}

func isSpecial(r rune) bool {
	plain := r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || strings.ContainsRune("-_./:@=+,", r)
	return !plain
}

func isHidden(r rune) bool {
	return r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r))
}

// Lines is Plain for text that keeps its shape: line breaks, tabs and spaces stay.
func Lines(text string) string {
	return strings.Map(func(r rune) rune {
		if isHidden(r) {
			return '�'
		}
		return r
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
