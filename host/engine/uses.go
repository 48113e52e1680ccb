package engine

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/sdk/policy"
)

// outline is an input with every collection and no content.
var outline = sync.OnceValue(func() *part {
	empty, _ := NewInput(&policy.Input{}) // It has nothing to refuse.
	return empty.root
})

// checkUses refuses Rego that names a part of the input that cannot exist. To OPA that is merely undefined: the
// rule would pass every agent, and the goal would fail every one.
func checkUses(modules []module, services []string) error {
	var problems rego.Problems
	for _, m := range modules {
		compiled, isRemote := m.(*remote)
		if !isRemote {
			continue
		}
		for _, use := range compiled.uses {
			if message := missing(view{outline(), settingsPart(nil), services}.pick(everything), use.Path); message != "" {
				problems = append(problems, userfile.Error{File: use.File, Line: use.Line, Message: message})
			}
		}
	}
	if len(problems) == 0 {
		return nil
	}
	return slices.Compact(problems)
}

// missing says where a path leaves the input, if it does so above the leaves.
func missing(at *part, path []string) string {
	for depth, name := range path {
		if at.members == nil {
			break
		}
		names := make([]string, len(at.members))
		for i, member := range at.members {
			names[i] = member.name
		}
		found := slices.Index(names, name)
		if found >= 0 {
			at = at.members[found]
			continue
		}
		hint := userfile.Suggest(name, names)
		if depth == 1 && collections()[name] != nil {
			hint = fmt.Sprintf("; add %s to service_twins", name)
		}
		return fmt.Sprintf("%s has no field %q%s", strings.Join(append([]string{"input"}, path[:depth]...), "."), name, hint)
	}
	return ""
}
