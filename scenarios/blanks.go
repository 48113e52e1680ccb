package scenarios

import (
	"slices"

	"github.com/twincheck/twincheck/host/userfile"
)

// checkBlanks refuses a key with no value where leaving it out may check less, as with at_most. A null that removes
// what a base has is gone by now, and one further in, as under where, is a value.
func checkBlanks(document *userfile.Value) error {
	keys := slices.Concat(
		only(document.Members, "may_change", "afterwards"), only(keysOfEntries(document.Get("faults")), "required", "times"),
		keysOfEntries(document.Get("goals")), keysOfEntries(document.Get("may_change")), keysOfEntries(document.Get("must_not")),
	)
	for _, key := range keys {
		if value := key.Value; value.Kind == userfile.Null || value.Kind == userfile.String && value.Text == "" {
			cure := "give it a value"
			if key.Key == "may_change" {
				cure = "write [] to allow no change"
			}
			return &userfile.Error{File: value.File, Line: key.Line, Message: key.Key + " is blank, so it has no effect; " + cure + ", or leave the key out"}
		}
	}
	return nil
}

// keysOfEntries takes a list, or one entry that stands for a list.
func keysOfEntries(list *userfile.Value) []userfile.Member {
	if list == nil {
		return nil
	}
	keys := slices.Clone(list.Members)
	for _, entry := range list.Items {
		keys = append(keys, entry.Members...)
	}
	return keys
}

func only(keys []userfile.Member, names ...string) []userfile.Member {
	return slices.DeleteFunc(slices.Clone(keys), func(key userfile.Member) bool { return !slices.Contains(names, key.Key) })
}
