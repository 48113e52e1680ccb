package host_test

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/evidence/verify"
)

// BenchmarkReports compares rendering and writing a run's four pages with the rest of a whole `twincheck run`.
func BenchmarkReports(b *testing.B) {
	program := buildTwincheck(b)
	perCall := map[int]float64{}
	for _, calls := range []int{4, 1000, 10000} {
		b.Run(fmt.Sprint(calls), func(b *testing.B) {
			dir := runFolder{b, b.TempDir()}
			dir.write("log.jsonl", strings.Repeat(`{"action": "stripe_create_customer", "arguments": {"name": "Example Customer"}}`+"\n", calls))
			var whole, pages []time.Duration
			for b.Loop() {
				out := b.TempDir()
				whole = append(whole, timeCommand(b, exec.Command(program, "run", "SAAS-001", "--actions", filepath.Join(dir.path, "log.jsonl"), "--out", out), 1))
				pages = append(pages, timePages(b, out))
			}
			added := median(pages) / (median(whole) - median(pages))
			perCall[calls] = median(pages) / float64(calls)
			b.ReportMetric(100*added, "%-added")
			b.ReportMetric(1e6*perCall[calls], "µs/call")
			if added > 0.25 {
				b.Errorf("reports add %.0f%% to a run", 100*added)
			}
		})
	}
	if perCall[1000] > 0 && perCall[10000] > 1.5*perCall[1000] {
		b.Errorf("a call costs %.1f times as much in the longer run", perCall[10000]/perCall[1000])
	}
}

func timePages(b *testing.B, out string) time.Duration {
	runs, _ := filepath.Glob(filepath.Join(out, "SAAS-001-*"))
	record, _, err := verify.Load(runs[0])
	failOn(b, err)
	began := time.Now()
	failOn(b, runfolder.WriteFolder(filepath.Join(out, "again"), func(sink runfolder.Sink) error {
		_, err := runfolder.Seal(runfolder.Manifest{}, record.Pages(), sink)
		return err
	}))
	return time.Since(began)
}
