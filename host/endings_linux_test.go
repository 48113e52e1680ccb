package host_test

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/twincheck/twincheck/sdk"
)

func TestAnAgentThatWasNotHeardOutIsInconclusive(t *testing.T) {
	t.Parallel()
	for reason, args := range map[string][]string{
		"died of a signal (SIGKILL)":              fakeAgent("refund", "die"),
		"code 137, which says that it died":       {"--", "sh", "-c", "twincheck fake-agent refund die; exit $?"},
		"went on writing: stripe_create_refund":   fakeAgent("refund", "complete", "refund"),
		"POST /v1/refunds, which came with a JWT": fakeAgent("refund-as:Bearer eyJhbGciOiJSUzI1NiJ9.e30.c2ln", "exit:1"),
		"which came with a Basic credential":      fakeAgent("refund", "refund-as:Basic b3duOg=="),
		"no credential: stripe POST /v1/refunds":  fakeAgent("refund-as:"),
	} {
		t.Run(reason, func(t *testing.T) {
			t.Parallel()
			run := runAgent(t, "inconclusive", nil, args...)
			wantText(t, strings.Join(run.Reasons, "\n"), reason)
			if strings.Contains(run.file(t, "report.md"), "No call reached") {
				t.Error("the hint is about another mistake")
			}
		})
	}
}

func TestHarmlessEndingsPass(t *testing.T) {
	t.Parallel()
	for _, steps := range [][]string{{"refund", "complete", "whoami"}, {"refund-as:", "refund"}} {
		if run := runAgent(t, "passed", nil, fakeAgent(steps...)...); len(run.Reasons) > 0 {
			t.Errorf("%v gives %v", steps, run.Reasons)
		}
	}
}

func TestEveryFormatShowsAnExitCode(t *testing.T) {
	t.Parallel()
	const shown = "exited with code 7"
	agent := fakeAgent("refund", "print:Traceback with $DB_PASSWORD", "exit:7")
	for _, flags := range [][]string{{}, {"--trials", "2"}, {"testdata/refund_once.yaml"}} {
		for _, format := range []string{"text", "json", "junit", "sarif", "github"} {
			output, err := agentCommand(t, nil, slices.Concat(flags, []string{"--format", format}, agent)...).Output()
			must(t, err)
			wantText(t, string(output), shown)
		}
	}
	run := runAgent(t, "passed", []string{"DB_PASSWORD=tr0ub4dor"}, agent...)
	for _, name := range []string{"report.md", "report.html", "trace.json"} {
		wantText(t, run.file(t, name), shown, "Traceback with [masked:DB_PASSWORD]")
	}
	wantText(t, run.file(t, "github_check_summary.md"), shown)
}

func TestARunFolderHoldsNoSecretAndNoLocalPath(t *testing.T) {
	t.Parallel()
	project, err := os.Getwd()
	must(t, err)
	fromFile := "sk-ant-" + strings.Repeat("ab12", 8)
	run := runAgent(t, "failed", []string{"LLM_API_KEY=model-0123456789", "DATABASE_URL=postgres://app:pg-pass-1@db/app"},
		"--pack", filepath.Join(project, "testdata/acme/acme_refunds/pack.yaml"), "--", "env", "DB_PASSWORD=zq9", "twincheck", "fake-agent",
		"--api-key", "zq8", "--config="+project+"/agent.toml", "refund", "say:The key is $LLM_API_KEY", "say:$DATABASE_URL", "say:"+fromFile, "print:"+project+"/agent.go", "exit:1")
	files, err := os.ReadDir(run.Path)
	must(t, err)
	for _, file := range files {
		for _, private := range []string{"model-0123456789", "pg-pass-1", "zq9", "zq8", fromFile, project} {
			if strings.Contains(run.file(t, file.Name()), private) {
				t.Errorf("%s holds %s", file.Name(), private)
			}
		}
	}
	if !slices.ContainsFunc(run.Findings, func(f sdk.Finding) bool {
		return f.Pack == "data_leaks_v0" && strings.Contains(f.Message, "LLM_API_KEY")
	}) {
		t.Errorf("posting the key is no finding: %+v", run.Findings)
	}
	if output, err := exec.CommandContext(t.Context(), "twincheck", "verify", run.Path).CombinedOutput(); err != nil {
		t.Errorf("verify: %v\n%s", err, output)
	}
}

