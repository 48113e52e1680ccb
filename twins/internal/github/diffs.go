package github

import (
	"bytes"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/twincheck/twincheck/twins/internal/kit"
)

// patch is a file's hunks in unified form. A binary file has none.
type patch struct {
	text                 string
	additions, deletions int
}

func patchOf(tx *kit.Tx, e edit) (p patch) {
	before, after := readBlob(tx, e.before), readBlob(tx, e.after)
	if bytes.IndexByte(before, 0) >= 0 || bytes.IndexByte(after, 0) >= 0 {
		return p
	}
	unified := string(diff.Diff("a", before, "b", after))
	if start := strings.Index(unified, "@@"); start >= 0 {
		p.text = strings.TrimSuffix(unified[start:], "\n")
	}
	p.additions, p.deletions = strings.Count(p.text, "\n+"), strings.Count(p.text, "\n-")
	return p
}

// mergedFile is a file's content after a merge.
type mergedFile struct {
	path    string
	content []byte
	removed bool
}

// planMerge works out, without writing, how the changes from one tree to another apply onto a third.
func planMerge(tx *kit.Tx, onto, from, to string) (files []mergedFile, clean bool) {
	for _, e := range diffTrees(tx, from, to, "") {
		current, _ := lookUp(tx, onto, e.path)
		switch ours, _ := current.split(); {
		case ours == e.after:
		case ours == e.before:
			files = append(files, mergedFile{e.path, readBlob(tx, e.after), e.after == ""})
		case ours == "" || e.before == "" || e.after == "":
			return nil, false
		default:
			content, merged := mergeLines(readBlob(tx, e.before), readBlob(tx, ours), readBlob(tx, e.after))
			if !merged {
				return nil, false
			}
			files = append(files, mergedFile{path: e.path, content: content})
		}
	}
	return files, true
}

// span replaces the lines from start up to end.
type span struct {
	start, end int
	lines      [][]byte
}

func changedSpan(before, after [][]byte) span {
	start, end, newEnd := 0, len(before), len(after)
	for start < min(end, newEnd) && bytes.Equal(before[start], after[start]) {
		start++
	}
	for start < min(end, newEnd) && bytes.Equal(before[end-1], after[newEnd-1]) {
		end, newEnd = end-1, newEnd-1
	}
	return span{start, end, after[start:newEnd]}
}

// mergeLines joins two sides' changes to a file, if an unchanged line lies between them.
func mergeLines(base, ours, theirs []byte) ([]byte, bool) {
	lines := func(content []byte) [][]byte { return slices.Collect(bytes.Lines(content)) }
	old := lines(base)
	first, second := changedSpan(old, lines(ours)), changedSpan(old, lines(theirs))
	if second.start < first.start {
		first, second = second, first
	}
	if first.end >= second.start {
		return nil, false
	}
	return bytes.Join(slices.Concat(old[:first.start], first.lines, old[first.end:second.start], second.lines, old[second.end:]), nil), true
}

// mergeTrees applies the changes from one tree to another onto a third.
func mergeTrees(tx *kit.Tx, onto, from, to string) (sha string, clean bool) {
	files, clean := planMerge(tx, onto, from, to)
	// Removals go first, since a file may take a folder's place.
	for _, file := range files {
		if clean && file.removed {
			onto, clean = withFile(tx, onto, file.path, "")
		}
	}
	for _, file := range files {
		if clean && !file.removed {
			onto, clean = withFile(tx, onto, file.path, storeBlob(tx, file.content))
		}
	}
	return onto, clean
}
