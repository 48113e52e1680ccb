package host_test

import (
	"bufio"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

func TestInterruptStopsTheAgentAndItsChildren(t *testing.T) {
	t.Parallel()
	// One child ignores the polite signal, and one leaves the process group.
	agent := `(trap '' TERM; exec sleep 600) & echo $!; setsid sleep 600 & echo $!; wait`
	out := t.TempDir()
	command := exec.Command("twincheck", "run", "SAAS-001", "--out", out, "--", "sh", "-c", agent)
	command.Env = []string{"PATH=" + os.Getenv("PATH")}
	stderr, err := command.StderrPipe()
	must(t, err)
	must(t, command.Start())
	var children []string
	for lines := bufio.NewScanner(stderr); len(children) < 2 && lines.Scan(); {
		children = append(children, lines.Text())
	}
	must(t, command.Process.Signal(os.Interrupt))
	if _ = command.Wait(); command.ProcessState.ExitCode() != 3 || len(children) != 2 {
		t.Fatalf("exit code %d with the children %v, want 3 with two", command.ProcessState.ExitCode(), children)
	}
	for _, pid := range children {
		wantGone(t, pid)
	}
	if runs, _ := os.ReadDir(out); len(runs) != 1 || strings.HasPrefix(runs[0].Name(), ".") {
		t.Errorf("want one whole run, got %v", runs)
	}
}

func wantGone(t *testing.T, pid string) {
	t.Helper()
	for tries := 0; alive(pid); tries++ {
		if tries == 1000 {
			t.Fatalf("process %s outlived the run", pid)
		}
		time.Sleep(10 * time.Millisecond)
	}
}

func alive(pid string) bool {
	stat, err := os.ReadFile("/proc/" + pid + "/stat")
	return err == nil && !strings.Contains(string(stat), ") Z ")
}
