package judge

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/engine"
	policypacks "github.com/twincheck/twincheck/policy_packs"
)

// PackInfo describes a pack that can be named by its id.
type PackInfo struct {
	ID      string `json:"id"`
	Version string `json:"version"`
	Summary string `json:"summary"`
	Engine  string `json:"engine"`
	// Source is "built-in", or the manifest's path.
	Source   string   `json:"source"`
	Policies []string `json:"policies"`
}

// Builtins returns the packs that ship with twincheck, in order of id.
func (l *Library) Builtins() ([]*engine.Pack, error) {
	var packs []*engine.Pack
	for _, id := range engine.BuiltinIDs() {
		pack, err := l.Builtin(id)
		if err != nil {
			return nil, err
		}
		packs = append(packs, pack)
	}
	return packs, nil
}

// List describes the built-in packs, then those in ./policy_packs and PackDirs. With an error, it still lists
// the packs that could be read.
func (l *Library) List() ([]PackInfo, error) {
	packs, err := l.Builtins()
	problems := []error{err}
	for _, dir := range l.dirs() {
		manifests, err := ManifestsIn(dir)
		if !errors.Is(err, fs.ErrNotExist) || slices.Contains(l.options.PackDirs, dir) {
			problems = append(problems, err)
		}
		for _, manifest := range manifests {
			pack, err := l.current(context.Background(), dir, manifest)
			if problems = append(problems, err); err == nil {
				packs = append(packs, pack)
			}
		}
	}
	infos := []PackInfo{}
	for _, pack := range packs {
		info := PackInfo{pack.ID, pack.Version, pack.Summary, pack.Engine(), pack.Contents.Manifest.Name, pack.PolicyIDs()}
		if pack.IsBuiltin() {
			info.Source = "built-in"
		}
		if !slices.ContainsFunc(infos, func(other PackInfo) bool { return other.ID == info.ID }) {
			infos = append(infos, info)
		}
	}
	return infos, errors.Join(problems...)
}

func (l *Library) dirs() []string {
	return append(slices.Compact([]string{packsFolder, filepath.Join(l.options.Project.Dir, packsFolder)}), l.options.PackDirs...)
}

// ManifestsIn lists the manifests in a folder of packs: its YAML files, and the pack.yaml of each folder in it.
func ManifestsIn(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, fmt.Errorf("read the folder of packs: %w", err)
	}
	var manifests []string
	for _, entry := range entries {
		name := filepath.Join(dir, entry.Name())
		if !isManifestName(entry.Name()) {
			name = manifestIn(name)
		}
		if name != "" {
			manifests = append(manifests, name)
		}
	}
	return manifests, nil
}

func isManifestName(name string) bool {
	extension := filepath.Ext(strings.ToLower(name))
	return (extension == ".yaml" || extension == ".yml") && !strings.HasPrefix(name, ".") && !strings.HasSuffix(name, ".case"+extension)
}

// findIn returns nil if the folder has no pack of that id. A file of that name counts even when it is too broken to tell.
func (l *Library) findIn(ctx context.Context, dir, id string) (*engine.Pack, error) {
	stem := filepath.Join(dir, id)
	if manifest := firstFile(stem+".yaml", stem+".yml", manifestIn(stem)); manifest != "" {
		return l.current(ctx, dir, manifest)
	}
	manifests, _ := ManifestsIn(dir) // A folder that cannot be read has no packs.
	for _, name := range manifests {
		manifest, err := policypacks.Loader{FS: policypacks.Disk{}, Limits: l.options.Limits.Files()}.Manifest(filepath.ToSlash(name))
		if good := l.lastGoodAt(name); err != nil && good != nil {
			manifest, err = good.Manifest, nil
		}
		if err == nil && manifest.ID == id {
			return l.current(ctx, dir, name)
		}
	}
	return nil, nil
}

func (l *Library) lastGoodAt(manifest string) *engine.Pack {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lastGood[manifest]
}

// current reads a pack afresh. In PackDirs, a version that does not compile gives way to the last one that did.
func (l *Library) current(ctx context.Context, dir, manifest string) (*engine.Pack, error) {
	pack, err := l.loadFromDisk(manifest)
	if !slices.ContainsFunc(l.options.PackDirs, func(watched string) bool { return sameFolder(watched, dir) }) {
		return pack, err
	}
	if err == nil {
		err = l.Compile(ctx, pack)
	}
	l.mu.Lock()
	good, told := l.lastGood[manifest], l.warned[manifest]
	if err == nil {
		l.lastGood[manifest], l.warned[manifest] = pack, ""
	} else {
		l.warned[manifest] = err.Error()
	}
	l.mu.Unlock()
	if err == nil || good == nil || ctx.Err() != nil {
		return pack, err
	}
	if told != err.Error() && l.options.Warn != nil {
		l.options.Warn(fmt.Sprintf("pack %s is broken, so its last good version keeps serving: %v", good.ID, err))
	}
	return good, nil
}

func sameFolder(a, b string) bool {
	first, firstErr := os.Stat(a)
	second, secondErr := os.Stat(b)
	return firstErr == nil && secondErr == nil && os.SameFile(first, second)
}
