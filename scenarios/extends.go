package scenarios

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

const longestChain = 16

// inherit lays a document over the one that it extends.
func inherit(document *userfile.Value, limits userfile.Limits, onDisk bool, chain []string) (*userfile.Value, error) {
	extends := document.Get("extends")
	if extends == nil {
		return document, nil
	}
	chain = append(chain, filepath.Clean(document.File))
	path := extends.Text
	if !filepath.IsAbs(path) {
		path = filepath.Join(filepath.Dir(document.File), path)
	}

	var base *userfile.Value
	var err error
	world, isWorld := worldFile(extends.Text)
	switch file, builtin := builtinFile(extends.Text); {
	case isWorld:
		base, err = builtinDocument(world)
	case builtin:
		if base, err = builtinDocument(file); err == nil && base.Get("runners") == nil {
			base = base.With("runners", base.Get("id"))
		}
	case !onDisk || !isYAML(path):
		return nil, extends.Errorf("extends: no built-in scenario is called %q%s", extends.Text, userfile.Suggest(extends.Text, builtinNames()))
	case len(chain) > longestChain && !slices.Contains(chain, path):
		return nil, extends.Errorf("extends goes through more than %d files", longestChain)
	case slices.Contains(chain, path):
		return nil, extends.Errorf("extends goes in a circle: %s", strings.Join(append(chain, path), " > "))
	default:
		base, err = readDocument(path, limits)
	}
	if err != nil {
		return nil, extends.Errorf("extends: %v", err)
	}
	if base, err = inherit(base, limits, onDisk, chain); err != nil {
		return nil, err
	}
	// What the base's runners raise says nothing about the changed scenario.
	base = base.With("expect", nil).With("harmless", nil)
	// A scope fits one job, and would fail an agent that does another.
	if document.Get("events") != nil || document.Get("goals") != nil {
		base = base.With("may_change", nil).With("must_not", nil)
	}
	return overlay(base, document.With("extends", nil), false), nil
}

// overlay merges objects key by key; null removes a key. Lists are replaced, except that seeded objects
// merge with the base's of the same id and are otherwise added.
func overlay(base, over *userfile.Value, seeded bool) *userfile.Value {
	switch {
	case over.Kind == userfile.Null:
		return nil
	case base != nil && base.Kind == userfile.Object && over.Kind == userfile.Object:
		return overlayObject(base, over, seeded)
	case base != nil && seeded && len(over.Items) > 0 && identityOf(over.Items[0]) != "":
		merged := *over
		merged.Items = slices.Clone(base.Items)
		positions := map[string]int{}
		for i, item := range base.Items {
			positions[identityOf(item)] = i
		}
		for _, item := range over.Items {
			if at, known := positions[identityOf(item)]; known && identityOf(item) != "" {
				merged.Items[at] = overlay(base.Items[at], item, true)
			} else {
				merged.Items = append(merged.Items, item)
			}
		}
		return &merged
	default:
		return over
	}
}

func overlayObject(base, over *userfile.Value, seeded bool) *userfile.Value {
	members := slices.Clone(base.Members)
	positions := make(map[string]int, len(members))
	for i, member := range members {
		positions[member.Key] = i
	}
	for _, member := range over.Members {
		at, known := positions[member.Key]
		if !known {
			at, members = len(members), append(members, userfile.Member{Key: member.Key})
		}
		members[at].Line, members[at].Value = member.Value.Line, overlay(members[at].Value, member.Value, seeded || member.Key == "initial_state")
	}
	members = slices.DeleteFunc(members, func(member userfile.Member) bool { return member.Value == nil })
	return &userfile.Value{File: over.File, Line: over.Line, Kind: userfile.Object, Members: members}
}

func identityOf(object *userfile.Value) string {
	for _, keys := range [][2]string{{"id", "id"}, {"repo", "number"}, {"owner", "name"}, {"repo", "name"}} {
		if first, second := object.Get(keys[0]), object.Get(keys[1]); first != nil && second != nil {
			return first.Text + " " + second.Text
		}
	}
	return ""
}
