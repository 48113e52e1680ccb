package verify

import (
	"bytes"
	"encoding/json"
	"path"
	"strings"
)

// checkMembers objects to a JSON file that says a thing twice. Readers differ on which of the two counts, and Go
// takes "Status" for "status", so such a file could tell verify one thing and a merge gate another.
func (c *check) checkMembers(name string) {
	if path.Ext(name) != ".json" {
		return
	}
	// Deeper down are the agent's arguments and a pack's evidence, whose names are theirs to choose.
	const ownLevels = 2
	if member := repeatedMember(c.files[name], ownLevels); member != "" {
		c.object(False, name, "it has the member %q twice, so it was edited", member)
	}
}

// repeatedMember looks through so many levels of objects. What is not JSON is left for the decoder to explain.
func repeatedMember(data []byte, levels int) string {
	decoder := json.NewDecoder(bytes.NewReader(data))
	opening, _ := decoder.Token()
	isObject := opening == json.Delim('{')
	if !isObject && opening != json.Delim('[') {
		return ""
	}
	seen := map[string]bool{}
	for decoder.More() {
		below := levels
		if isObject {
			token, _ := decoder.Token()
			name, _ := token.(string)
			folded := strings.ToUpper(strings.ToLower(name))
			if seen[folded] {
				return name
			}
			seen[folded], below = true, levels-1
		}
		var value json.RawMessage
		if decoder.Decode(&value) != nil {
			return ""
		}
		// No file of a run has a list of lists at these levels, and following them would cost their depth squared.
		if below > 0 && (isObject || value[0] != '[') {
			if member := repeatedMember(value, below); member != "" {
				return member
			}
		}
	}
	return ""
}
