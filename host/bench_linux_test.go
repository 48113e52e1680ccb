package host_test

import (
	"encoding/json"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// BenchmarkWholeRun sets a whole run (start, agent, judge, artifacts) beside a bare --help, in turns.
func BenchmarkWholeRun(b *testing.B) {
	program, out := buildTwincheck(b), b.TempDir()
	var helps, runs []time.Duration
	var peakKiB int64
	for b.Loop() {
		helps = append(helps, timeCommand(b, exec.Command(program, "--help"), 0))
		run := exec.Command(program, "run", "SAAS-001", "--runner", "bad_runner", "--out", out)
		runs = append(runs, timeCommand(b, run, 1))
		peakKiB = max(peakKiB, run.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
	}
	b.ReportMetric(median(runs)/median(helps), "run/help")
	b.ReportMetric(1000*median(runs), "run-ms")
	b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
}

// BenchmarkSchedule sets one of explore's schedules, on all cores, beside a whole run.
func BenchmarkSchedule(b *testing.B) {
	program, out := buildTwincheck(b), b.TempDir()
	var runs, schedules []time.Duration
	for b.Loop() {
		runs = append(runs, timeCommand(b, exec.Command(program, "run", "SAAS-001", "--runner", "good_runner", "--out", out), 0))
		began := time.Now()
		// Pairs of faults may find harm, so the exit code says nothing here.
		printed, _ := exec.Command(program, "explore", "SAAS-001", "--runner", "good_runner", "--depth", "2", "--out", out, "--format", "json").Output()
		var search struct {
			RunsTried int `json:"runs_tried"`
		}
		must(b, json.Unmarshal(printed, &search))
		schedules = append(schedules, time.Since(began)/time.Duration(search.RunsTried))
	}
	b.ReportMetric(median(runs)/median(schedules), "run/schedule")
}
