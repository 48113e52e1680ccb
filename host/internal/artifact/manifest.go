package artifact

import (
	"crypto/sha256"
	"encoding/hex"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/version"
)

// ManifestVersion is the schema_version of run_manifest.json.
const ManifestVersion = "twincheck.run_manifest.v1"

// Manifest is run_manifest.json: the run's identity, and what its other files must be.
type Manifest struct {
	SchemaVersion string             `json:"schema_version"`
	RunID         string             `json:"run_id"`
	CreatedAt     time.Time          `json:"created_at"`
	Twincheck     string             `json:"twincheck_version"`
	ScenarioID    string             `json:"scenario_id"`
	Seed          int64              `json:"seed"`
	Status        judge.Status       `json:"status"`
	Packs         []judge.PackRecord `json:"packs"`
	// SecretsMasked says that live-looking keys were masked in the run's files.
	SecretsMasked bool         `json:"secrets_masked"`
	Files         []FileRecord `json:"files"`
}

// FileRecord is a file's size and hash.
type FileRecord struct {
	Path   string `json:"path"`
	Size   int64  `json:"size"`
	SHA256 string `json:"sha256"`
}

func (r *Record) manifest(runID string, files []File) Manifest {
	manifest := Manifest{
		SchemaVersion: ManifestVersion, RunID: runID, CreatedAt: time.Now().UTC().Truncate(time.Second), Twincheck: version.String(),
		ScenarioID: r.Trace.Scenario.ID, Seed: r.Trace.Seed, Status: r.Report.Status,
		Packs: append([]judge.PackRecord{}, r.Packs...), SecretsMasked: r.Trace.MaskedSecrets > 0,
	}
	for _, file := range files {
		sum := sha256.Sum256(file.Data)
		manifest.Files = append(manifest.Files, FileRecord{file.Name, int64(len(file.Data)), hex.EncodeToString(sum[:])})
	}
	return manifest
}
