package packtool_test

import (
	"context"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/author/packtool"
)

func TestWatchRunsAgainAfterEachChange(t *testing.T) {
	pack, elsewhere := t.TempDir(), t.TempDir()
	if err := os.Mkdir(filepath.Join(pack, "rules"), 0o755); err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	defer stop()
	edits := []string{filepath.Join(pack, "rules", "new.rego"), filepath.Join(pack, "pack.yaml"), filepath.Join(elsewhere, "log.jsonl")}
	rounds := 0
	err := packtool.Watch(ctx, []string{edits[1]}, func() []string {
		if rounds++; rounds > len(edits) {
			stop()
		} else if err := os.WriteFile(edits[rounds-1], nil, 0o644); err != nil {
			t.Error(err)
		}
		return edits
	})
	if err != nil || rounds != len(edits)+1 {
		t.Errorf("%d rounds after %d edits: %v", rounds, len(edits), err)
	}
}
