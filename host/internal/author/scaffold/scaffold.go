// Package scaffold makes the files that a new pack or scenario starts from, and their schemas for editors.
package scaffold

import (
	"bytes"
	"embed"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"text/template"

	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/sdk"
)

// Each template ends in .tmpl, so that Go's tools take none for their own.
//
//go:embed all:templates
var templates embed.FS

// schemasDir is where the files' first lines send an editor. The copy there matches this binary, and needs no network.
const schemasDir = ".twincheck/schemas"

// helpersDir is where OPA's own tools find the helpers. twincheck never reads it.
const helpersDir = ".twincheck/rego"

// guestSDK says which folder of sdk.GuestSources a language copies, and to where in the pack.
type guestSDK struct{ from, to string }

var guestSDKs = map[string]guestSDK{
	"go":             {"policy", "policy"},
	"assemblyscript": {"assemblyscript/twincheck", "twincheck"},
	"rust":           {"rust", "twincheck"},
}

// Languages lists what a pack can be started in.
func Languages() []string { return append([]string{"rego"}, slices.Sorted(maps.Keys(guestSDKs))...) }

// Scaffold is a new pack or scenario.
type Scaffold struct {
	// Shown are the paths worth telling the author about, and Next the commands to run.
	Shown, Next []string

	files Files
	// claimed are further paths that must be free.
	claimed  []string
	values   values
	usesRego bool
}

// values are what the templates can use.
type values struct {
	Name, Schemas string
	Wasm          bool
	// Pack, Policy and Logs are for the scenario: what judges it, what its careless log raises, and the logs' folder.
	Pack, Policy, Logs string
}

// Pack starts a pack in one of Languages.
func Pack(name, language string) (*Scaffold, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	if _, err := fs.Stat(policypacks.FS(), name+".yaml"); err == nil {
		return nil, fmt.Errorf("%s is a built-in pack; choose another name", name)
	}
	dir := path.Join("policy_packs", name)
	guest, wasm := guestSDKs[language]
	s := &Scaffold{files: Files{}, claimed: []string{dir, dir + ".yml"}, values: values{Name: name, Wasm: wasm, Pack: "../" + name + ".yaml", Policy: "refund_over_cap"}}
	err := s.render(map[string]string{
		"manifest.yaml.tmpl": dir + ".yaml", "scenario.yaml.tmpl": dir + "/scenario.yaml", "pack": dir, "logs": dir, language: dir,
	})
	if err == nil && wasm {
		s.Shown, s.Next = append(s.Shown, path.Join(dir, guest.to)+"/ (the SDK)"), []string{"sh " + dir + "/build.sh"}
		err = walk(sdk.GuestSources(), guest.from, func(name string, data []byte) error {
			s.files[path.Join(dir, guest.to, name)] = data
			return nil
		})
	}
	s.usesRego = !wasm
	s.Next = append(s.Next, "twincheck pack test "+name, fmt.Sprintf("twincheck run %s/scenario.yaml --actions %[1]s/careless.jsonl", dir))
	return s, err
}

// Scenario starts a scenario.
func Scenario(name string) (*Scaffold, error) {
	if err := checkName(name); err != nil {
		return nil, err
	}
	if _, builtin := scenarios.BuiltinSource(name); builtin {
		return nil, fmt.Errorf("%s is a built-in scenario; choose another name", name)
	}
	dir := path.Join("scenarios", name)
	s := &Scaffold{
		Next:  []string{"twincheck scenario check " + dir + ".yaml", "twincheck run " + dir + ".yaml -- YOUR_AGENT"},
		files: Files{}, claimed: []string{dir + ".yml"},
		values: values{Name: name, Pack: "saas_billing_v0, safe_retries_v0, common_harms_v0", Policy: "retry_must_not_duplicate_write", Logs: name + "/"},
	}
	return s, s.render(map[string]string{"scenario.yaml.tmpl": dir + ".yaml", "logs": dir})
}

// checkName allows what is at once a file's name, a Rego package, a Go module and a crate.
func checkName(name string) error {
	if !regexp.MustCompile(`^[a-z][a-z0-9_]{0,63}$`).MatchString(name) {
		return fmt.Errorf("%q will not do as a name: use small letters, digits and _, as in refund_rules", name)
	}
	return nil
}

// render fills in templates, or folders of them, given the place of each.
func (s *Scaffold) render(places map[string]string) error {
	for from, to := range places {
		err := walk(templates, path.Join("templates", from), func(name string, source []byte) error {
			name = path.Join(to, strings.TrimSuffix(name, ".tmpl"))
			s.values.Schemas = strings.Repeat("../", strings.Count(name, "/")) + schemasDir
			var filled bytes.Buffer
			parsed, err := template.New(name).Delims("<<", ">>").Parse(string(source))
			if err == nil {
				err = parsed.Execute(&filled, s.values)
			}
			s.files[name] = filled.Bytes()
			return err
		})
		if err != nil {
			return err
		}
	}
	s.Shown = slices.Sorted(maps.Keys(s.files))
	return nil
}

// walk visits a file, whose name is then "", or every file below a folder.
func walk(files fs.FS, root string, visit func(name string, data []byte) error) error {
	return fs.WalkDir(files, root, func(at string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		data, err := fs.ReadFile(files, at)
		if err != nil {
			return err
		}
		return visit(strings.TrimPrefix(at, root), data)
	})
}

// Write creates the files in a project's folder, with those of the schemas that it lacks.
func (s *Scaffold) Write(dir string) error {
	if err := refuseExisting(dir, s.claimed); err != nil {
		return err
	}
	schemas, err := Schemas()
	if err != nil {
		return err
	}
	for name, data := range schemas {
		if _, err := os.Lstat(filepath.Join(dir, schemasDir, name)); err != nil {
			s.files[path.Join(schemasDir, name)] = data
		}
	}
	if s.usesRego {
		if err := s.addRegoTooling(dir); err != nil {
			return err
		}
	}
	return s.files.Write(dir)
}

// addRegoTooling adds what opa and regal need, unless the project has it.
func (s *Scaffold) addRegoTooling(dir string) (err error) {
	exists := func(name string) bool {
		_, err := os.Lstat(filepath.Join(dir, name))
		return err == nil
	}
	if !exists(".regal/config.yaml") && !exists(".regal.yaml") {
		s.Shown = append(s.Shown, ".regal/config.yaml")
		if s.files[".regal/config.yaml"], err = templates.ReadFile("templates/regal.yaml.tmpl"); err != nil {
			return err
		}
	}
	if exists(helpersDir) {
		return nil
	}
	helpers, err := rego.PortableHelpers()
	for name, data := range helpers {
		s.files[path.Join(helpersDir, name)] = data
	}
	s.Shown = append(s.Shown, helpersDir+"/ (the helpers, for opa)")
	return err
}
