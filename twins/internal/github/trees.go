package github

import (
	"cmp"
	"crypto/sha1" //nolint:gosec // Git names its objects by SHA-1, and clients compute a file's name themselves.
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// blob is a file's content. Like a tree, it is named by its hash and shared by every commit that has it.
type blob struct {
	SHA     string `json:"id"`
	Content []byte `json:"content"`
}

// tree is one folder. The name "" is the empty tree.
type tree struct {
	SHA     string           `json:"id"`
	Entries map[string]entry `json:"entries"`
}

type entry struct {
	SHA    string `json:"sha"`
	Folder bool   `json:"folder,omitempty"`
}

var (
	blobs = kit.NewHiddenTable(service, "blobs", func(b *blob) string { return b.SHA })
	trees = kit.NewHiddenTable(service, "trees", func(t *tree) string { return t.SHA })
)

func objectName(kind string, content []byte) string {
	sum := sha1.Sum(append(fmt.Appendf(nil, "%s %d\x00", kind, len(content)), content...)) //nolint:gosec // As Git does.
	return hex.EncodeToString(sum[:])
}

func storeBlob(tx *kit.Tx, content []byte) string {
	sha := objectName("blob", content)
	blobs.Put(tx, blob{sha, content})
	return sha
}

func readBlob(tx *kit.Tx, sha string) []byte {
	stored, _ := blobs.Get(tx, sha)
	return stored.Content
}

func readTree(tx *kit.Tx, sha string) map[string]entry {
	stored, _ := trees.Get(tx, sha)
	return stored.Entries
}

func validPath(path string) bool {
	const deepest = 64
	parts := strings.Split(path, "/")
	return len(parts) <= deepest && !slices.ContainsFunc(parts, func(part string) bool {
		return part == "" || part == "." || part == ".." || strings.EqualFold(part, ".git") || strings.ContainsRune(part, 0)
	})
}

// lookUp finds a file or folder. The path "" is the root.
func lookUp(tx *kit.Tx, root, path string) (at entry, found bool) {
	at = entry{SHA: root, Folder: true}
	if path == "" {
		return at, true
	}
	for name := range strings.SplitSeq(path, "/") {
		if at, found = readTree(tx, at.SHA)[name]; !found {
			break
		}
	}
	return at, found
}

// withFile returns a tree in which path holds the blob, or is gone if that is "". It fails where a file and
// a folder would share a name.
func withFile(tx *kit.Tx, root, path, blobSHA string) (sha string, ok bool) {
	entries := map[string]entry{}
	maps.Copy(entries, readTree(tx, root))
	name, rest, nested := strings.Cut(path, "/")
	old, exists := entries[name]
	if exists && old.Folder != nested {
		return "", false
	}
	entries[name] = entry{SHA: blobSHA}
	if nested {
		if sha, ok = withFile(tx, old.SHA, rest, blobSHA); !ok {
			return "", false
		}
		entries[name] = entry{SHA: sha, Folder: true}
	}
	if entries[name].SHA == "" {
		delete(entries, name)
	}
	if len(entries) == 0 {
		return "", true
	}
	sha = objectName("tree", kit.Marshal(entries))
	trees.Put(tx, tree{sha, entries})
	return sha, true
}

// edit is one file's blob before and after. Either is "" where the file does not exist.
type edit struct{ path, before, after string }

func (e edit) status() string {
	switch {
	case e.before == "":
		return "added"
	case e.after == "":
		return "removed"
	default:
		return "modified"
	}
}

// diffTrees lists the files that differ, by path.
func diffTrees(tx *kit.Tx, before, after, prefix string) []edit {
	if before == after {
		return nil
	}
	was, is := readTree(tx, before), readTree(tx, after)
	names := slices.AppendSeq(slices.Collect(maps.Keys(was)), maps.Keys(is))
	slices.Sort(names)
	var edits []edit
	for _, name := range slices.Compact(names) {
		oldFile, oldFolder := was[name].split()
		newFile, newFolder := is[name].split()
		if oldFile != newFile {
			edits = append(edits, edit{prefix + name, oldFile, newFile})
		}
		edits = append(edits, diffTrees(tx, oldFolder, newFolder, prefix+name+"/")...)
	}
	return edits
}

func (e entry) split() (file, folder string) {
	if e.Folder {
		return "", e.SHA
	}
	return e.SHA, ""
}

func treeName(sha string) string { return cmp.Or(sha, objectName("tree", nil)) }
