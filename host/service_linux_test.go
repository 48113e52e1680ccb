package host_test

import (
	"net/http"
	"net/http/httptest"
	"os/exec"
	"strings"
	"testing"
	"time"
)

func TestAServiceHasLongerForItsFirstCall(t *testing.T) {
	t.Parallel()
	service := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {}))
	defer service.Close()
	const settle = 100 * time.Millisecond
	command := exec.CommandContext(t.Context(), "twincheck", "run", "SAAS-003", "--out", t.TempDir(),
		"--webhook-url", service.URL, "--settle", settle.String(), "--", "sleep", "600")
	started := time.Now()
	output, _ := command.CombinedOutput()
	if waited := time.Since(started); waited < 10*settle {
		t.Errorf("judged after only %s", waited)
	}
	if command.ProcessState.ExitCode() != 1 || !strings.Contains(string(output), "raise --settle") {
		t.Errorf("want a failure that names --settle, got %d:\n%s", command.ProcessState.ExitCode(), output)
	}
}
