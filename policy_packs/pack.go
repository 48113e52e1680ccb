package policypacks

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

// Pack is a manifest with the bytes of its modules.
type Pack struct {
	*Manifest
	Contents Contents
	// Digest is "sha256:" and a hash of the manifest and every module. It does not depend on where the pack is.
	Digest string
}

// Contents are the files that make a pack.
type Contents struct {
	// Manifest is named by its path, and each module relative to the manifest.
	Manifest File   `json:"manifest"`
	Modules  []File `json:"modules"`
}

// File is one of a pack's files. Rego is held as UTF-8 with LF line ends, however it was saved.
type File struct {
	Name string `json:"name"`
	Data []byte `json:"data"`
}

// IsWasm reports whether the file is a WebAssembly module.
func (f File) IsWasm() bool { return hasSuffix(f.Name, ".wasm") }

// IsRego reports whether the file is Rego.
func (f File) IsRego() bool { return hasSuffix(f.Name, ".rego") }

// Loader reads packs from one file system.
type Loader struct {
	FS fs.FS
	// Confined refuses a path that leaves FS, for a pack that was pulled or uploaded.
	Confined    bool
	Limits      userfile.Limits
	ModuleBytes int64
	// ModuleBytesName is what an error calls that limit.
	ModuleBytesName string
}

// Load reads the manifest at a slash-separated path, and its modules.
func (l Loader) Load(name string) (*Pack, error) {
	manifest, data, err := l.manifest(name)
	if err != nil {
		return nil, err
	}
	contents := Contents{Manifest: File{name, data}}
	for i, entry := range manifest.Modules {
		files, err := l.modules(path.Dir(name), entry)
		if err != nil {
			return nil, manifest.ErrorAt(err.Error(), "modules", i)
		}
		contents.Modules = appendNew(contents.Modules, files)
	}
	return &Pack{manifest, contents, contents.digest()}, nil
}

// Manifest reads a manifest alone.
func (l Loader) Manifest(name string) (*Manifest, error) {
	manifest, _, err := l.manifest(name)
	return manifest, err
}

func (l Loader) manifest(name string) (*Manifest, []byte, error) {
	data, err := l.read(name)
	if err != nil {
		return nil, nil, err
	}
	manifest, err := parseManifest(name, data, l.Limits)
	return manifest, data, err
}

// Restore makes a pack again from the contents that Load gave.
func Restore(contents Contents, limits userfile.Limits) (*Pack, error) {
	manifest, err := parseManifest(contents.Manifest.Name, contents.Manifest.Data, limits)
	if err != nil {
		return nil, err
	}
	if len(contents.Modules) == 0 {
		return nil, manifest.ErrorAt("the pack has no module", "modules")
	}
	return &Pack{manifest, contents, contents.digest()}, nil
}

func (l Loader) modules(dir, entry string) ([]File, error) {
	files, err := l.collect(dir, entry, func(name string, listed bool) bool {
		return !isTest(name) && (hasSuffix(name, ".rego") || listed && hasSuffix(name, ".wasm"))
	})
	if err == nil && len(files) == 0 {
		err = fmt.Errorf("%s holds no module: list .rego files, folders of them or .wasm files (*_test.rego files are tests)", entry)
	}
	return files, err
}

// Tests reads a pack's Rego tests and case files: those in its module folders, those in the folder of a module
// that is listed by name, and those that the manifest lists.
func (l Loader) Tests(pack *Pack) ([]File, error) {
	var tests []File
	dir := path.Dir(pack.Contents.Manifest.Name)
	for i, entry := range pack.Modules {
		files, err := l.testsWith(dir, entry)
		if err != nil {
			return nil, pack.ErrorAt(err.Error(), "modules", i)
		}
		tests = appendNew(tests, files)
	}
	for i, entry := range pack.Tests {
		if entry.Case != nil {
			continue
		}
		files, err := l.collect(dir, entry.Path, func(name string, listed bool) bool {
			return isTest(name) || listed && !hasSuffix(name, ".wasm")
		})
		if err == nil && len(files) == 0 {
			err = fmt.Errorf("%s holds no *_test.rego or *.case.yaml file", entry.Path)
		}
		if err != nil {
			return nil, pack.ErrorAt(err.Error(), "tests", i)
		}
		tests = appendNew(tests, files)
	}
	return tests, nil
}

func (l Loader) testsWith(dir, entry string) ([]File, error) {
	if !hasSuffix(entry, ".rego", ".wasm") {
		return l.collect(dir, entry, func(name string, _ bool) bool { return isTest(name) })
	}
	// The folders below the manifest's own may belong to other packs.
	folder := path.Dir(slashed(entry))
	return l.collect(dir, folder, func(name string, _ bool) bool {
		return isTest(name) && (folder != "." || path.Dir(name) == ".")
	})
}

// Path is where one of the pack's files is, in the file system that it came from.
func (p *Pack) Path(file File) string { return resolve(path.Dir(p.Contents.Manifest.Name), file.Name) }

// Engine is "rego", "wasm" or "rego+wasm".
func (p *Pack) Engine() string {
	switch modules := p.Contents.Modules; {
	case !slices.ContainsFunc(modules, File.IsWasm):
		return "rego"
	case slices.ContainsFunc(modules, File.IsRego):
		return "rego+wasm"
	default:
		return "wasm"
	}
}

func (c Contents) digest() string {
	hash := sha256.New()
	for _, file := range append([]File{{Data: c.Manifest.Data}}, c.Modules...) {
		fmt.Fprintf(hash, "%q %d\n", file.Name, len(file.Data))
		hash.Write(file.Data)
	}
	return fmt.Sprintf("sha256:%x", hash.Sum(nil))
}

func appendNew(files, more []File) []File {
	seen := map[string]bool{}
	for _, file := range files {
		seen[file.Name] = true
	}
	return append(files, slices.DeleteFunc(more, func(f File) bool { return seen[f.Name] })...)
}

func isTest(name string) bool { return hasSuffix(name, "_test.rego", ".case.yaml", ".case.yml") }

func hasSuffix(name string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(strings.ToLower(name), suffix) })
}
