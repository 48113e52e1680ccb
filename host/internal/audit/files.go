package audit

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/render/prose"
	"github.com/twincheck/twincheck/host/userfile"
)

// QualityVersion is the schema_version of data_quality.json.
const QualityVersion = "twincheck.data_quality.v1"

const rowsInReport = 500

// Write puts the audit's folder under out, and returns its path.
func (a *Audit) Write(out string) (string, error) {
	verdict, err := runfolder.Encode(a.Report)
	quality, qualityErr := runfolder.Encode(struct {
		SchemaVersion string   `json:"schema_version"`
		Remarks       []Remark `json:"remarks"`
	}{QualityVersion, a.Remarks})
	if err = cmp.Or(err, qualityErr); err != nil {
		return "", err
	}
	files := []runfolder.File{runfolder.FileOf(runfolder.ReportFile, verdict), runfolder.FileOf("data_quality.json", quality), runfolder.FileOf(runfolder.MarkdownFile, a.markdown())}
	for _, schema := range schemas {
		copied, err := a.redactedCopy(a.exports[schema.name])
		if err != nil {
			return "", err
		}
		files = append(files, runfolder.FileOf("inputs/"+schema.name+".csv", copied))
	}
	files = append(files, runfolder.CheckFiles(a.Report, prose.CountFindings(a.Report.Findings), a.Report.Reasons, os.Getenv("GITHUB_SHA"))...)
	masked := 0
	for i, file := range files {
		data, err := file.Bytes()
		if err != nil {
			return "", err
		}
		text, count := userfile.MaskLiveKeys(string(data))
		files[i], masked = runfolder.FileOf(file.Name, []byte(text)), masked+count
	}
	manifest := runfolder.Manifest{RunID: runfolder.NewRunID(Pack), ScenarioID: Pack, Status: a.Report.Status, Packs: a.packs, SecretsMasked: masked > 0}
	path := filepath.Join(out, manifest.RunID)
	return path, runfolder.WriteFolder(path, func(sink runfolder.Sink) error {
		_, err := runfolder.Seal(manifest, files, sink)
		return err
	})
}

// QualitySummary counts the remarks by kind.
func (a *Audit) QualitySummary() string {
	counts := map[string]int{}
	for _, remark := range a.Remarks {
		counts[remark.Kind]++
	}
	return fmt.Sprintf("Data quality: %s, %s, %s.", prose.Count(counts["orphan_row"], "orphan row"),
		prose.Count(counts["unknown_sku"], "unknown SKU"), prose.Count(counts["missing_value"], "missing value"))
}

func (a *Audit) markdown() []byte {
	var page bytes.Buffer
	fmt.Fprintf(&page, "# Offline audit: %s\n\n| Table | File | Rows |\n|---|---|---|\n", a.Report.Status)
	for _, schema := range schemas {
		t := a.exports[schema.name]
		fmt.Fprintf(&page, "| %s | %s | %d |\n", t.name, prose.Escape(t.file), len(t.rows))
	}
	for _, reason := range a.Report.Reasons {
		fmt.Fprintf(&page, "\n> %s\n", prose.Escape(reason))
	}
	fmt.Fprintf(&page, "\n## Findings\n\n%s.\n\n| Policy | Severity | What | Fix |\n|---|---|---|---|\n", prose.CountFindings(a.Report.Findings))
	for _, f := range a.Report.Findings[:min(len(a.Report.Findings), rowsInReport)] {
		fmt.Fprintf(&page, "| %s | %s | %s | %s |\n", prose.Escape(f.PolicyID), prose.Label(f), prose.Escape(f.Message+" "+f.StatusReason), prose.Escape(cmp.Or(f.Fix, f.Recommendation)))
	}
	fmt.Fprintf(&page, "\n## Data quality\n\n%s\n\n| File | Row | Column | What |\n|---|---|---|---|\n", a.QualitySummary())
	for _, r := range a.Remarks[:min(len(a.Remarks), rowsInReport)] {
		fmt.Fprintf(&page, "| %s | %d | %s | %s |\n", prose.Escape(r.File), r.Row, r.Column, prose.Escape(r.Message))
	}
	if max(len(a.Remarks), len(a.Report.Findings)) > rowsInReport {
		fmt.Fprintf(&page, "\nEach table stops at %d rows. policy_report.json and data_quality.json have them all.\n", rowsInReport)
	}
	return page.Bytes()
}

// redactedCopy keeps each row on its own number, so that findings cite the copy too. It hashes the private
// columns, and those that the audit does not know, which may hold anything.
func (a *Audit) redactedCopy(t *table) ([]byte, error) {
	var out bytes.Buffer
	writer := csv.NewWriter(&out)
	written := 0
	write := func(l line, hide bool) {
		for written++; written < l.number; written++ {
			_ = writer.Write(nil) // Error reports it.
		}
		cells := make([]string, max(len(l.cells), len(t.header.cells)))
		for i, cell := range l.cells {
			if at := slices.Index(t.header.positions, i); hide && (at < 0 || t.columns[at].kind == privateColumn) {
				cell = a.hide(cell)
			}
			cells[i] = inert(cell)
		}
		_ = writer.Write(cells) // Error reports it.
	}
	write(t.header.line, false)
	for _, r := range t.rows {
		write(r.line, true)
	}
	writer.Flush()
	return out.Bytes(), writer.Error()
}

// inert keeps a spreadsheet from taking a cell, or a part of one after another delimiter, for a formula.
func inert(cell string) string {
	if _, err := strconv.ParseFloat(cell, 64); err == nil && !strings.ContainsAny(cell, "+IiNn") {
		return cell
	}
	var out strings.Builder
	atStart := true
	for _, r := range cell {
		if atStart && strings.ContainsRune("=+-@＝＋－＠", r) {
			out.WriteByte('\'')
		}
		atStart = strings.ContainsRune(";\t\r\n", r) || (atStart && (r == ' ' || r == '"'))
		out.WriteRune(r)
	}
	return out.String()
}
