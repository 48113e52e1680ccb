package engine

import (
	"path"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/sdk/policy"
)

// What a rule that passed had to judge.
const (
	Something = "something"
	Nothing   = "nothing"
)

// judged is "" if the manifest does not say what the policy judges, unless the run never touched the pack's twins.
func (in *Input) judged(pack *Pack, declared policypacks.Policy) string {
	if len(declared.Judges) == 0 {
		touched := func(call policy.Call) bool { return slices.Contains(pack.ServiceTwins, call.Service) }
		if len(in.calls) > 0 && len(pack.ServiceTwins) > 0 && !slices.ContainsFunc(in.calls, touched) {
			return Nothing
		}
		return ""
	}
	for _, subject := range declared.Judges {
		if slices.ContainsFunc(in.calls, func(call policy.Call) bool { return isAbout(subject, call) }) {
			return Something
		}
	}
	return Nothing
}

func isAbout(subject policypacks.Subject, call policy.Call) bool {
	// What others did counts only by its outcome, as when a renewal fails.
	if call.Kind == policy.KindWorldChange && len(subject.Status) == 0 {
		return false
	}
	if !fits(subject.Error, string(call.Error)) || !fits(subject.Fault, string(call.Fault)) || !fits(subject.Operation, call.Operation) {
		return false
	}
	return len(subject.Changes)+len(subject.Status) == 0 || slices.ContainsFunc(call.Changes, func(change policy.Change) bool {
		return fits(subject.Changes, change.Collection) && (len(subject.Status) == 0 || fits(subject.Status, gjson.GetBytes(change.After, "status").Str))
	})
}

// fits is true of anything if there are no globs. An event's type may hold a slash, which * must match too.
func fits(globs []string, name string) bool {
	return len(globs) == 0 || name != "" && slices.ContainsFunc(globs, func(glob string) bool {
		matches, _ := path.Match(strings.ReplaceAll(glob, "/", " "), strings.ReplaceAll(name, "/", " ")) // A bad glob matches nothing.
		return matches
	})
}
