package host_test

import (
	"archive/zip"
	"os"
	"testing"
)

// The archive holds runs as the first release stored them. Each would be judged or worded differently today.
func TestAReleasedRunIsNotCalledForgedByStricterRules(t *testing.T) {
	t.Parallel()
	archive, err := zip.OpenReader("testdata/runs/v1_since_stricter.zip")
	failOn(t, err)
	defer archive.Close()
	dir := t.TempDir()
	failOn(t, os.CopyFS(dir, archive))
	for _, run := range []string{"stricter_scenario", "no_scope", "unmet_goal"} {
		twincheckIn(t, dir, "verify", run, "--allow-reworded").exits(t, 0)
	}
	// A pack that has changed its mind cannot vouch for the old verdict, which is not to call it false.
	if ran := twincheckIn(t, dir, "verify", "stricter_pack", "--allow-reworded"); ran.code == 1 {
		t.Errorf("a true record is refused: %+v", ran)
	}
	twincheckIn(t, dir, "verify", "no_scope", "--allow-reworded", "--require", "passed").exits(t, 2)
}
