package policypacks

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/twincheck/twincheck/host/userfile"
)

// Disk is the machine's file system. Unlike os.DirFS, it takes absolute paths and paths that start with "..".
type Disk struct{}

// Open implements fs.FS.
func (Disk) Open(name string) (fs.File, error) { return os.Open(filepath.FromSlash(name)) }

// Stat implements fs.StatFS, so that a named pipe is refused before opening it can block.
func (Disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(filepath.FromSlash(name)) }

// collect reads the wanted files of one entry of a manifest: a file, which is then "listed", or a folder.
func (l Loader) collect(dir, entry string, wanted func(name string, listed bool) bool) ([]File, error) {
	entry = slashed(entry)
	root := resolve(dir, entry)
	if l.Confined && (!fs.ValidPath(root) || isAbsolute(entry)) {
		return nil, fmt.Errorf("%s is outside the pack", entry)
	}
	var files []File
	err := fs.WalkDir(l.FS, root, func(at string, found fs.DirEntry, err error) error {
		if err != nil {
			return l.unreadable(at, err)
		}
		listed, name := at == root, entry
		if !listed {
			name = path.Join(entry, strings.TrimPrefix(at, root+"/"))
		}
		skipped := !listed && (strings.HasPrefix(found.Name(), ".") || found.Name() == "node_modules")
		if skipped && found.IsDir() {
			return fs.SkipDir
		}
		if skipped || found.IsDir() || !wanted(name, listed) {
			return nil
		}
		data, err := l.read(at)
		files = append(files, File{name, data})
		return err
	})
	return files, err
}

func (l Loader) read(name string) ([]byte, error) {
	limit, limitName := cmp.Or(l.Limits.Bytes, userfile.DefaultBytes), l.Limits.BytesName
	if hasSuffix(name, ".wasm") {
		limit, limitName = cmp.Or(l.ModuleBytes, limit), l.ModuleBytesName
	}
	info, err := fs.Stat(l.FS, name)
	switch {
	case err != nil:
		return nil, l.unreadable(name, err)
	case !info.Mode().IsRegular():
		return nil, fmt.Errorf("%s is not a regular file", name)
	case info.Size() > limit:
		return nil, fmt.Errorf("%s is larger than %d bytes (%s)", name, limit, limitName)
	}
	file, err := l.FS.Open(name)
	if err != nil {
		return nil, l.unreadable(name, err)
	}
	defer file.Close()
	data := make([]byte, info.Size())
	if _, err := io.ReadFull(file, data); err != nil {
		return nil, l.unreadable(name, err)
	}
	if hasSuffix(name, ".rego") {
		data = []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(userfile.Text(data))))
	}
	return data, nil
}

func (l Loader) unreadable(name string, err error) error {
	if !errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("read %s: %w", name, err)
	}
	entries, _ := fs.ReadDir(l.FS, path.Dir(name)) // A folder that cannot be read suggests nothing.
	var siblings []string
	for _, entry := range entries {
		if path.Ext(entry.Name()) == path.Ext(name) {
			siblings = append(siblings, entry.Name())
		}
	}
	hint := ""
	if nearest := userfile.Nearest(path.Base(name), siblings); nearest != "" {
		hint = fmt.Sprintf(" (did you mean %q?)", nearest)
	} else if hasSuffix(name, ".wasm") {
		hint = "; build the module first"
	}
	return fmt.Errorf("%s does not exist%s", name, hint)
}

// slashed lets a manifest that was written on Windows work everywhere.
func slashed(entry string) string { return path.Clean(strings.ReplaceAll(entry, `\`, "/")) }

func isAbsolute(name string) bool { return path.IsAbs(name) || filepath.IsAbs(name) }

func resolve(dir, name string) string {
	if isAbsolute(name) {
		return name
	}
	return path.Join(dir, name)
}
