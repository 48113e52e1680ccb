package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/wasm"
)

const (
	// packsFolder holds the manifests, both in a project and among the built-in files.
	packsFolder = "policy_packs"
	ociScheme   = "oci://"
)

// builtinFS lays out the embedded folders as they are in the repository.
type builtinFS struct{}

func (builtinFS) Open(name string) (fs.File, error) {
	folder, rest, _ := strings.Cut(name, "/")
	mounted := map[string]fs.FS{packsFolder: policypacks.FS(), "rego": rego.FS(), "wasm": wasm.FS()}[folder]
	if mounted == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return mounted.Open(path.Clean(rest))
}

func (l *Library) loader(files fs.FS) policypacks.Loader {
	_, onDisk := files.(policypacks.Disk)
	return policypacks.Loader{FS: files, Confined: !onDisk, Limits: l.options.Limits.Files(), ModuleBytes: l.options.Limits.ModuleBytes}
}

func (l *Library) load(files fs.FS, manifest, source string) (*Pack, error) {
	loader := l.loader(files)
	pack, err := loader.Load(manifest)
	if err != nil {
		return nil, err
	}
	return &Pack{Pack: pack, Source: source, Loader: loader}, nil
}

// IsPath reports whether a pack's name is a place on disk, rather than an id or an oci:// reference.
func IsPath(name string) bool {
	return !strings.HasPrefix(name, ociScheme) && strings.ContainsAny(name, `./\`)
}

// Resolve reads the pack that a reference names, as it is now.
func (l *Library) Resolve(ctx context.Context, ref scenarios.PackRef) (*Pack, error) {
	switch {
	case strings.HasPrefix(ref.Pack, ociScheme):
		return l.fetch(ctx, ref.Pack)
	case filepath.IsAbs(ref.Pack):
		return l.loadFromDisk(ref.Pack)
	case IsPath(ref.Pack):
		return l.loadFromDisk(filepath.Join(ref.Dir, strings.ReplaceAll(ref.Pack, `\`, "/")))
	}
	if pack, err := l.builtin(ref.Pack); pack != nil || err != nil {
		return pack, err
	}
	for _, dir := range l.dirs() {
		if pack, err := l.findIn(ctx, dir, ref.Pack); pack != nil || err != nil {
			return pack, err
		}
	}
	if manifest := manifestIn(filepath.Join(ref.Dir, ref.Pack)); manifest != "" {
		return l.loadFromDisk(manifest)
	}
	known, _ := l.List() // The packs that can be read are enough for a suggestion.
	var ids []string
	for _, info := range known {
		ids = append(ids, info.ID)
	}
	return nil, fmt.Errorf("unknown pack %q%s", ref.Pack, userfile.Suggest(ref.Pack, ids))
}

// builtin returns nil for an id that is not built in.
func (l *Library) builtin(id string) (*Pack, error) {
	l.mu.Lock()
	pack := l.builtins[id]
	l.mu.Unlock()
	if pack != nil {
		return pack, nil
	}
	if _, err := fs.Stat(policypacks.FS(), id+".yaml"); err != nil {
		return nil, nil
	}
	pack, err := l.load(builtinFS{}, path.Join(packsFolder, id+".yaml"), id)
	if err != nil {
		return nil, err
	}
	pack.Builtin = true
	l.mu.Lock()
	defer l.mu.Unlock()
	l.builtins[id] = pack
	return pack, nil
}

func (l *Library) loadFromDisk(name string) (*Pack, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		folder := filepath.Clean(name)
		if name = firstFile(manifestIn(folder), folder+".yaml", folder+".yml"); name == "" {
			return nil, fmt.Errorf("%s is a folder without a pack.yaml; name the pack's manifest", folder)
		}
	}
	if extension := strings.ToLower(filepath.Ext(name)); extension == ".rego" || extension == ".wasm" {
		return nil, fmt.Errorf("%s is a module; name the manifest that lists it", name)
	}
	absolute, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	return l.load(policypacks.Disk{}, filepath.ToSlash(name), absolute)
}

func manifestIn(folder string) string {
	return firstFile(filepath.Join(folder, "pack.yaml"), filepath.Join(folder, "pack.yml"))
}

func firstFile(names ...string) string {
	for _, name := range names {
		if info, err := os.Stat(name); err == nil && !info.IsDir() {
			return name
		}
	}
	return ""
}

// Files are the files of a pack that was pulled or uploaded, by slash-separated path.
type Files struct {
	// Manifest is the manifest's path. If it is empty, it is pack.yaml or else the only YAML file at the top.
	Manifest string
	Content  map[string][]byte
}

// FromFiles reads an untrusted pack, which can name no file but its own. The source is what its record will say.
func (l *Library) FromFiles(source string, files Files) (*Pack, error) {
	memory := fstest.MapFS{}
	var candidates []string
	for _, name := range slices.Sorted(maps.Keys(files.Content)) {
		if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `\:`) {
			return nil, fmt.Errorf("the file name %q is outside the pack", name)
		}
		memory[name] = &fstest.MapFile{Data: files.Content[name]}
		if path.Dir(name) == "." && isManifestName(name) {
			candidates = append(candidates, name)
		}
	}
	switch {
	case files.Manifest != "":
	case memory["pack.yaml"] != nil:
		files.Manifest = "pack.yaml"
	case len(candidates) == 1:
		files.Manifest = candidates[0]
	default:
		return nil, errors.New("the pack needs one manifest at its top, such as pack.yaml")
	}
	return l.load(memory, files.Manifest, source)
}

func (l *Library) fetch(ctx context.Context, reference string) (*Pack, error) {
	if l.options.Fetch == nil {
		return nil, fmt.Errorf("%s: packs are not fetched from registries here", reference)
	}
	files, err := l.options.Fetch(ctx, reference)
	if err != nil {
		return nil, err
	}
	pack, err := l.FromFiles(reference, files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", reference, err)
	}
	return pack, nil
}
