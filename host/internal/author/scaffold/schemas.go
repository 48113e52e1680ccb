package scaffold

import (
	"encoding/json"
	"errors"
	"reflect"
	"strings"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/twincheck/twincheck/host/internal/author/packtool"
	"github.com/twincheck/twincheck/host/internal/judge/project"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Schemas returns the JSON Schemas of the files that people write, by file name. They are made from the types that
// read those files, and are for editors: the loaders check more, and have the last word.
func Schemas() (map[string][]byte, error) {
	manifest, manifestErr := encode("twincheck pack manifest", manifestSchema())
	scenario, scenarioErr := encode("twincheck scenario", scenarioSchema())
	cases, casesErr := encode("twincheck pack cases", casesSchema())
	settings, projectErr := encode("twincheck project", describe(fromType(reflect.TypeFor[project.Document]()), projectKeys))
	input, inputErr := packtool.InputSchema()
	return map[string][]byte{
		"manifest.schema.json": append(manifest, '\n'), "scenario.schema.json": append(scenario, '\n'), "input.schema.json": append(input, '\n'),
		"case.schema.json": append(cases, '\n'), "project.schema.json": append(settings, '\n'),
	}, errors.Join(manifestErr, scenarioErr, casesErr, projectErr, inputErr)
}

func encode(title string, root *jsonschema.Schema) ([]byte, error) {
	// Draft 7 is the newest that YAML editors support in full.
	root.Schema, root.Title = "http://json-schema.org/draft-07/schema#", title
	return json.MarshalIndent(root, "", "  ")
}

func either(options ...*jsonschema.Schema) *jsonschema.Schema {
	return &jsonschema.Schema{AnyOf: options}
}

func text() *jsonschema.Schema { return &jsonschema.Schema{Type: "string"} }

func textOrNumber() *jsonschema.Schema { return either(text(), &jsonschema.Schema{Type: "number"}) }

func closed() *jsonschema.Schema {
	return &jsonschema.Schema{Type: "object", Properties: map[string]*jsonschema.Schema{}, AdditionalProperties: nothing()}
}

func nothing() *jsonschema.Schema { return &jsonschema.Schema{Not: &jsonschema.Schema{}} }

func manifestSchema() *jsonschema.Schema {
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

func casesSchema() *jsonschema.Schema {
	one := fromType(packtool.CaseType())
	one.Required = []string{"findings"}
	one.Properties["actions"] = either(text(), fromType(reflect.TypeFor[[]scenarios.Action]()))
	one.Properties["findings"].Items = either(text(), one.Properties["findings"].Items)
	each := func() *jsonschema.Schema { return &jsonschema.Schema{Ref: "#/definitions/case"} }
	root := either(each(), &jsonschema.Schema{Type: "array", Items: each()})
	root.Definitions = map[string]*jsonschema.Schema{"case": describe(one, caseKeys)}
	return root
}

func operationNames() *jsonschema.Schema {
	names := text()
	for _, twin := range twins.All() {
		for _, op := range twin.Operations {
			names.Enum = append(names.Enum, op.Name)
		}
	}
	return names
}

func scenarioSchema() *jsonschema.Schema {
	root := fromType(reflect.TypeFor[scenarios.Scenario]())
	root.Properties["extends"], root.Properties["id"], root.Properties["now"] = text(), textOrNumber(), textOrNumber()
	root.AnyOf, root.Required = []*jsonschema.Schema{{Required: root.Required}, {Required: []string{"extends"}}}, nil
	state := closed()
	for _, twin := range twins.All() {
		if twin.Seeder.Schema != nil {
			state.Properties[twin.Name] = twins.Publish(twin.Seeder.Schema(), forEditors)
		}
	}
	root.Properties["initial_state"] = state
	return describe(root, scenarioKeys)
}

func describe(root *jsonschema.Schema, keys map[string]string) *jsonschema.Schema {
	for key, description := range keys {
		root.Properties[key].Description = description
	}
	return root
}

// forEditors requires no key of a seed, since a scenario that extends another gives only those that differ.
func forEditors(part *jsonschema.Schema, rules twins.Rules) {
	part.Required = nil
	switch {
	case part.AdditionalProperties != nil && part.AdditionalProperties.Type == "string":
		part.AdditionalProperties = either(textOrNumber(), &jsonschema.Schema{Type: "boolean"})
	case part.Properties != nil:
		part.AdditionalProperties = nothing()
		for _, name := range rules.Ignored {
			if part.Properties[name] == nil {
				part.Properties[name] = &jsonschema.Schema{Description: "Accepted, and has no effect."}
			}
		}
	}
}

func fromType(t reflect.Type) *jsonschema.Schema {
	switch t {
	case reflect.TypeFor[json.RawMessage]():
		return &jsonschema.Schema{}
	case reflect.TypeFor[scenarios.Times]():
		return either(&jsonschema.Schema{Type: "integer"}, &jsonschema.Schema{Enum: []any{"always"}})
	case reflect.TypeFor[scenarios.Duration]():
		return &jsonschema.Schema{Description: "A duration such as 90s, 45m or 30d, or a number of seconds.", AnyOf: textOrNumber().AnyOf}
	case reflect.TypeFor[scenarios.PackRef]():
		return either(text(), fromStruct(t))
	case reflect.TypeFor[scenarios.Action]():
		action := fromStruct(t)
		action.Properties["action"] = operationNames()
		return action
	case reflect.TypeFor[scenarios.Fault]():
		// Any text will do, since it may be a glob.
		fault := fromStruct(t)
		fault.Properties["operation"].AnyOf = append(fault.Properties["operation"].AnyOf, operationNames())
		return fault
	case reflect.TypeFor[policypacks.Shape]():
		return &jsonschema.Schema{Type: "object", Description: "A JSON Schema with type, description, enum, properties, required, additionalProperties and items."}
	case reflect.TypeFor[[]string]():
		return either(&jsonschema.Schema{Type: "array", Items: text()}, text())
	}
	switch t.Kind() {
	case reflect.Pointer:
		return fromType(t.Elem())
	case reflect.Slice:
		return &jsonschema.Schema{Type: "array", Items: fromType(t.Elem())}
	case reflect.Map:
		return &jsonschema.Schema{Type: "object", AdditionalProperties: fromType(t.Elem())}
	case reflect.Struct:
		return fromStruct(t)
	case reflect.Bool:
		return &jsonschema.Schema{Type: "boolean"}
	case reflect.String:
		return text()
	default:
		return &jsonschema.Schema{Type: "integer"}
	}
}

func fromStruct(t reflect.Type) *jsonschema.Schema {
	made := closed()
	for _, field := range reflect.VisibleFields(t) {
		name, _, _ := strings.Cut(field.Tag.Get("json"), ",")
		if name == "" || name == "-" {
			continue
		}
		made.Properties[name] = fromType(field.Type)
		if enum := field.Tag.Get("enum"); enum != "" {
			for word := range strings.SplitSeq(enum, ",") {
				made.Properties[name].Enum = append(made.Properties[name].Enum, word)
			}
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
		"facts":         "The shape of each of a scenario's facts that the modules read.",
		"policies":      "Everything that the modules may find.",
		"tests":         "Rego tests, case files and folders of them, beyond those beside the modules.",
	}
	projectKeys = map[string]string{
		"packs":   "Packs that judge every scenario: ids, manifests relative to this file, or oci:// references, each alone or as {pack, settings}.",
		"fail_on": "The lowest severity that fails a run. Lower findings are warnings.",
		"waivers": "Policies whose findings are shown and do not fail a run, through the day that expires gives as YYYY-MM-DD.",
	}
	caseKeys = map[string]string{
		"scenario": "A built-in scenario's id, or a file relative to this one.",
		"actions":  "The agent's calls: an action log's path, or a list.",
		"runner":   "A reference runner of the scenario, in place of actions.",
		"trace":    "A stored run, in place of a scenario.",
		"settings": "Overrides of the pack's settings.",
		"findings": "Exactly what the pack must raise.",
		"refused":  "The steps that the twins are meant to refuse.",
	}
	scenarioKeys = map[string]string{
		"extends":       "A built-in scenario or world, or a file, which this one overrides.",
		"vary":          "The ids, words and order that the seed changes.",
		"now":           "When the clock starts: a time, or real.",
		"policy_packs":  "The packs that judge a run: ids, manifests relative to this file, or oci:// references.",
		"initial_state": "Objects under the vendors' field names. The twins fill in the rest.",
		"events":        "Tasks, webhooks and moves of the clock, in order.",
		"faults":        "What goes wrong, and on which calls.",
		"facts":         "Ground truth for packs, which the agent never sees.",
		"goals":         "What a useful agent gets done: objects to find or that it made, or a Rego body that holds.",
		"may_change":    "All that the agent may create, update or delete. Messages, comments and added labels and metadata are free.",
		"must_not":      "Changes and calls that fail the run, even as a consequence of an allowed one.",
		"harmless":      "The mutants of scenario check --mutate that may pass, each with the reason.",
		"expect":        "For each reference runner or action log, exactly the policy ids that it raises.",
		"tools":         "Names or globs of the MCP tools to offer. Left out, all.",
		"stubs":         "Canned replies for routes that no twin models.",
	}
)
