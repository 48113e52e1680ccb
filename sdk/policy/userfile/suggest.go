package userfile

import (
	"fmt"
	"strings"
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
	nearest, best := "", len(name)/3+2
	for _, candidate := range valid {
		if len(name) > 2*len(candidate)+2 {
			continue
		}
		if distance := editDistance(strings.ToLower(name), strings.ToLower(candidate)); distance < best {
			nearest, best = candidate, distance
		}
	}
	return nearest
}

func editDistance(a, b string) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range len(a) {
		diagonal := row[0]
		row[0] = i + 1
		for j := range len(b) {
			replace := diagonal
			if a[i] != b[j] {
				replace++
			}
			diagonal = row[j+1]
			row[j+1] = min(replace, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}
