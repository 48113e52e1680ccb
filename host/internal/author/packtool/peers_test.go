//go:build peers

package packtool_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/twincheck/twincheck/host/internal/evidence/runfolder"
	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/scenarios"
)

// BenchmarkEvalAgainstConftest times both programs, whole and in turn, on the same rule and a run of 1,000 calls.
// conftest is given the input that the pack sees. It must be on the PATH.
func BenchmarkEvalAgainstConftest(b *testing.B) {
	dir := b.TempDir()
	twincheck := filepath.Join(dir, "twincheck")
	must(exec.Command("go", "build", "-o", twincheck, "../../../../cmd/twincheck").Output())

	library := judge.NewLibrary(judge.Options{})
	defer library.Close()
	played := busyRun(b, 1_000)
	rules := must(library.RuleSet(b.Context(), played.Scenario, []scenarios.PackRef{{Pack: examplePack}}))
	stored := must((&runfolder.Record{Trace: played, Report: rules.Judge(b.Context(), played), Packs: rules.Records()}).Write(dir))

	input, deny := filepath.Join(dir, "input.json"), filepath.Join(dir, "deny.rego")
	must(0, os.WriteFile(input, must(judge.InputJSON(played, rules.Packs()[0])), 0o644))
	must(0, os.WriteFile(deny, []byte("package main\ndeny contains data.packs.acme_refunds.findings[_].message"), 0o644))
	passing := func(says, program string, args ...string) float64 {
		return timed(func() {
			if output, err := exec.Command(program, args...).CombinedOutput(); err != nil || !strings.Contains(string(output), says) {
				b.Fatalf("%s: %v: %s", program, err, output)
			}
		})
	}
	var ours, theirs []float64
	for b.Loop() {
		ours = append(ours, passing("PASSED", twincheck, "pack", "eval", examplePack, stored))
		theirs = append(theirs, passing("1 passed", "conftest", "test", "--no-color", "-p", filepath.Join(examplePack, "refund_cap.rego"), "-p", deny, input))
	}
	b.ReportMetric(median(ours)/median(theirs), "x-conftest")
	b.ReportMetric(1000*median(ours), "ms/eval")
}
