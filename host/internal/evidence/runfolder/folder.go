package runfolder

import (
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

// NewRunID names a run's folder after its scenario and the time.
func NewRunID(scenarioID string) string {
	return fmt.Sprintf("%s-%s-%s", SafeName(scenarioID), time.Now().UTC().Format("20060102-150405"), strings.ToLower(rand.Text()[:6]))
}

// SafeName makes any text fit to be one part of a path.
func SafeName(text string) string {
	return fmt.Sprintf("%.60s", strings.Map(func(r rune) rune {
		if r >= '0' && r <= '9' || r >= 'a' && r <= 'z' || r >= 'A' && r <= 'Z' || r == '-' {
			return r
		}
		return '_'
	}, text))
}

// Write puts the run's folder under out, and returns its path.
func (r *Record) Write(out string) (string, error) {
	runID := NewRunID(r.Trace.Scenario.ID)
	files, err := r.Files(runID)
	if err != nil {
		return "", err
	}
	path := filepath.Join(out, runID)
	return path, WriteFolder(path, files)
}

// WriteFolder makes a folder appear whole or not at all.
func WriteFolder(path string, files []File) (err error) {
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".partial")
	defer func() {
		if err != nil {
			err = fmt.Errorf("write the run's files: %w", err)
			_ = os.RemoveAll(draft) // The first error is the one that matters.
		}
	}()
	for _, file := range files {
		target := filepath.Join(draft, file.Name)
		if err := os.MkdirAll(filepath.Dir(target), 0o755); err != nil {
			return err
		}
		if err := os.WriteFile(target, file.Data, 0o644); err != nil {
			return err
		}
	}
	return os.Rename(draft, path)
}

// Replace writes one file whole or not at all. A link in its place is replaced, and not followed.
func Replace(path string, data []byte) error {
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+"."+rand.Text()[:6])
	err := os.WriteFile(draft, data, 0o644)
	if err == nil {
		err = os.Rename(draft, path)
	}
	if err != nil {
		_ = os.Remove(draft) // The first error is the one that matters.
		return fmt.Errorf("write %s: %w", path, err)
	}
	return nil
}
