package runfolder

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/twincheck/twincheck/host/internal/evidence/trace"
)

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
	_, err := record.History().Objects(len(record.Calls))
	return &record, err
}

// ErrVersion marks a file of a version that this build does not know.
var ErrVersion = errors.New("upgrade twincheck to read it")

// Decode reads a JSON artifact that must have the given schema_version.
func Decode(data []byte, version string, into any) error {
	stated := gjson.GetBytes(data, "schema_version").String()
	if stated != version {
		into = &struct{}{}
	}
	err := json.Unmarshal(data, into)
	_, broken := errors.AsType[*json.SyntaxError](err)
	switch family := version[:strings.LastIndexByte(version, '.')+1]; {
	case stated == version && !broken:
		return err
	case err != nil:
		return fmt.Errorf("not complete JSON, so cut short or edited: %w", err)
	case strings.HasPrefix(stated, family):
		return fmt.Errorf("its schema_version is %q and this build reads %q; %w", stated, version, ErrVersion)
	default:
		return fmt.Errorf("its schema_version is %q, not %q", stated, version)
	}
}
