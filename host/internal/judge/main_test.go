package judge_test

import (
	"log"
	"os"
	"testing"
)

// TestMain keeps the tests out of the user's cache.
func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "twincheck-cache")
	if err == nil {
		err = os.Setenv("TWINCHECK_CACHE_DIR", dir)
	}
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	m.Run()
}
