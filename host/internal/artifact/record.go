// Package artifact turns a judged run into its folder of files, and reads them back.
package artifact

import (
	"bytes"
	"encoding/json"
	"fmt"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/report"
	"github.com/twincheck/twincheck/host/internal/trace"
)

// The names of a run's files.
const (
	TraceFile      = "trace.json"
	ReportFile     = "policy_report.json"
	StateDiffFile  = "state_diff.json"
	MarkdownFile   = "report.md"
	PatchHintsFile = "patch_hints.json"
	ManifestFile   = "run_manifest.json"
)

// Record is a judged run.
type Record struct {
	Trace  *trace.Trace
	Report *judge.Report
	Packs  []judge.PackRecord
	// Reproduce is a shell command that runs it again.
	Reproduce string
}

// File is one file of a run.
type File struct {
	Name string
	Data []byte
}

// Files renders all of a run's files, the manifest last.
func (r *Record) Files(runID string) ([]File, error) {
	diff, err := newStateDiff(r.Trace)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", StateDiffFile, err)
	}
	files := []File{{MarkdownFile, report.Markdown(r.Trace, r.Report)}}
	for _, document := range []struct {
		name  string
		value any
	}{{TraceFile, r.Trace}, {ReportFile, r.Report}, {StateDiffFile, diff}, {PatchHintsFile, r.PatchHints()}} {
		data, err := Encode(document.value)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", document.name, err)
		}
		files = append(files, File{document.name, data})
	}
	manifest, err := Encode(r.manifest(runID, files))
	return append(files, File{ManifestFile, manifest}), err
}

// Encode writes JSON as every artifact has it: indented, with a final line break.
func Encode(value any) ([]byte, error) {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetIndent("", "  ")
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return out.Bytes(), err
}
