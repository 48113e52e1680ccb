package prose

import (
	"fmt"
	"strings"
)

// ShellCommand quotes each word that a POSIX shell would otherwise change.
func ShellCommand(words ...any) string {
	quoted := make([]string, len(words))
	for i, word := range words {
		text := fmt.Sprint(word)
		if text == "" || strings.ContainsFunc(text, isSpecial) {
			text = "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
		}
		quoted[i] = text
	}
	return strings.Join(quoted, " ")
}

func isSpecial(r rune) bool {
	plain := r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || strings.ContainsRune("-_./:@=+,", r)
	return !plain
}
