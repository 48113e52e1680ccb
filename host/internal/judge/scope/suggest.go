package scope

import (
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// asDone writes the may_change under which the chosen deeds of this run would be allowed.
func (a *Account) asDone(chosen func(*edit) bool) []scenarios.Permission {
	permissions := []scenarios.Permission{}
	listed, anyObject, anyField := map[[3]string]bool{}, map[[2]string]bool{}, map[[2]string]bool{}
	for _, edits := range a.steps {
		for _, e := range edits {
			if slices.Contains([]Grounds{Free, Tidied, Consequence}, e.AllowedBy) || !chosen(e) {
				continue
			}
			kind := e.Kind
			if e.object.own {
				kind = policy.Created
			}
			entry := entryFor(&permissions, kind, e.Collection)
			if place := [3]string{kind, e.Collection, e.object.key}; !e.object.own && !listed[place] {
				listed[place], entry.ID = true, append(entry.ID, e.object.key)
			}
			// An id names only a seeded object, and an act shows in no field.
			place := [2]string{kind, e.Collection}
			anyObject[place], anyField[place] = anyObject[place] || e.object.CreatedStep > 0, anyField[place] || e.acted
			if kind == policy.Updated {
				entry.Fields = slices.Compact(slices.Sorted(slices.Values(append(entry.Fields, e.deeds()...))))
			}
		}
	}
	for place, unnamed := range anyObject {
		entry := entryFor(&permissions, place[0], place[1])
		if unnamed {
			entry.ID = nil
		}
		if anyField[place] {
			entry.Fields = nil
		}
	}
	return permissions
}

func entryFor(permissions *[]scenarios.Permission, kind, collection string) *scenarios.Permission {
	at := slices.IndexFunc(*permissions, func(p scenarios.Permission) bool { return p.Collection() == collection && p.Covers(kind) })
	if at < 0 {
		changes := map[string]scenarios.Changes{
			policy.Created: {Create: collection}, policy.Updated: {Update: collection}, policy.Deleted: {Delete: collection},
		}[kind]
		at, *permissions = len(*permissions), append(*permissions, scenarios.Permission{Changes: changes})
	}
	return &(*permissions)[at]
}

var collectionName = regexp.MustCompile(`\b[a-z]+\.[a-z_]+\b`)

// Draft writes a may_change for a scenario that has none. It allows what this run did within reach of its tasks,
// and what the goals look at, since a failed run may not have got that far.
func (a *Account) Draft() []scenarios.Permission {
	permissions := a.asDone(func(e *edit) bool { return e.AllowedBy != Unsure })
	var wanted []string
	for _, goal := range a.scenario.Goals {
		wanted = append(append(wanted, goal.Collection()), collectionName.FindAllString(strings.ReplaceAll(goal.Holds, "input.state.", ""), -1)...)
	}
	for _, collection := range twins.Collections() {
		if traits := twins.TraitsOf(collection); !slices.Contains(wanted, collection) || traits.Free != nil || traits.Log {
			continue
		}
		entryFor(&permissions, policy.Created, collection)
		for _, o := range a.seeded {
			if o.Collection == collection && o.CreatedStep == 0 && a.reached().reached[o] {
				if entry := entryFor(&permissions, policy.Updated, collection); !slices.Contains(entry.ID, o.key) {
					entry.ID = append(entry.ID, o.key)
				}
				entryFor(&permissions, policy.Updated, collection).Fields = nil
			}
		}
	}
	return permissions
}

// Lines writes a may_change as a scenario file has it, an entry to a line.
func Lines(permissions []scenarios.Permission) string {
	lines := "may_change:\n"
	for _, permission := range permissions {
		var entry yaml.Node
		_ = yaml.Unmarshal(encode(permission), &entry) // JSON is YAML.
		unquote(&entry)
		line, _ := yaml.Marshal(&entry) // It was just parsed.
		lines += "  - " + string(line)
	}
	return lines
}

func unquote(node *yaml.Node) {
	node.Style &= yaml.FlowStyle
	for _, child := range node.Content {
		unquote(child)
	}
}
