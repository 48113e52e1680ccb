package verify_test

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/verify"
)

func FuzzAFolderWithoutATraceIsNeverTrue(f *testing.F) {
	sealed, err := runfolder.Seal(runfolder.Manifest{Status: "passed"}, []runfolder.File{runfolder.FileOf(runfolder.ReportFile, []byte("{}"))}, runfolder.Discard)
	if err != nil {
		f.Fatal(err)
	}
	f.Add(sealed, []byte(`{"payloadType": "application/vnd.in-toto+json", "payload": "e30="}`))
	f.Add([]byte(`{"schema_version": "twincheck.run_manifest.v1", "files": [{"path": "/trace.json", "size": -1}]}`), []byte("null"))
	f.Fuzz(func(t *testing.T, manifest, signature []byte) {
		dir := t.TempDir()
		for name, data := range map[string][]byte{runfolder.ManifestFile: manifest, runfolder.SignatureFile: signature, runfolder.ReportFile: []byte("{}")} {
			if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
				t.Fatal(err)
			}
		}
		if outcome := verify.Run(t.Context(), dir, verify.Options{}); outcome.Answer == verify.True || len(outcome.Problems) == 0 {
			t.Fatalf("%+v", outcome)
		}
	})
}
