package verify

import (
	"path"
	"strings"

	"github.com/tidwall/gjson"
)

// checkMembers objects to a JSON file that says a thing twice. Readers differ on which of the two counts, and Go
// takes "Status" for "status", so such a file could tell verify one thing and a merge gate another.
func (c *check) checkMembers(name string) {
	if path.Ext(name) != ".json" {
		return
	}
	// Deeper down are the agent's arguments and a pack's evidence, whose names are theirs to choose.
	const ownLevels = 2
	if member := repeatedMember(gjson.ParseBytes(c.files[name]), ownLevels); member != "" {
		c.object(False, name, "it has the member %q twice, so it was edited", member)
	}
}

// repeatedMember looks through so many levels of objects. What is not JSON is left for the decoder to explain.
func repeatedMember(parent gjson.Result, levels int) string {
	if parent.Type != gjson.JSON {
		return ""
	}
	isObject, seen := parent.IsObject(), map[string]bool{}
	for name, value := range parent.ForEach {
		below := levels
		if isObject {
			folded := strings.ToUpper(strings.ToLower(name.Str))
			if seen[folded] {
				return name.Str
			}
			seen[folded], below = true, levels-1
		}
		// No file of a run has a list of lists at these levels, and following them would cost their depth squared.
		if below > 0 && (isObject || !value.IsArray()) {
			if member := repeatedMember(value, below); member != "" {
				return member
			}
		}
	}
	return ""
}
