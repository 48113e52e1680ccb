package runfolder

import (
	"cmp"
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
	path := filepath.Join(out, runID)
	return path, WriteFolder(path, func(sink Sink) error {
		_, err := r.Files(runID, sink)
		return err
	})
}

// WriteFolder makes a folder of the files that fill gives to its sink. It appears whole or not at all.
func WriteFolder(path string, fill func(Sink) error) (err error) {
	draft := filepath.Join(filepath.Dir(path), "."+filepath.Base(path)+".partial")
	defer func() {
		if err != nil {
			err = fmt.Errorf("write the run's files: %w", err)
			_ = os.RemoveAll(draft) // The first error is the one that matters.
		}
	}()
	if err := fill(func(file File) error { return create(filepath.Join(draft, file.Name), file) }); err != nil {
		return err
	}
	return os.Rename(draft, path)
}

func create(path string, file File) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	out, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, 0o644)
	if err != nil {
		return err
	}
	return cmp.Or(file.Render(out), out.Close())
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