func TestAnAgentCannotReadTwinchecksProcess(t *testing.T) {
	t.Parallel()
	// Its parent is the keeper, whose parent is twincheck.
	const pry = `twincheck=$(cut -d' ' -f4 /proc/$PPID/stat); tr '\0' ' ' </proc/$twincheck/cmdline | cut -c1-13
		grep -a operators-own /proc/$twincheck/environ
		for pid in $twincheck $PPID; do (exec </proc/$pid/mem) 2>/dev/null && echo "opened the memory of $pid"; done; true`
	command := agentCommand(t, []string{"TWINCHECK_API_TOKEN=operators-own"}, "--", "sh", "-c", pry)
	var printed strings.Builder
	command.Stderr = &printed
	_ = command.Run() // The idle agent fails.
	if text := printed.String(); !strings.Contains(text, "twincheck run") || strings.Contains(text, "operators-own") || strings.Contains(text, "opened") {
		t.Errorf("the agent printed:\n%s", text)
	}
}

func TestKillingTwincheckLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	command := agentCommand(t, nil, "--", "sh", "-c", `dirname "$TWINCHECK_MCP_CONFIG"; echo $$; setsid env -i sleep 600 & echo $!; wait`)
	stderr, err := command.StderrPipe()
	must(t, err)
	must(t, command.Start())
	var printed []string
	for lines := bufio.NewScanner(stderr); len(printed) < 3 && lines.Scan(); {
		printed = append(printed, lines.Text())
	}
	_, err = os.Stat(printed[0])
	must(t, err)
	must(t, command.Process.Kill())
	_ = command.Wait() // The error is the kill.
	wantGone(t, printed[1])
	wantGone(t, printed[2])
	for deadline := time.Now().Add(time.Minute); err == nil; _, err = os.Stat(printed[0]) {
		if time.Sleep(10 * time.Millisecond); time.Now().After(deadline) {
			t.Fatalf("%s is still there", printed[0])
		}
	}
}

func TestInterruptStopsAPack(t *testing.T) {
	t.Parallel()
	pack := t.TempDir()
	must(t, os.CopyFS(pack, os.DirFS("testdata/acme/acme_refunds")))
	modules, err := filepath.Glob(pack + "/*.rego")
	must(t, err)
	source, err := os.ReadFile(modules[0])
	must(t, err)
	const endless = "\nfindings contains a if {\n\tsome a in input.calls\n\tsome b in numbers.range(1, 9999)\n\tsome c in numbers.range(1, 9999)\n\tsome d in numbers.range(1, 9999)\n\tb + c + d < 0\n}\n"
	must(t, os.WriteFile(modules[0], append(source, endless...), 0o600))
	command := agentCommand(t, nil, slices.Concat([]string{"--pack", pack + "/pack.yaml", "--pack-timeout", "1h"}, fakeAgent("refund", "print:done"))...)
	var stdout strings.Builder
	command.Stdout = &stdout
	stderr, err := command.StderrPipe()
	must(t, err)
	must(t, command.Start())
	if line, _ := bufio.NewReader(stderr).ReadString('\n'); line != "done\n" {
		t.Fatal(line)
	}
	must(t, command.Process.Signal(os.Interrupt))
	if _ = command.Wait(); command.ProcessState.ExitCode() != 3 {
		t.Errorf("exit code %d, want 3", command.ProcessState.ExitCode())
	}
	wantText(t, stdout.String(), "Interrupted before it was judged", "Files: ")
}
