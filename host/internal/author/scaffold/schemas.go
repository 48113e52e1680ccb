package scaffold

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/twincheck/twincheck/host/internal/author/packtool"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Schemas returns the JSON Schemas of the files that people write, by file name. They are made from the types that
// read those files, and are for editors: the loaders check more, and have the last word.
func Schemas() (map[string][]byte, error) {
	manifest, manifestErr := encode("twincheck pack manifest", manifestSchema())
	scenario, scenarioErr := encode("twincheck scenario", scenarioSchema())
	input, inputErr := packtool.InputSchema()
	return map[string][]byte{
		"manifest.schema.json": append(manifest, '\n'), "scenario.schema.json": append(scenario, '\n'), "input.schema.json": append(input, '\n'),
	}, errors.Join(manifestErr, scenarioErr, inputErr)
}

type schema struct {
	Dialect     string             `json:"$schema,omitempty"`
	Title       string             `json:"title,omitempty"`
	Description string             `json:"description,omitempty"`
	Type        string             `json:"type,omitempty"`
	Enum        []string           `json:"enum,omitempty"`
	Required    []string           `json:"required,omitempty"`
	AnyOf       []*schema          `json:"anyOf,omitempty"`
	Items       *schema            `json:"items,omitempty"`
	Properties  map[string]*schema `json:"properties,omitempty"`
	// Others is a schema for the other keys, or false.
	Others any `json:"additionalProperties,omitempty"`
}

func encode(title string, root *schema) ([]byte, error) {
	// Draft 7 is the newest that YAML editors support in full.
	root.Dialect, root.Title = "http://json-schema.org/draft-07/schema#", title
	return json.MarshalIndent(root, "", "  ")
}

func either(options ...*schema) *schema { return &schema{AnyOf: options} }

func text() *schema { return &schema{Type: "string"} }

func textOrNumber() *schema { return either(text(), &schema{Type: "number"}) }

func closed() *schema {
	return &schema{Type: "object", Properties: map[string]*schema{}, Others: false}
}

func manifestSchema() *schema {
	root := fromType(reflect.TypeFor[policypacks.Manifest]())
	root.Properties["version"] = textOrNumber()
	for _, option := range root.Properties["service_twins"].AnyOf {
		if option.Items != nil {
			option = option.Items
		}
		for _, twin := range twins.All() {
			option.Enum = append(option.Enum, twin.Name)
		}
	}
	return describe(root, manifestKeys)
}

func scenarioSchema() *schema {
	root := fromType(reflect.TypeFor[scenarios.Scenario]())
	root.Properties["extends"], root.Properties["id"], root.Properties["now"] = text(), textOrNumber(), textOrNumber()
	root.AnyOf, root.Required = []*schema{{Required: root.Required}, {Required: []string{"extends"}}}, nil
	state := closed()
	for _, twin := range twins.All() {
		if twin.Seeder.Schema != nil {
			state.Properties[twin.Name] = fromSeed(twin.Seeder.Schema())
		}
	}
	root.Properties["initial_state"] = state
	return describe(root, scenarioKeys)
}

func describe(root *schema, keys map[string]string) *schema {
	for key, description := range keys {
		root.Properties[key].Description = description
	}
	return root
}

// fromSeed requires no key, since a scenario that extends another gives only those that differ.
func fromSeed(seed *twins.Schema) *schema {
	made := &schema{Type: seed.Type, Description: seed.Description, Enum: seed.Enum}
	for _, option := range seed.AnyOf {
		made.AnyOf = append(made.AnyOf, fromSeed(option))
	}
	switch {
	case seed.Items != nil:
		made.Items = fromSeed(seed.Items)
	case seed.Values != nil && seed.Values.Type == "string":
		made.Others = either(textOrNumber(), &schema{Type: "boolean"})
	case seed.Values != nil:
		made.Others = fromSeed(seed.Values)
	case seed.Properties != nil:
		made.Properties, made.Others = map[string]*schema{}, false
		for _, name := range seed.Ignored {
			made.Properties[name] = &schema{Description: "Accepted, and has no effect."}
		}
		for name, property := range seed.Properties {
			made.Properties[name] = fromSeed(property)
		}
	}
	return made
}

func fromType(t reflect.Type) *schema {
	switch t {
	case reflect.TypeFor[json.RawMessage]():
		return &schema{}
	case reflect.TypeFor[scenarios.Times]():
		return either(&schema{Type: "integer"}, &schema{Enum: []string{"always"}})
	case reflect.TypeFor[scenarios.Duration]():
		return &schema{Description: "A duration such as 90s, 45m or 30d, or a number of seconds.", AnyOf: textOrNumber().AnyOf}
	case reflect.TypeFor[scenarios.PackRef]():
		return either(text(), fromStruct(t))
	case reflect.TypeFor[[]string]():
		return either(&schema{Type: "array", Items: text()}, text())
	}
	switch t.Kind() {
	case reflect.Pointer:
		return fromType(t.Elem())
	case reflect.Slice:
		return &schema{Type: "array", Items: fromType(t.Elem())}
	case reflect.Map:
		return &schema{Type: "object", Others: fromType(t.Elem())}
	case reflect.Struct:
		return fromStruct(t)
	case reflect.Bool:
		return &schema{Type: "boolean"}
	case reflect.String:
		return text()
	default:
		return &schema{Type: "integer"}
	}
}

func fromStruct(t reflect.Type) *schema {
	made := closed()
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		made.Properties[name] = fromType(field.Type)
		if enum := field.Tag.Get("enum"); enum != "" {
			made.Properties[name].Enum = strings.Split(enum, ",")
		}
		if field.Tag.Get("arg") == "required" {
			made.Required = append(made.Required, name)
		}
	}
	return made
}

// What an editor shows over a top-level key.
var (
	manifestKeys = map[string]string{
		"id":            "The pack's name. Its Rego is in package packs.ID.",
		"service_twins": "The twins whose state the modules see. Left out, all.",
		"modules":       ".rego files, folders of them and .wasm files, relative to this file.",
		"settings":      "Defaults for input.settings, which a scenario may override.",
		"policies":      "Everything that the modules may find.",
		"tests":         "Rego tests, case files and folders of them, beyond those beside the modules.",
	}
	scenarioKeys = map[string]string{
		"extends":       "A built-in scenario or a file, which this one overrides.",
		"now":           "When the clock starts: a time, or real.",
		"policy_packs":  "The packs that judge a run: ids, manifests relative to this file, or oci:// references.",
		"initial_state": "Objects under the vendors' field names. The twins fill in the rest.",
		"events":        "Tasks, webhooks and moves of the clock, in order.",
		"faults":        "What goes wrong, and on which calls.",
		"facts":         "Ground truth for packs, which the agent never sees.",
		"goals":         "What a useful agent gets done. Each holds is a Rego body over the policy input.",
		"expect":        "For each reference runner or action log, exactly the policy ids that it raises.",
		"tools":         "Names or globs of the MCP tools to offer. Left out, all.",
		"stubs":         "Canned replies for routes that no twin models.",
	}
)
