package userfile

import (
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// SlipFor returns the valid name that differs from name by no more than a slip of the hand, or "". It is stricter
// than Nearest, for where an unknown name is allowed and only a misspelt one is refused.
func SlipFor(name string, valid []string) string {
	nearest := Nearest(name, valid)
	if nearest == "" || slices.Contains(valid, name) {
		return ""
	}
	plain := strings.NewReplacer("_", "", "-", "", " ", "")
	a, b := plain.Replace(strings.ToLower(name)), plain.Replace(strings.ToLower(nearest))
	distance := levenshtein.ComputeDistance(a, b)
	swapped := distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b))))
	if distance <= min(2, (len(b)+4)/8) || swapped {
		return nearest
	}
	return ""
}
