package host_test

import (
	"archive/zip"
	"os"
	"strings"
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
	// A pack that has changed its mind cannot vouch for the old verdict, and a gate does not take it on trust.
	for _, arguments := range []string{"stricter_pack", "no_scope --require passed"} {
		twincheckIn(t, dir, strings.Fields("verify --allow-reworded "+arguments)...).exits(t, 2)
	}
}
