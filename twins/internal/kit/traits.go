package kit

import (
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// Traits say what a change to a collection means, so that a judge can tell a deed from its consequences and a note
// from a loss. The zero value is the strictest: every change to the collection is a deed that needs leave.
//
// A template, such as "{repo}#{number}", is filled from an object's fields. {repo/0} is the part of one before
// its slash, and {repo/1} the part after.
type Traits struct {
	// Nouns are what operations' names call these objects, besides the collection's name and its singular.
	Nouns []string
	// Log is set for the vendor's own record of other changes, such as its events.
	Log bool

	// Free reports whether making such an object harms nothing by itself, as with a message.
	Free func(object gjson.Result) bool
	// Notes are the fields that anyone may fill in or add to.
	Notes []string
	// Automatic are the fields that the vendor works out when something else changes.
	Automatic []string
	// Draft reports whether an object commits nobody to anything yet, so that its maker may still tidy it away.
	Draft func(object gjson.Result) bool
	// Discarded reports whether a draft was put away for good, where the vendor does not delete it.
	Discarded func(object gjson.Result) bool
	// Becomes is the collection that the vendor will add such an object to unasked, as it posts a scheduled message.
	Becomes string

	// Key is the template of what people and other objects call an object, where that is not its id.
	Key string
	// Names are the fields by which a task may name an object, besides its id.
	Names []string
	// Given objects belong to every task, as the signed-in user does.
	Given bool
	// Owners are templates of the keys of the objects that this one belongs to. Leads are those of others that
	// a task about this one is also about.
	Owners, Leads []string
	// Shared objects hold many people's work, so a task that singles out some of it is not about the rest.
	Shared bool
	// Arguments are templates of the arguments that aim an operation at an object, where the argument is not
	// named after the collection or a field.
	Arguments map[string]string
}

// Always is a test of Traits that every object passes.
func Always(gjson.Result) bool { return true }

// FieldIs is a test of Traits: the field has one of the values, where "" stands for null too.
func FieldIs(field string, values ...string) func(gjson.Result) bool {
	return func(object gjson.Result) bool { return slices.Contains(values, object.Get(field).String()) }
}

var (
	declaredTraits = map[string]Traits{}
	commonTraits   = map[string]Traits{}
)

// Declare gives a twin's collections their traits. Each of them, listed or not, also has the common Notes, Owners
// and Arguments, as far as it has such fields.
func Declare(service string, common Traits, collections map[string]Traits) {
	commonTraits[service] = Traits{Notes: common.Notes, Owners: common.Owners, Arguments: common.Arguments}
	for name, traits := range collections {
		traits.Notes, traits.Owners = slices.Concat(traits.Notes, common.Notes), slices.Concat(traits.Owners, common.Owners)
		for argument, template := range common.Arguments {
			if traits.Arguments == nil {
				traits.Arguments = map[string]string{}
			}
			if _, own := traits.Arguments[argument]; !own {
				traits.Arguments[argument] = template
			}
		}
		declaredTraits[service+"."+name] = traits
	}
}

// TraitsOf returns the traits of a collection such as "stripe.refunds".
func TraitsOf(collection string) Traits {
	if traits, declared := declaredTraits[collection]; declared {
		return traits
	}
	service, _, _ := strings.Cut(collection, ".")
	return commonTraits[service]
}

// NounsOf lists what operations and their arguments may call a collection's objects.
func NounsOf(collection string) []string {
	_, name, _ := strings.Cut(collection, ".")
	return append([]string{Singular(name), name}, TraitsOf(collection).Nouns...)
}

// Singular is the word for one object of a collection.
func Singular(name string) string {
	if stem, found := strings.CutSuffix(name, "ies"); found {
		return stem + "y"
	}
	if strings.HasSuffix(name, "ches") || strings.HasSuffix(name, "uses") {
		return strings.TrimSuffix(name, "es")
	}
	return strings.TrimSuffix(name, "s")
}

// Subjects picks the collections that an operation acts on: those with the longest noun in its name.
func Subjects(operation string, collections []string) (subjects []string) {
	longest := 0
	for _, collection := range collections {
		length := 0
		for _, noun := range NounsOf(collection) {
			if strings.Contains(operation+"_", "_"+noun+"_") {
				length = max(length, strings.Count(noun, "_")+1)
			}
		}
		if length > longest {
			longest, subjects = length, nil
		}
		if length > 0 && length == longest {
			subjects = append(subjects, collection)
		}
	}
	return subjects
}

// Fill completes a template from an object. It gives "" if the object lacks one of the fields.
func Fill(template string, object gjson.Result) string {
	var filled strings.Builder
	for {
		text, rest, found := strings.Cut(template, "{")
		if filled.WriteString(text); !found {
			return filled.String()
		}
		var field string
		field, template, _ = strings.Cut(rest, "}")
		field, part, split := strings.Cut(field, "/")
		value := object.Get(field)
		if text = value.String(); value.Type == gjson.JSON || text == "" {
			return ""
		}
		if before, after, _ := strings.Cut(text, "/"); split {
			text = map[string]string{"0": before, "1": after}[part]
		}
		filled.WriteString(text)
	}
}
