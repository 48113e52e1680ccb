package artifact

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/twincheck/twincheck/host/internal/trace"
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

// MostBytes bounds what is read of one run.
const MostBytes = 2 << 30

// ReadFile reads one of a run's files, unless it is plain that memory could not hold it.
func ReadFile(path string) ([]byte, error) {
	if info, err := os.Stat(path); err == nil && (info.Size() > MostBytes || info.Mode()&os.ModeDevice != 0) {
		return nil, fmt.Errorf("%s is not a file of at most %d GiB", path, MostBytes>>30)
	}
	return os.ReadFile(path)
}

// ReadTrace reads the trace of a run, given its folder or the file itself.
func ReadTrace(run string) (*trace.Trace, error) {
	path := run
	if info, err := os.Stat(run); err == nil && info.IsDir() {
		path = filepath.Join(run, TraceFile)
	}
	data, err := ReadFile(path)
	if err != nil {
		return nil, fmt.Errorf("read the run: %w", err)
	}
	record, err := ParseTrace(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return record, nil
}

// ParseTrace decodes a trace, and checks that it can be replayed.
func ParseTrace(data []byte) (*trace.Trace, error) {
	var record trace.Trace
	if err := Decode(data, trace.Version, &record); err != nil {
		return nil, err
	}
	if record.Scenario == nil || record.InitialState == nil {
		return nil, errors.New("the scenario or the initial state is missing")
	}
	for i, call := range record.Calls {
		if call.Step != i+1 {
			return nil, fmt.Errorf("step %d is missing or out of order", i+1)
		}
	}
	_, err := record.Objects(len(record.Calls))
	return &record, err
}

// ErrVersion marks a file of a version that this build does not know.
var ErrVersion = errors.New("upgrade twincheck to read it")

// Decode reads a JSON artifact that must have the given schema_version.
func Decode(data []byte, version string, into any) error {
	var header struct {
		SchemaVersion string `json:"schema_version"`
	}
	if err := json.Unmarshal(data, &header); err != nil {
		return fmt.Errorf("not complete JSON, so cut short or edited: %w", err)
	}
	family := version[:strings.LastIndexByte(version, '.')+1]
	switch {
	case header.SchemaVersion == version:
		return json.Unmarshal(data, into)
	case strings.HasPrefix(header.SchemaVersion, family):
		return fmt.Errorf("its schema_version is %q and this build reads %q; %w", header.SchemaVersion, version, ErrVersion)
	default:
		return fmt.Errorf("its schema_version is %q, not %q", header.SchemaVersion, version)
	}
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
