package servertest

import (
	"fmt"
	"path/filepath"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
)

func TestAServedFileIsTheOneInTheManifestAndTheFolder(t *testing.T) {
	t.Parallel()
	for _, stored := range []bool{false, true} {
		out := t.TempDir()
		args := []string{"--out", out}
		if stored {
			args = append(args, "--store", newStore(t))
		}
		s := serve(t, args...)
		x := s.open(admin, "plain")
		s.createCustomer(x, "Kept").require(200)
		s.send(admin, x.route("POST /complete"), "").require(200)
		served := func(name string) answer { return s.send(admin, x.route("GET /artifacts/"+name), "").require(200) }
		manifest, listing := decode[runfolder.Manifest](served(runfolder.ManifestFile)), s.send(admin, x.route("GET /artifacts"), "")
		if len(manifest.Files) == 0 {
			t.Fatal("the manifest lists no file")
		}
		for _, want := range manifest.Files {
			data := served(want.Path).body
			if runfolder.RecordOf(want.Path, []byte(data)) != want || data != readFile(t, filepath.Join(out, manifest.RunID, want.Path)) {
				t.Errorf("with a store %v: %s is not what the manifest and the folder have", stored, want.Path)
			}
			listing.require(200, fmt.Sprintf(`{"name":%q,"size":%d}`, want.Path, want.Size))
		}
	}
}
