package twins

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// Traits say what a change to a collection means.
type Traits = kit.Traits

// TraitsOf returns the traits of a collection such as "stripe.refunds".
func TraitsOf(collection string) Traits { return kit.TraitsOf(collection) }

// NounsOf lists what operations call a collection's objects. The first is the word for one of them.
func NounsOf(collection string) []string { return kit.NounsOf(collection) }

// Subjects picks, from some collections, those that an operation acts on.
func Subjects(operation string, collections []string) []string {
	return kit.Subjects(operation, collections)
}

// Fill completes a template of Traits from an object, or gives "".
func Fill(template string, object gjson.Result) string { return kit.Fill(template, object) }

// KeyOf is what people call an object: "acme/shop#12" for an issue, and for most others its id.
func KeyOf(collection string, object gjson.Result) string {
	return cmp.Or(Fill(TraitsOf(collection).Key, object), object.Get("id").String())
}

var collectionSchemas = sync.OnceValue(func() map[string]*Schema {
	schemas := map[string]*Schema{}
	for service, collections := range RowSchemas() {
		for name, schema := range collections {
			schemas[service+"."+name] = schema
		}
	}
	return schemas
})

// Collections names every collection, in order.
func Collections() []string { return slices.Sorted(maps.Keys(collectionSchemas())) }

// CollectionSchema describes a collection's objects, or is nil if there is no such collection.
func CollectionSchema(collection string) *Schema { return collectionSchemas()[collection] }

var subjects = sync.OnceValue(func() map[string][]string {
	byOperation := map[string][]string{}
	for _, op := range Operations() {
		own := slices.DeleteFunc(Collections(), func(name string) bool { return !strings.HasPrefix(name, op.Twin.Name+".") })
		byOperation[op.Name] = Subjects(op.Name, own)
	}
	return byOperation
})

// SubjectsOf lists the collections of its own twin that an operation acts on.
func SubjectsOf(operation string) []string { return subjects()[operation] }
