package verify

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
)

var (
	dataFiles = []string{runfolder.TraceFile, runfolder.ReportFile, runfolder.StateDiffFile, runfolder.PatchHintsFile}
	pageFiles = []string{runfolder.MarkdownFile, runfolder.HTMLFile, runfolder.CheckFile, runfolder.CheckMarkdownFile}
)

// readFolder reads the files that the manifest lists, but for the skipped ones, and checks their sizes and hashes.
func (c *check) readFolder(skipped []string) {
	root, err := os.OpenRoot(c.Path)
	if err != nil {
		c.object(CannotTell, "", "not a run's folder: %v", err)
		return
	}
	defer root.Close()
	sizes := c.survey(root.FS())
	if c.Answer != True || !c.readManifest(root, sizes) {
		return
	}
	listed := map[string]bool{runfolder.ManifestFile: true, runfolder.SignatureFile: true}
	for _, want := range c.manifest.Files {
		size, exists := sizes[want.Path]
		switch {
		case !fs.ValidPath(want.Path) || !filepath.IsLocal(want.Path) || strings.Contains(want.Path, `\`):
			c.object(False, runfolder.ManifestFile, "it lists %q, which is outside the folder", want.Path)
		case listed[want.Path]:
			c.object(False, runfolder.ManifestFile, "it lists %q once too often", want.Path)
		case slices.Contains(skipped, want.Path):
		case !exists:
			c.object(False, want.Path, "missing")
		case size != want.Size:
			c.object(False, want.Path, "it has %d bytes and the manifest says %d, so it was cut short or edited", size, want.Size)
		case c.read(root, want.Path) && runfolder.RecordOf(want.Path, c.files[want.Path]) != want:
			c.object(False, want.Path, "its SHA-256 hash is not the manifest's, so it was edited")
		}
		listed[want.Path] = true
	}
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		if name == runfolder.SignatureFile {
			c.read(root, name)
		} else if !listed[name] && skipped == nil {
			c.object(False, name, "an extra file, which the manifest does not list")
		}
	}
}

// survey returns the size of each plain file. It follows no link, and opens no file.
func (c *check) survey(folder fs.FS) map[string]int64 {
	sizes, total := map[string]int64{}, int64(0)
	err := fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, err := entry.Info()
		if err != nil {
			return err
		}
		if !info.Mode().IsRegular() {
			c.object(False, name, "a link or a special file, which could lead outside the folder")
		}
		if sizes[name], total = info.Size(), total+info.Size(); total > runfolder.MostBytes {
			return fmt.Errorf("with %s, it has more than %d GiB", name, runfolder.MostBytes>>30)
		}
		return nil
	})
	if err != nil {
		c.object(CannotTell, "", "the folder cannot be read: %v", err)
	}
	return sizes
}

func (c *check) read(root *os.Root, name string) bool {
	data, err := root.ReadFile(name)
	if err != nil {
		c.object(CannotTell, name, "%v", err)
		return false
	}
	c.files[name] = data
	c.checkMembers(name)
	return true
}

func (c *check) readManifest(root *os.Root, sizes map[string]int64) bool {
	has := func(name string) bool { _, exists := sizes[name]; return exists }
	switch {
	case has(runfolder.ManifestFile):
	case slices.ContainsFunc(dataFiles, has):
		c.object(False, runfolder.ManifestFile, "missing")
	default:
		c.object(CannotTell, runfolder.ManifestFile, "missing, so this is not a run's folder; name one of the folders under --out")
	}
	if c.Answer != True || !c.read(root, runfolder.ManifestFile) {
		return false
	}
	if err := runfolder.Decode(c.files[runfolder.ManifestFile], runfolder.ManifestVersion, &c.manifest); err != nil {
		c.unreadable(runfolder.ManifestFile, err)
	}
	c.ScenarioID = c.manifest.ScenarioID
	return c.Answer == True
}

func (c *check) lists(name string) bool {
	return slices.ContainsFunc(c.manifest.Files, func(file runfolder.FileRecord) bool { return file.Path == name })
}

// decode sets the record, if the folder has one that this build can read.
func (c *check) decode() {
	if !c.lists(runfolder.TraceFile) && !c.lists(runfolder.StateDiffFile) && c.lists(runfolder.ReportFile) {
		c.object(CannotTell, "", "every file matches the manifest, but the verdict cannot be judged again: like an audit's, this folder has no %s", runfolder.TraceFile)
		return
	}
	before := len(c.Problems)
	for _, name := range slices.Concat(dataFiles, pageFiles) {
		if !c.lists(name) {
			c.object(False, name, "missing, and from the manifest too")
		}
	}
	for _, file := range c.manifest.Files {
		switch {
		case slices.Contains(slices.Concat(dataFiles, pageFiles), file.Path):
		case c.manifest.ByThisBuild():
			c.object(False, file.Path, "twincheck writes no such file, so it was added to the folder and its manifest")
		default:
			c.object(CannotTell, file.Path, "this build writes no such file, and cannot check it: either a later one wrote it, or it was added")
		}
	}
	if len(c.Problems) > before {
		return
	}
	record, hints := &runfolder.Record{Packs: c.manifest.Packs, Builtin: c.manifest.Builtin, Commit: c.manifest.Commit, Index: c.manifest.Index}, runfolder.PatchHints{}
	var err error
	if record.Trace, err = runfolder.ParseTrace(compact(c.files[runfolder.TraceFile])); err != nil {
		c.unreadable(runfolder.TraceFile, err)
	}
	c.decodeFile(runfolder.ReportFile, judge.ReportVersion, &record.Report)
	c.decodeFile(runfolder.PatchHintsFile, runfolder.PatchHintsVersion, &hints)
	c.decodeFile(runfolder.StateDiffFile, runfolder.StateDiffVersion, &struct{}{})
	c.decodeFile(runfolder.CheckFile, runfolder.CheckVersion, &struct{}{})
	if len(c.Problems) == before {
		record.Reproduce, c.record = hints.Reproduce, record
	}
}

func (c *check) decodeFile(name, version string, into any) {
	if data, wasRead := c.files[name]; wasRead {
		if err := runfolder.Decode(data, version, into); err != nil {
			c.unreadable(name, err)
		}
	}
}

// compact gives a trace's rows the form that they had before they were written, since some are compared as bytes.
func compact(data []byte) []byte {
	var out bytes.Buffer
	if json.Compact(&out, data) != nil {
		return data
	}
	return out.Bytes()
}

// Load reads a run in order to show it. It checks the data against the manifest, and leaves the pages alone.
func Load(path string) (*runfolder.Record, *runfolder.Manifest, error) {
	c := newCheck(path, Options{})
	if c.readFolder(pageFiles); c.Answer == True {
		c.decode()
	}
	var problems []error
	for _, problem := range c.Problems {
		problems = append(problems, fmt.Errorf("%s: %s", filepath.Join(path, problem.File), problem.Message))
	}
	if c.record != nil {
		c.record.Trace.Scenario.Path = c.manifest.ScenarioPath
	}
	return c.record, &c.manifest, errors.Join(problems...)
}
