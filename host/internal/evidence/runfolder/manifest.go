package runfolder

import (
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/version"
)

// ManifestVersion is the schema_version of run_manifest.json.
const ManifestVersion = "twincheck.run_manifest.v1"

// Manifest is run_manifest.json: the run's identity, and what its other files must be.
type Manifest struct {
	SchemaVersion string    `json:"schema_version"`
	RunID         string    `json:"run_id"`
	CreatedAt     time.Time `json:"created_at"`
	Twincheck     string    `json:"twincheck_version"`
	// Build is set when the version alone does not identify the code.
	Build      string `json:"twincheck_build,omitempty"`
	ScenarioID string `json:"scenario_id"`
	// ScenarioPath is the scenario's file. Builtin says that it is a built-in one, with nothing added.
	ScenarioPath string             `json:"scenario_path,omitempty"`
	Builtin      bool               `json:"scenario_builtin,omitempty"`
	Commit       string             `json:"commit,omitempty"`
	Seed         int64              `json:"seed"`
	Status       judge.Status       `json:"status"`
	Packs        []judge.PackRecord `json:"packs"`
	// Index is the page that report.html links back to, beside the run's folder.
	Index string `json:"index,omitempty"`
	// SecretsMasked says that live-looking keys were masked in the run's files.
	SecretsMasked bool         `json:"secrets_masked"`
	Files         []FileRecord `json:"files"`
}

func (r *Record) manifest(runID string) Manifest {
	return Manifest{
		RunID: runID, ScenarioID: r.Trace.Scenario.ID, ScenarioPath: ProjectPath(r.Trace.Scenario.Path), Builtin: r.Builtin, Seed: r.Trace.Seed,
		Commit: r.Commit, Status: r.Report.Status, Packs: r.Packs, Index: r.Index, SecretsMasked: r.Trace.MaskedSecrets > 0,
	}
}

// Seal renders files into the sink, and then their manifest, which it returns. It fills in the versions, the date and
// the list of files.
func Seal(manifest Manifest, files []File, sink Sink) ([]byte, error) {
	manifest.SchemaVersion, manifest.CreatedAt = ManifestVersion, time.Now().UTC().Truncate(time.Second)
	manifest.Twincheck, manifest.Build = version.String(), build()
	manifest.Packs, manifest.Files = append([]judge.PackRecord{}, manifest.Packs...), nil
	manifest.ScenarioPath = fromProject(manifest.ScenarioPath)
	for i, pack := range manifest.Packs {
		manifest.Packs[i].Source = fromProject(pack.Source)
	}
	for _, file := range files {
		record, err := file.Measure(sink)
		if err != nil {
			return nil, err
		}
		manifest.Files = append(manifest.Files, record)
	}
	sealed, err := Encode(manifest)
	if err != nil {
		return nil, err
	}
	return sealed, sink(FileOf(ManifestFile, sealed))
}

// fromProject keeps the layout of the user's machine out of a run, even for a file outside the working directory.
func fromProject(path string) string {
	here, _ := os.Getwd() // Rel fails then.
	if relative, err := filepath.Rel(here, path); err == nil && filepath.IsAbs(path) {
		return filepath.ToSlash(relative)
	}
	return path
}

// PacksFrom gives the packs of the run in that folder with paths that hold from here. The manifest's start at the
// project, which is the working directory or a folder above the run.
func (m *Manifest) PacksFrom(run string) []judge.PackRecord {
	packs := slices.Clone(m.Packs)
	for i, pack := range packs {
		if _, err := os.Stat(pack.Source); err == nil || !judge.IsPath(pack.Source) {
			continue
		}
		for dir, _ := filepath.Abs(run); dir != filepath.Dir(dir); dir = filepath.Dir(dir) { // Without one, the loop ends.
			if _, err := os.Stat(filepath.Join(dir, pack.Source)); err == nil {
				packs[i].Source = filepath.Join(dir, pack.Source)
				break
			}
		}
	}
	return packs
}

// ByThisBuild reports whether this very code wrote the run, and so would write the same bytes again.
func (m *Manifest) ByThisBuild() bool { return m.Twincheck == version.String() && m.Build == build() }

// build tells apart builds whose version does not identify their code. Go's linker puts a hash of the program
// within its first 32 KiB.
var build = sync.OnceValue(func() string {
	if !strings.Contains(version.String(), "devel") && !strings.Contains(version.String(), "dirty") {
		return ""
	}
	path, _ := os.Executable() // Open fails then.
	program, err := os.Open(path)
	if err != nil {
		return "unknown"
	}
	defer program.Close()
	head, _ := io.ReadAll(io.LimitReader(program, 32<<10)) // What was read is as good a mark.
	return RecordOf(path, head).SHA256[:16]
})

// ProjectPath gives a path with slashes, and from the working directory if it lies under that.
func ProjectPath(path string) string {
	if here, err := os.Getwd(); err == nil && filepath.IsAbs(path) {
		if relative, err := filepath.Rel(here, path); err == nil && filepath.IsLocal(relative) {
			path = relative
		}
	}
	if path == "" {
		return ""
	}
	return filepath.ToSlash(filepath.Clean(path))
}
