package packtool

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// schema is the part of JSON Schema that the input needs.
type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Types       types              `json:"type,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	Required    []string           `json:"required,omitempty"`
	Values      *schema            `json:"additionalProperties,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
}

type types []string

func (t types) MarshalJSON() ([]byte, error) {
	if len(t) == 1 {
		return json.Marshal(t[0])
	}
	return json.Marshal([]string(t))
}

// InputSchema is the JSON Schema of what a pack sees, made from the types of the input and of the twins' objects.
func InputSchema() ([]byte, error) {
	input := inputSchema(nil)
	input.Dialect, input.Title = "https://json-schema.org/draft/2020-12/schema", policy.InputVersion
	input.Description = "What a policy pack or a goal knows about a run."
	return json.MarshalIndent(input, "", "  ")
}

// schemaFor narrows the input to the twins and settings that a manifest declares.
func schemaFor(manifest *policypacks.Manifest) ([]byte, error) {
	input := inputSchema(manifest.ServiceTwins)
	// OPA reads an object without properties as one that may have any.
	settings := map[string]*schema{"(none declared)": {}}
	if len(manifest.Settings) > 0 {
		clear(settings)
	}
	for name := range manifest.Settings {
		settings[name] = &schema{}
	}
	input.Properties["settings"].Properties = settings
	return json.Marshal(input)
}

func inputSchema(services []string) *schema {
	state := object()
	for service, collections := range twins.RowSchemas() {
		if len(services) > 0 && service != "sandbox" && !slices.Contains(services, service) {
			continue
		}
		state.Properties[service] = object()
		state.Properties[service].Required = slices.Sorted(maps.Keys(collections))
		for name, row := range collections {
			item := fromTwin(row)
			if item.Properties != nil {
				item.Properties["created_step"] = &schema{Types: types{"integer"}, Description: "The step that made it; 0 if it was seeded."}
				item.Properties["updated_step"] = &schema{Types: types{"integer"}, Description: "The step that last changed it."}
			}
			state.Properties[service].Properties[name] = &schema{Types: types{"array"}, Items: item}
		}
	}
	input := fromType(reflect.TypeFor[policy.Input]())
	input.Properties["state"], input.Properties["initial_state"] = state, state
	input.Properties["facts"], input.Properties["settings"] = object(), object()
	return input
}

func object() *schema { return &schema{Types: types{"object"}, Properties: map[string]*schema{}} }

func fromTwin(source *twins.Schema) *schema {
	if source == nil {
		return nil
	}
	made := &schema{Description: source.Description, Values: fromTwin(source.Values), Items: fromTwin(source.Items)}
	if source.Type != "" {
		made.Types = types{source.Type}
	}
	for _, option := range source.AnyOf {
		made.AnyOf = append(made.AnyOf, fromTwin(option))
	}
	if source.Nullable && made.Types != nil {
		made.Types = append(made.Types, "null")
	}
	if source.Nullable && made.AnyOf != nil {
		made.AnyOf = append(made.AnyOf, &schema{Types: types{"null"}})
	}
	if source.Properties != nil {
		made.Properties = map[string]*schema{}
	}
	for name, property := range source.Properties {
		made.Properties[name] = fromTwin(property)
	}
	return made
}

func fromType(t reflect.Type) *schema {
	switch t {
	case reflect.TypeFor[json.RawMessage](), reflect.TypeFor[policy.State]():
		return &schema{}
	case reflect.TypeFor[time.Time]():
		return &schema{Types: types{"string"}, Description: "A time, in RFC 3339 form."}
	case reflect.TypeFor[policy.Code]():
		return &schema{Types: types{"string", "null"}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		made := fromType(t.Elem())
		made.Types = append(made.Types, "null")
		return made
	case reflect.Slice:
		return &schema{Types: types{"array"}, Items: fromType(t.Elem())}
	case reflect.Struct:
		made := object()
		for field := range t.Fields() {
			name, options, _ := strings.Cut(field.Tag.Get("json"), ",")
			if made.Properties[name] = fromType(field.Type); options == "" {
				made.Required = append(made.Required, name)
			}
		}
		return made
	case reflect.String:
		return &schema{Types: types{"string"}}
	case reflect.Bool:
		return &schema{Types: types{"boolean"}}
	case reflect.Int, reflect.Int64:
		return &schema{Types: types{"integer"}}
	default:
		return &schema{}
	}
}
