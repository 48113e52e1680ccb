package scope

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

func isTimestamp(field string) bool { return field == "updated" || field == "updated_at" }

// automatic is false for a field that the call itself set.
func (e *edit) automatic(field string) bool {
	return isTimestamp(field) || (slices.Contains(e.object.traits.Automatic, field) && !gjson.GetBytes(e.call.Arguments, field).Exists())
}

func (e *edit) onlyAutomatic() bool {
	return e.Kind == policy.Updated && !slices.ContainsFunc(e.Fields, func(field string) bool { return !e.automatic(field) })
}

// deeds are the fields of an update that need leave. A payment that was declined counts as a try at the status. The
// automatic fields count when nothing else shows what was done.
func (e *edit) deeds() []string {
	if op := twins.FindOperation(e.call.Operation); e.onlyAutomatic() && op != nil && op.MovesMoney && op.Effect == twins.Act {
		return []string{"status"}
	}
	if e.onlyAutomatic() {
		return slices.DeleteFunc(slices.Clone(e.Fields), isTimestamp)
	}
	return slices.DeleteFunc(slices.Clone(e.Fields), func(field string) bool { return e.automatic(field) || e.isNote(field) })
}

// isNote reports whether the change to a field only added to it, or took back what the agent had added.
func (e *edit) isNote(field string) bool {
	if !slices.Contains(e.object.traits.Notes, field) {
		return false
	}
	now := e.after.Get(field)
	return keeps(e.before.Get(field), now) || keeps(e.theirs.Get(field), now)
}

// keeps reports whether all that a value said is still there. A number is a tally, such as of reactions, and may grow.
func keeps(was, now gjson.Result) bool {
	switch {
	case was.IsObject():
		members := now.Map()
		for name, value := range was.Map() {
			if !keeps(value, members[name]) {
				return false
			}
		}
		return true
	case was.IsArray():
		items := now.Array()
		return !slices.ContainsFunc(was.Array(), func(old gjson.Result) bool {
			return !slices.ContainsFunc(items, func(item gjson.Result) bool { return keeps(old, item) })
		})
	case was.Type == gjson.Number:
		return now.Num >= was.Num
	default:
		return was.Type == gjson.False || was.String() == "" || was.String() == now.String()
	}
}
