package peers

import (
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

func timed(work func()) float64 {
	began := time.Now()
	work()
	return time.Since(began).Seconds()
}

// BenchmarkNewSession sets a new session and a fork, each a whole HTTP request, beside a new emulate instance made
// in a warm process. A session has three twins, so the instance is one each of emulate's three.
func BenchmarkNewSession(b *testing.B) {
	s := twincheck(b).start(b)
	defer s.stop()
	parent := s.session(b)
	var sessions, forks, instances []float64
	for b.Loop() {
		for range 200 {
			sessions = append(sessions, timed(func() { s.session(b) }))
			forks = append(forks, timed(func() { must(parent.Fork(b.Context())) }))
		}
		var instance float64
		for _, service := range []string{"stripe", "slack", "github"} {
			printed := must(exec.Command("node", "serve.mjs", service, freePort(), "50").Output())
			instance += must(strconv.ParseFloat(strings.TrimSpace(string(printed)), 64)) / 1000
		}
		instances = append(instances, instance)
	}
	b.ReportMetric(1e6*median(sessions), "µs/session")
	b.ReportMetric(median(instances)/median(sessions), "emulate/session")
	b.ReportMetric(median(instances)/median(forks), "emulate/fork")
}

// BenchmarkRunAgainstConftest sets whole runs beside conftest, which only judges the same input. It cannot load
// saas_billing_v0, which uses a built-in of ours, so on SAAS-001's input too it has the one-rule partner pack.
func BenchmarkRunAgainstConftest(b *testing.B) {
	const acme = "../../testdata/acme/"
	ours := program(b, "twincheck", "./cmd/twincheck")
	for name, args := range map[string][]string{
		"builtin": {"SAAS-001", "--runner", "good_runner"},
		"partner": {acme + "refund_timeout.yaml", "--actions", acme + "keyed_retry.jsonl"},
	} {
		b.Run(name, func(b *testing.B) {
			dir := b.TempDir()
			run := func() { must(exec.Command(ours, append([]string{"run", "--out", dir}, args...)...).Output()) }
			run()
			input := must(exec.Command(ours, "pack", "eval", acme+"acme_refunds/pack.yaml", must(filepath.Glob(dir + "/*"))[0], "--input").Output())
			must(0, os.WriteFile(dir+"/input.json", input, 0o600))
			must(0, os.WriteFile(dir+"/deny.rego", []byte("package main\ndeny contains data.packs.acme_refunds.findings[_].message"), 0o600))
			var runs, judgings []float64
			for b.Loop() {
				runs = append(runs, timed(run))
				judgings = append(judgings, timed(func() {
					must(exec.Command("conftest", "test", "-p", acme+"acme_refunds/refund_cap.rego", "-p", dir+"/deny.rego", dir+"/input.json").Output())
				}))
			}
			b.ReportMetric(median(runs)/median(judgings), "run/conftest")
		})
	}
}
