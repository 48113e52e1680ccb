package scenarios

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

// library holds one file a scenario, named ID_name.yaml so that finding one parses no other. The worlds
// are no scenarios: they hold what several of those extend.
//
//go:embed library/*.yaml worlds/*.yaml
var library embed.FS

func builtinFiles() []string {
	files, _ := fs.Glob(library, "library/*.yaml") // The pattern is valid.
	return files
}

func idAndName(file string) (id, name string) {
	id, name, _ = strings.Cut(strings.TrimSuffix(strings.TrimPrefix(file, "library/"), ".yaml"), "_")
	return id, name
}

func builtinNames() []string {
	var names []string
	for _, file := range builtinFiles() {
		id, name := idAndName(file)
		names = append(names, id, name)
	}
	return names
}

func builtinFile(idOrName string) (string, bool) {
	for _, file := range builtinFiles() {
		if id, name := idAndName(file); strings.EqualFold(idOrName, id) || idOrName == name {
			return file, true
		}
	}
	return "", false
}

func worldFile(name string) (string, bool) {
	file := "worlds/" + name + ".yaml"
	_, err := fs.Stat(library, file)
	return file, err == nil
}

func builtinDocument(file string) (*userfile.Value, error) {
	data, err := library.ReadFile(file)
	if err != nil {
		return nil, err
	}
	return userfile.Parse(strings.TrimPrefix(file, "library/"), data, userfile.Limits{})
}

// Builtin loads the built-in scenario with that id or name.
func Builtin(idOrName string) (*Scenario, error) {
	file, found := builtinFile(idOrName)
	if !found {
		return nil, fmt.Errorf("no scenario is called %q%s; `twincheck scenario list` shows the built-in ones",
			idOrName, userfile.Suggest(idOrName, builtinNames()))
	}
	document, err := builtinDocument(file)
	if err != nil {
		return nil, err
	}
	scenario, err := build(document, userfile.Limits{}, false)
	if err != nil {
		return nil, err
	}
	scenario.Builtin = true
	return scenario, nil
}

// Library loads every built-in scenario, in the order of their ids.
func Library() ([]*Scenario, error) {
	var all []*Scenario
	for _, file := range builtinFiles() {
		id, _ := idAndName(file)
		scenario, err := Builtin(id)
		if err != nil {
			return nil, err
		}
		all = append(all, scenario)
	}
	return all, nil
}

// BuiltinSource returns a built-in scenario's file as it was written.
func BuiltinSource(idOrName string) ([]byte, bool) {
	file, _ := builtinFile(idOrName)
	data, err := library.ReadFile(file)
	return data, err == nil
}
