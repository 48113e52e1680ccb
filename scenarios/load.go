package scenarios

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

// Load reads and checks a scenario file.
func Load(path string, limits userfile.Limits) (*Scenario, error) {
	document, err := readDocument(path, limits)
	if err != nil {
		return nil, err
	}
	scenario, err := build(document, limits, true)
	if err != nil {
		return nil, err
	}
	scenario.Path = path
	return scenario, nil
}

// Parse reads and checks a scenario that has no place on disk, so it can extend only a built-in one.
func Parse(name string, data []byte, limits userfile.Limits) (*Scenario, error) {
	document, err := userfile.Parse(name, data, limits)
	if err != nil {
		return nil, err
	}
	return build(document, limits, false)
}

// Find resolves what a user names: a built-in id or name, a file, or a folder of them.
func Find(name string, limits userfile.Limits) ([]*Scenario, error) {
	if _, builtin := builtinFile(name); builtin {
		scenario, err := Builtin(name)
		return []*Scenario{scenario}, err
	}
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist) && !isYAML(name) && !strings.ContainsAny(name, `/\`):
		_, err = Builtin(name)
		return nil, err
	case err == nil && info.IsDir():
		return LoadDir(name, limits)
	}
	scenario, err := Load(name, limits)
	return []*Scenario{scenario}, err
}

// LoadDir loads every scenario below a folder. It passes over the project file, pack manifests, test cases and hidden files
// that sit beside them; any other YAML file must be a scenario, so that a mistake is never skipped.
func LoadDir(dir string, limits userfile.Limits) ([]*Scenario, error) {
	var found []*Scenario
	err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		hidden := path != dir && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules")
		if entry.IsDir() && hidden {
			return fs.SkipDir
		}
		if entry.IsDir() || hidden || !isYAML(path) || strings.Contains(entry.Name(), ".case.") || slices.Contains(ProjectFiles, entry.Name()) {
			return nil
		}
		document, err := readDocument(path, limits)
		if err != nil || (document.Get("policies") != nil && document.Get("modules") != nil) {
			return err
		}
		scenario, err := Load(path, limits)
		found = append(found, scenario)
		return err
	})
	if err == nil && len(found) == 0 {
		err = fmt.Errorf("%s holds no scenario (.yaml or .yml)", dir)
	}
	return found, err
}

func isYAML(path string) bool {
	return slices.Contains([]string{".yaml", ".yml"}, strings.ToLower(filepath.Ext(path)))
}

func readDocument(path string, limits userfile.Limits) (*userfile.Value, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("read the scenario: %w", err)
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, cmp.Or(limits.Bytes, userfile.DefaultBytes)+1))
	if err != nil {
		return nil, fmt.Errorf("read the scenario: %w", err)
	}
	return userfile.Parse(path, data, limits)
}

func build(document *userfile.Value, limits userfile.Limits, onDisk bool) (*Scenario, error) {
	document, err := inherit(document, limits, onDisk, nil)
	if err != nil {
		return nil, err
	}
	scenario := &Scenario{source: document, PolicyPacks: []PackRef{}}
	if err := document.Decode(scenario); err != nil {
		return nil, err
	}
	if err := checkBlanks(document); err != nil {
		return nil, err
	}
	scenario.Name = cmp.Or(scenario.Name, scenario.ID)
	for i := range scenario.PolicyPacks {
		scenario.PolicyPacks[i].Dir = filepath.Dir(document.At("policy_packs", i).File)
	}
	return scenario, scenario.validate()
}
