package openapi

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/twincheck/twincheck/twins"
)

// convert writes a schema in OpenAPI 3.0's dialect.
func (d *document) convert(from *twins.Schema, name string) *twins.Schema {
	return d.share(twins.Publish(from, func(part *twins.Schema, rules twins.Rules) {
		if rules.Nullable || part.Type == "" {
			part.Extra = map[string]any{"nullable": true}
		}
	}), name)
}

// share puts each large object among the components, once, since replies repeat the same few.
func (d *document) share(to *twins.Schema, name string) *twins.Schema {
	const fewProperties = 4
	if to == nil {
		return nil
	}
	to.AdditionalProperties, to.Items = d.share(to.AdditionalProperties, name), d.share(to.Items, name)
	for _, property := range slices.Sorted(maps.Keys(to.Properties)) {
		to.Properties[property] = d.share(to.Properties[property], property)
	}
	for i, option := range to.AnyOf {
		to.AnyOf[i] = d.share(option, name)
	}
	if len(to.Properties) <= fewProperties {
		return to
	}
	encoded, _ := json.Marshal(to) // A schema always encodes.
	sum := sha256.Sum256(encoded)
	suffix := fmt.Sprintf("_%x", sum[:4])
	for known := range d.Components.Schemas {
		if len(known) > len(suffix) && known[len(known)-len(suffix):] == suffix {
			return &twins.Schema{Ref: "#/components/schemas/" + known}
		}
	}
	d.Components.Schemas[name+suffix] = to
	return &twins.Schema{Ref: "#/components/schemas/" + name + suffix}
}
