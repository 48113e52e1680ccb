package packtool

import (
	"context"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/fsnotify/fsnotify"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
)

// quiet is how long an editor or a build gets to finish writing.
const quiet = 150 * time.Millisecond

// Watch calls round now, and again after each change to the packs' files, until ctx ends. Round returns the files
// that it used, which may lie outside the packs' folders.
func Watch(ctx context.Context, names []string, round func() (used []string)) error {
	watcher, err := fsnotify.NewWatcher()
	if err != nil {
		return err
	}
	defer watcher.Close()
	for {
		for _, name := range names {
			if !judge.IsPath(name) {
				name = filepath.Join("policy_packs", name)
			}
			watchBelow(watcher, filepath.Dir(name))
		}
		for _, file := range round() {
			_ = watcher.Add(filepath.Dir(file)) // A folder that is missing has been reported by the round.
		}
		if changed, err := awaitChange(ctx, watcher); !changed {
			return err
		}
	}
}

func watchBelow(watcher *fsnotify.Watcher, root string) {
	_ = filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error { // What cannot be read cannot be watched.
		if err != nil || !entry.IsDir() {
			return nil
		}
		if name := entry.Name(); path != root && (name[0] == '.' || slices.Contains([]string{"node_modules", "target", "runs"}, name)) {
			return fs.SkipDir
		}
		return watcher.Add(path)
	})
}

func awaitChange(ctx context.Context, watcher *fsnotify.Watcher) (bool, error) {
	var settled <-chan time.Time
	for {
		select {
		case <-ctx.Done():
			return false, nil
		case err := <-watcher.Errors:
			return false, err
		case <-settled:
			return true, nil
		case event := <-watcher.Events:
			if event.Has(fsnotify.Create) {
				watchBelow(watcher, event.Name)
			}
			if event.Op != fsnotify.Chmod && isInput(event.Name) {
				settled = time.After(quiet)
			}
		}
	}
}

// isInput leaves out other JSON, which may be this command's own output.
func isInput(name string) bool {
	extension := strings.ToLower(filepath.Ext(name))
	return slices.Contains([]string{".rego", ".wasm", ".yaml", ".yml", ".jsonl"}, extension) || strings.HasSuffix(name, runfolder.TraceFile)
}
