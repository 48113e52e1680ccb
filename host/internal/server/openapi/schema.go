package openapi

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/twincheck/twincheck/twins"
)

// schema is OpenAPI 3.0's dialect of JSON Schema.
type schema struct {
	Ref         string             `json:"$ref,omitempty"`
	Type        string             `json:"type,omitempty"`
	Description string             `json:"description,omitempty"`
	Nullable    bool               `json:"nullable,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Values      *schema            `json:"additionalProperties,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
}

// convert puts each large object among the components, once, since replies repeat the same few.
func (d *document) convert(from *twins.Schema, name string) *schema {
	const fewProperties = 4
	if from == nil {
		return nil
	}
	to := &schema{
		Type: from.Type, Description: from.Description, Nullable: from.Nullable || from.Type == "", Enum: from.Enum, Required: from.Required,
		Values: d.convert(from.Values, name), Items: d.convert(from.Items, name), Properties: map[string]*schema{},
	}
	for _, property := range slices.Sorted(maps.Keys(from.Properties)) {
		to.Properties[property] = d.convert(from.Properties[property], property)
	}
	for _, option := range from.AnyOf {
		to.AnyOf = append(to.AnyOf, d.convert(option, name))
	}
	if len(to.Properties) <= fewProperties {
		return to
	}
	encoded, _ := json.Marshal(to) // A schema always encodes.
	sum := sha256.Sum256(encoded)
	suffix := fmt.Sprintf("_%x", sum[:4])
	for known := range d.Components.Schemas {
		if len(known) > len(suffix) && known[len(known)-len(suffix):] == suffix {
			return &schema{Ref: "#/components/schemas/" + known}
		}
	}
	d.Components.Schemas[name+suffix] = to
	return &schema{Ref: "#/components/schemas/" + name + suffix}
}
