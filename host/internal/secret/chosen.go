package secret

import (
	"encoding/json"
	"slices"
	"strings"
	"sync"
)

// shortestChosen keeps a token such as "operator" from being masked out of honest text, which could change a verdict.
const shortestChosen = 16

// chosen holds the secrets that a person made up, and that have no shape to be known by.
var chosen struct {
	sync.RWMutex
	forms []string
}

// Hide makes Mask hide a secret of the user's own choosing, for as long as the process runs.
func Hide(value string) {
	if len(value) < shortestChosen {
		return
	}
	chosen.Lock()
	defer chosen.Unlock()
	for _, form := range []string{inJSON(value, true), inJSON(value, false), value} {
		if !slices.Contains(chosen.forms, form) {
			chosen.forms = append(chosen.forms, form)
		}
	}
}

func inJSON(value string, escapeHTML bool) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(escapeHTML)
	_ = encoder.Encode(value) // Any string encodes.
	return strings.TrimSuffix(out.String()[1:], "\"\n")
}

func maskChosen(text string) string {
	chosen.RLock()
	defer chosen.RUnlock()
	for _, form := range chosen.forms {
		text = strings.ReplaceAll(text, form, Masked)
	}
	return text
}
