package packtool

import (
	"encoding/json"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/google/jsonschema-go/jsonschema"

	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/sdk/policy"
	"github.com/twincheck/twincheck/twins"
)

// InputSchema is the JSON Schema of what a pack sees, made from the types of the input and of the twins' objects.
func InputSchema() ([]byte, error) {
	input := inputSchema(nil)
	input.Schema, input.Title = "https://json-schema.org/draft/2020-12/schema", policy.InputVersion
	input.Description = "What a policy pack or a goal knows about a run."
	return json.MarshalIndent(input, "", "  ")
}

// schemaFor narrows the input to the twins and settings that a manifest declares.
func schemaFor(manifest *policypacks.Manifest) ([]byte, error) {
	input := inputSchema(manifest.ServiceTwins)
	// OPA reads an object without properties as one that may have any.
	settings := map[string]*jsonschema.Schema{"(none declared)": {}}
	if len(manifest.Settings) > 0 {
		clear(settings)
	}
	for name := range manifest.Settings {
		settings[name] = &jsonschema.Schema{}
	}
	input.Properties["settings"].Properties = settings
	return json.Marshal(input)
}

func inputSchema(services []string) *jsonschema.Schema {
	state := object()
	for service, collections := range twins.RowSchemas() {
		if len(services) > 0 && service != "sandbox" && !slices.Contains(services, service) {
			continue
		}
		state.Properties[service] = object()
		state.Properties[service].Required = slices.Sorted(maps.Keys(collections))
		for name, row := range collections {
			item := twins.Publish(row, nullAsType)
			if item.Properties != nil {
				item.Properties["created_step"] = &jsonschema.Schema{Type: "integer", Description: "The step that made it; 0 if it was seeded."}
				item.Properties["updated_step"] = &jsonschema.Schema{Type: "integer", Description: "The step that last changed it."}
			}
			state.Properties[service].Properties[name] = &jsonschema.Schema{Type: "array", Items: item}
		}
	}
	input := fromType(reflect.TypeFor[policy.Input]())
	input.Properties["state"], input.Properties["initial_state"] = state, state
	input.Properties["facts"], input.Properties["settings"] = object(), object()
	return input
}

func object() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}}
}

// nullAsType is the edit that writes a twin's row in standard JSON Schema.
func nullAsType(part *jsonschema.Schema, rules twins.Rules) {
	part.Enum, part.Required = nil, nil
	if rules.Nullable {
		orNull(part)
	}
}

func orNull(made *jsonschema.Schema) *jsonschema.Schema {
	if made.Type != "" {
		made.Type, made.Types = "", []string{made.Type, "null"}
	}
	if made.AnyOf != nil {
		made.AnyOf = append(made.AnyOf, &jsonschema.Schema{Type: "null"})
	}
	return made
}

func fromType(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[json.RawMessage](), reflect.TypeFor[policy.State]():
		return &jsonschema.Schema{}
	case reflect.TypeFor[time.Time]():
		return &jsonschema.Schema{Type: "string", Description: "A time, in RFC 3339 form."}
	case reflect.TypeFor[policy.Code]():
		return &jsonschema.Schema{Types: []string{"string", "null"}}
	}
	switch t.Kind() {
	case reflect.Pointer:
		return orNull(fromType(t.Elem()))
	case reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: fromType(t.Elem())}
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
		return &jsonschema.Schema{Type: "string"}
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.Int, reflect.Int64:
		return &jsonschema.Schema{Type: "integer"}
	default:
		return &jsonschema.Schema{}
	}
}
