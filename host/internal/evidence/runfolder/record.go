// Package runfolder turns a judged run into its folder of files, and reads them back.
package runfolder

import (
	"bytes"
	"slices"

	"github.com/twincheck/twincheck/host/internal/evidence/history"
	"github.com/twincheck/twincheck/host/internal/evidence/trace"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/render/page"
	"github.com/twincheck/twincheck/host/internal/render/prose"
)

// The names of a run's files.
const (
	TraceFile         = "trace.json"
	ReportFile        = "policy_report.json"
	StateDiffFile     = "state_diff.json"
	MarkdownFile      = "report.md"
	PatchHintsFile    = "patch_hints.json"
	HTMLFile          = "report.html"
	CheckFile         = "github_check_summary.json"
	CheckMarkdownFile = "github_check_summary.md"
	ManifestFile      = "run_manifest.json"
	// SignatureFile is the one file that the manifest does not list, since it signs the manifest.
	SignatureFile = "attestation.dsse.json"
)

// Record is a judged run.
type Record struct {
	Trace  *trace.Trace
	Report *judge.Report
	Packs  []judge.PackRecord
	// Reproduce is a shell command that runs it again.
	Reproduce string
	// Index names the page about the run's suite or search, beside the run's folder, if there is one.
	Index string
	// Builtin says that the scenario is a built-in one, with nothing added.
	Builtin bool
	// Commit is the git commit under test, if it is known.
	Commit string
	// Sign, if set, signs the run.
	Sign Signer
}

// Signer makes the signature file from the manifest, and from the scenario as the trace has it.
type Signer func(manifest, scenario []byte) ([]byte, error)

// Files renders all of a run's files into the sink, and returns them: the manifest last, but for a signature over it.
func (r *Record) Files(runID string, sink Sink) ([]File, error) {
	files := slices.Concat([]File{traceFile(r.Trace)}, r.Data(), r.Pages())
	manifest, err := Seal(r.manifest(runID), files, sink)
	if err != nil {
		return nil, err
	}
	if files = append(files, FileOf(ManifestFile, manifest)); r.Sign == nil {
		return files, nil
	}
	scenario, err := Encode(r.Trace.Scenario)
	if err != nil {
		return nil, err
	}
	envelope, err := r.Sign(manifest, scenario)
	if err != nil {
		return nil, err
	}
	signature := FileOf(SignatureFile, envelope)
	return append(files, signature), sink(signature)
}

func traceFile(played *trace.Trace) File {
	outline := *played
	outline.Calls, outline.Replies = nil, standIn(played.Replies)
	calls := list{"calls", aLineEach, len(played.Calls), func(out *bytes.Buffer, i int) error {
		row, err := history.AppendCall(out.AvailableBuffer(), played.Calls[i])
		out.Write(row)
		return err
	}}
	return jsonFile(TraceFile, outline, calls, listOf("replies", played.Replies))
}

// Data is the verdict, and what programs read beside it.
func (r *Record) Data() []File {
	outline := *r.Report
	outline.Findings, outline.Changes = nil, standIn(outline.Changes)
	verdict := jsonFile(ReportFile, outline, listOf("findings", r.Report.Findings), listOf("changes", r.Report.Changes))
	return []File{verdict, stateDiffFile(r.Trace), r.hintsFile()}
}

// Pages is what people read.
func (r *Record) Pages() []File {
	advised := *r.Report
	advised.Findings = prose.Advise(r.Trace.Ending, advised.Findings)
	return append([]File{
		rendered(MarkdownFile, func() ([]byte, error) { return prose.Markdown(r.Trace, r.Report), nil }),
		rendered(HTMLFile, func() ([]byte, error) { return page.Run(r.Trace, r.Report, r.Reproduce, r.Index) }),
	}, CheckFiles(&advised, prose.Summary(r.Trace, r.Report), prose.Notes(r.Trace, r.Report), r.Commit)...)
}
