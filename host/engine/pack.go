package engine

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/wasm"
)

// Pack is a manifest with its modules, as they were when it was read. Later edits to the files do not reach it.
type Pack struct {
	*policypacks.Pack
	// Source says where the pack came from: a built-in id, or the manifest's path.
	Source string
	// Overrides are the settings that With has replaced.
	Overrides map[string]json.RawMessage
	// Loader reads the pack's other files, such as its tests.
	Loader policypacks.Loader

	builtin bool
}

// IsBuiltin reports whether the pack ships with twincheck, so that its Rego is trusted to run in this process.
func (p *Pack) IsBuiltin() bool { return p.builtin }

// With returns a copy of the pack in which each JSON value replaces the setting of its name. The setting must
// exist, and keep its type.
func (p *Pack) With(settings map[string]json.RawMessage) (*Pack, error) {
	if len(settings) == 0 {
		return p, nil
	}
	changed := *p
	changed.Overrides = map[string]json.RawMessage{}
	maps.Copy(changed.Overrides, p.Overrides)
	maps.Copy(changed.Overrides, settings)
	if _, err := p.SettingsWith(changed.Overrides); err != nil {
		return nil, err
	}
	return &changed, nil
}

// Rego returns the pack's Rego modules, each named by its path.
func (p *Pack) Rego() rego.Spec {
	spec := rego.Spec{Pack: p.ID}
	for _, file := range p.Contents.Modules {
		if !file.IsWasm() {
			spec.Sources = append(spec.Sources, rego.Source{Name: p.Path(file), Text: string(file.Data)})
		}
	}
	return spec
}

// Load reads the pack whose manifest is at a slash-separated path in files, and compiles it. The pack can name no
// file outside files.
func (e *Engine) Load(ctx context.Context, files fs.FS, manifest string) (*Pack, error) {
	pack, err := e.Read(files, manifest)
	if err == nil {
		err = e.Compile(ctx, pack)
	}
	if err != nil {
		return nil, err
	}
	return pack, nil
}

// Read is Load without the compiling, which waits for Compile or Evaluate.
func (e *Engine) Read(files fs.FS, manifest string) (*Pack, error) {
	_, onDisk := files.(policypacks.Disk)
	loader := policypacks.Loader{FS: files, Confined: !onDisk, Limits: e.fileLimits(), ModuleBytes: e.limits.ModuleBytes, ModuleBytesName: e.names.ModuleBytes}
	pack, err := loader.Load(manifest)
	if err != nil {
		return nil, err
	}
	return &Pack{Pack: pack, Source: manifest, Loader: loader}, nil
}

func (e *Engine) fileLimits() userfile.Limits {
	return userfile.Limits{Bytes: e.limits.FileBytes, Nesting: e.limits.Nesting, BytesName: e.names.FileBytes, NestingName: e.names.Nesting}
}

// Restore makes a pack again from its Contents. It counts as built in only if it is so today, byte for byte.
func (e *Engine) Restore(contents policypacks.Contents) (*Pack, error) {
	restored, err := policypacks.Restore(contents, e.fileLimits())
	if err != nil {
		return nil, err
	}
	builtin, err := e.Builtin(restored.ID)
	return &Pack{Pack: restored, Source: contents.Manifest.Name, builtin: err == nil && builtin.Digest == restored.Digest}, nil
}

// ErrNotBuiltin is the error of Builtin for an id that is not among BuiltinIDs.
var ErrNotBuiltin = errors.New("no built-in pack has the id")

// BuiltinIDs lists the packs that ship with twincheck, in order.
func BuiltinIDs() []string {
	ids, _ := fs.Glob(policypacks.FS(), "*.yaml") // The pattern is well formed.
	for i, name := range ids {
		ids[i] = strings.TrimSuffix(name, ".yaml")
	}
	return ids
}

// Builtin returns a pack that ships with twincheck.
func (e *Engine) Builtin(id string) (*Pack, error) {
	if pack, known := e.builtins.Load(id); known {
		return pack.(*Pack), nil
	}
	if _, err := fs.Stat(policypacks.FS(), id+".yaml"); err != nil {
		return nil, fmt.Errorf("%w %q%s", ErrNotBuiltin, id, userfile.Suggest(id, BuiltinIDs()))
	}
	pack, err := e.Read(builtinFS{}, "policy_packs/"+id+".yaml")
	if err != nil {
		return nil, err
	}
	pack.Source, pack.builtin = id, true
	e.builtins.Store(id, pack)
	return pack, nil
}

// builtinFS lays out the embedded folders as they are in the repository.
type builtinFS struct{}

func (builtinFS) Open(name string) (fs.File, error) {
	folder, rest, _ := strings.Cut(name, "/")
	mounted := map[string]fs.FS{"policy_packs": policypacks.FS(), "rego": rego.FS(), "wasm": wasm.FS()}[folder]
	if mounted == nil {
		return nil, &fs.PathError{Op: "open", Path: name, Err: fs.ErrNotExist}
	}
	return mounted.Open(path.Clean(rest))
}
