package userfile

import (
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns the end of an error message about an unknown name: the nearest valid one, or else the
// valid ones if they are few.
func Suggest(name string, valid []string) string {
	const fewEnoughToList = 20
	if nearest := Nearest(name, valid); nearest != "" {
		return fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	if len(valid) == 0 || len(valid) > fewEnoughToList {
		return ""
	}
	return " (valid: " + strings.Join(valid, ", ") + ")"
}

// Nearest returns the valid name that name is most likely a slip for, or "".
func Nearest(name string, valid []string) string {
	// Stripe's own word for a read is nearer to "delete" than to "get".
	name = strings.Replace(name, "_retrieve_", "_get_", 1)
	nearest, best := "", len(name)/3+2
	for _, candidate := range valid {
		if len(name) > 2*len(candidate)+2 {
			continue
		}
		if distance := levenshtein.ComputeDistance(strings.ToLower(name), strings.ToLower(candidate)); distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest
}
