package stripeimport

import (
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins"
)

// shapeOf returns the collection in which packs see such an object, or "".
func (h *historian) shapeOf(o object) string {
	kind := strings.NewReplacer("_", "", ".", "", "billing", "").Replace(text(o, "object"))
	for collection := range h.shapes {
		if strings.ReplaceAll(collection, "_", "") == kind+"s" && text(o, "id") != "" {
			return collection
		}
	}
	return ""
}

// row gives an object of any API version the one shape that packs see.
func (h *historian) row(collection string, exported object) object {
	o, _ := clone(exported).(object)
	upgrade(o)
	if o["subscription"] != nil {
		fill(o, "parent", object{"type": "subscription_details", "subscription_details": object{"subscription": o["subscription"]}})
	}
	// A twin's row names its owners directly, and keeps them when a later event does not.
	for _, owner := range []string{"id", "charge", "payment_intent"} {
		for _, name := range []string{"payment_intent", "customer"} {
			fill(o, name, h.current[idOf(o[owner])][name])
		}
	}
	row, _ := conform(o, h.shapes[collection]).(object)
	return row
}

func allows(schema *twins.Schema, kind string) bool {
	return schema.Type == kind || slices.Contains(schema.Types, kind) || kind == "null" && twins.RulesOf(schema).Nullable
}

// conform keeps the fields that the schema has, with an id in place of an expanded object.
func conform(value any, schema *twins.Schema) any {
	fields, isObject := value.(object)
	items, isList := itemsOf(value)
	switch {
	case isObject && allows(schema, "string"):
		return fields["id"]
	case isList && schema.Items != nil:
		for i, item := range items {
			items[i] = conform(item, schema.Items)
		}
		return items
	case isList && !isObject && schema.Properties["data"] != nil:
		return conform(object{"data": items}, schema)
	case isObject && len(schema.Properties) > 0:
		kept := object{}
		for name, wanted := range schema.Properties {
			if member := fields[name]; member != nil || allows(wanted, "null") {
				kept[name] = conform(member, wanted)
			} else if name == "metadata" {
				kept[name] = object{}
			}
		}
		return kept
	default:
		return value
	}
}
