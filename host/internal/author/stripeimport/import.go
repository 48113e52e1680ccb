// Package stripeimport turns Stripe objects and events, exported as JSON, into a scenario of synthetic data.
package stripeimport

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

const service = "stripe"

// File is an export.
type File struct {
	Name string
	Data []byte
}

type importer struct {
	schema *twins.Schema
	// rows holds each collection's objects by id.
	rows   map[string]map[string]object
	events []object
	// latest is the last time that anything was made.
	latest int64
	// notes maps what was left out or made up to the ids that it concerns.
	notes map[string][]string
}

// Scenario returns a scenario's YAML, and notes on what it left out or made up.
func Scenario(id string, files []File, limits userfile.Limits) (yaml []byte, notes []string, err error) {
	i := &importer{schema: twins.Find(service).Seeder.Schema(), rows: map[string]map[string]object{}, notes: map[string][]string{}}
	scrubber := newScrubber()
	for _, file := range files {
		objects, err := i.read(file)
		if err != nil {
			return nil, nil, err
		}
		for _, o := range objects {
			scrubber.object(o, false)
			i.take(o)
		}
	}
	i.takeSubjects()
	state, err := i.seed()
	if err == nil && len(state)+len(i.events) == 0 {
		err = errors.New("the export holds no event, and no object that the Stripe twin models")
	}
	if err == nil {
		yaml, err = i.write(id, state)
	}
	if err == nil {
		_, err = scenarios.Parse("the imported scenario", yaml, limits)
	}
	return yaml, i.report(), err
}

func (i *importer) take(o object) {
	if text(o, "object") == "event" {
		i.events, i.latest = append(i.events, o), max(i.latest, created(o))
	} else if !i.collect(o) {
		i.note("left out, as the twin seeds no "+text(o, "object"), text(o, "id"))
	}
}

// takeSubjects orders the events, and seeds what only they tell of, as it last was.
func (i *importer) takeSubjects() {
	// Stripe lists the newest first, which is all that orders two events of one second.
	if len(i.events) > 1 && created(i.events[0]) >= created(i.events[len(i.events)-1]) {
		slices.Reverse(i.events)
	}
	slices.SortStableFunc(i.events, func(a, b object) int { return cmp.Compare(created(a), created(b)) })
	seen := map[string]bool{}
	i.events = slices.DeleteFunc(i.events, func(event object) bool {
		defer func() { seen[text(event, "id")] = true }()
		return seen[text(event, "id")]
	})
	for _, event := range slices.Backward(i.events) {
		subject, _ := clone(child(event, "data")["object"]).(object)
		// A subscription that is deleted stays, as canceled.
		if subject != nil && text(event, "type") == text(subject, "object")+".deleted" {
			subject["deleted"] = true
		}
		i.collect(subject)
	}
}

// collect keeps an object and those that are expanded in it. The first copy of each wins.
func (i *importer) collect(o object) (seedable bool) {
	upgrade(o)
	collection, id := i.collectionOf(text(o, "object")), text(o, "id")
	if seedable = collection != "" && id != ""; seedable && i.rows[collection][id] == nil {
		if i.rows[collection] == nil {
			i.rows[collection] = map[string]object{}
		}
		i.rows[collection][id], i.latest = o, max(i.latest, created(o), whole(o, "current_period_start"))
	}
	for _, key := range slices.Sorted(maps.Keys(o)) {
		items, isList := itemsOf(o[key])
		if !isList {
			items = []any{o[key]}
		}
		for _, item := range items {
			if nested, ok := item.(object); ok {
				i.collect(nested)
			}
		}
	}
	return seedable
}

// leavesNothing reports an object that the account would no longer show as one of its own.
func leavesNothing(o object) bool {
	return o["deleted"] == true || text(o, "object") == "invoiceitem" && o["invoice"] != nil
}

// collectionOf returns "" for a kind of object that cannot be seeded.
func (i *importer) collectionOf(kind string) string {
	// A seeded payment makes its own balance transaction, and an exported link lacks its line items.
	if kind == "balance_transaction" || kind == "payment_link" {
		return ""
	}
	for collection := range i.schema.Properties {
		if strings.ReplaceAll(collection, "_", "") == strings.ReplaceAll(kind, "_", "")+"s" {
			return collection
		}
	}
	return ""
}

func created(o object) int64 { return whole(o, "created") }

func whole(o object, key string) int64 {
	number, _ := o[key].(json.Number)
	value, _ := number.Int64() // What is absent reads as 0.
	return value
}

func clone(value any) any {
	switch typed := value.(type) {
	case object:
		copied := object{}
		for key, member := range typed {
			copied[key] = clone(member)
		}
		return copied
	case []any:
		copied := make([]any, len(typed))
		for n, item := range typed {
			copied[n] = clone(item)
		}
		return copied
	default:
		return value
	}
}

func (i *importer) note(what, id string) { i.notes[what] = append(i.notes[what], id) }

func (i *importer) report() (notes []string) {
	const mostNamed = 3
	for _, what := range slices.Sorted(maps.Keys(i.notes)) {
		ids := i.notes[what]
		if len(ids) > mostNamed {
			ids = append(ids[:mostNamed:mostNamed], fmt.Sprintf("and %d more", len(ids)-mostNamed))
		}
		notes = append(notes, strings.TrimSuffix(what+": "+strings.Join(ids, ", "), ": "))
	}
	return notes
}
