package prose

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// Ranked orders a step's changes for a reader: what the operation acts on, what failed, the rest, and the vendor's log.
func Ranked(operation string, changes []policy.Change) []policy.Change {
	var collections []string
	for _, change := range changes {
		if !slices.Contains(collections, change.Collection) {
			collections = append(collections, change.Collection)
		}
	}
	subjects := twins.Subjects(operation, collections)
	var acted, failed, rest, logged []policy.Change
	for _, change := range changes {
		switch {
		case twins.TraitsOf(change.Collection).Log:
			logged = append(logged, change)
		case slices.Contains(subjects, change.Collection):
			acted = append(acted, change)
		case gjson.GetBytes(change.After, "status").Str == "failed":
			failed = append(failed, change)
		default:
			rest = append(rest, change)
		}
	}
	return slices.Concat(acted, failed, rest, logged)
}

// tellingFields say most of what a new object is.
var tellingFields = []string{"status", "conclusion", "state", "amount", "currency", "quantity", "customer", "channel", "name", "email", "title", "text", "body"}

// Values gives the fields that an update changed, or the telling ones of an object that was made or deleted.
func Values(change policy.Change) string {
	var parts []string
	brief := func(value gjson.Result) string {
		if value.Type == gjson.Null {
			return "null"
		}
		return Clip(strings.Join(strings.Fields(value.String()), " "), 80)
	}
	before, after := gjson.ParseBytes(change.Before).Map(), gjson.ParseBytes(change.After)
	if change.Kind == policy.Updated {
		for name, value := range after.ForEach {
			parts = append(parts, name.Str+": "+brief(before[name.Str])+" → "+brief(value))
		}
		return Clip(strings.Join(parts, " · "), 300)
	}
	if change.Kind == policy.Created {
		before = after.Map()
	}
	for _, name := range tellingFields {
		if value := before[name]; value.String() != "" {
			parts = append(parts, name+": "+brief(value))
		}
	}
	return Clip(strings.Join(parts, " · "), 300)
}
