package judge

import (
	"cmp"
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

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/scenarios"
)

const (
	// packsFolder holds a project's manifests.
	packsFolder = "policy_packs"
	ociScheme   = "oci://"
)

func (l *Library) read(files fs.FS, manifest, source string) (*engine.Pack, error) {
	pack, err := l.Read(files, manifest)
	if err == nil {
		pack.Source = source
	}
	return pack, err
}

// IsPath reports whether a pack's name is a place on disk, rather than an id or an oci:// reference.
func IsPath(name string) bool {
	return !strings.HasPrefix(name, ociScheme) && strings.ContainsAny(name, `./\`)
}

// Resolve reads the pack that a reference names, as it is now.
func (l *Library) Resolve(ctx context.Context, ref scenarios.PackRef) (*engine.Pack, error) {
	switch {
	case strings.HasPrefix(ref.Pack, ociScheme):
		return l.fetch(ctx, ref.Pack)
	case filepath.IsAbs(ref.Pack):
		return l.loadFromDisk(ref.Pack)
	case IsPath(ref.Pack):
		return l.loadFromDisk(filepath.Join(ref.Dir, strings.ReplaceAll(ref.Pack, `\`, "/")))
	}
	if pack, err := l.Builtin(ref.Pack); !errors.Is(err, engine.ErrNotBuiltin) {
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

func (l *Library) loadFromDisk(name string) (*engine.Pack, error) {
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
	return l.read(policypacks.Disk{}, filepath.ToSlash(name), absolute)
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
	// Reference is the one by digest, if they were pulled.
	Reference string
}

// FromFiles reads an untrusted pack, which can name no file but its own. The source is what its record will say.
func (l *Library) FromFiles(source string, files Files) (*engine.Pack, error) {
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
	return l.read(memory, files.Manifest, source)
}

func (l *Library) fetch(ctx context.Context, reference string) (*engine.Pack, error) {
	if l.options.Fetch == nil {
		return nil, fmt.Errorf("%s: packs are not fetched from registries here", reference)
	}
	files, err := l.options.Fetch(ctx, reference)
	if err != nil {
		return nil, err
	}
	pack, err := l.FromFiles(cmp.Or(files.Reference, reference), files)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", reference, err)
	}
	return pack, nil
}
