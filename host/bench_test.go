package host_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// buildTwincheck builds the real program, since a test binary starts more slowly.
func buildTwincheck(b *testing.B) string {
	b.Helper()
	program := filepath.Join(b.TempDir(), "twincheck")
	if out, err := exec.Command("go", "build", "-o", program, "../cmd/twincheck").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	return program
}

// timeCommand runs a command that must end with the given code.
func timeCommand(b *testing.B, command *exec.Cmd, code int) time.Duration {
	b.Helper()
	began := time.Now()
	if err := command.Run(); command.ProcessState.ExitCode() != code {
		b.Fatalf("%s: %v, want exit code %d", command, err, code)
	}
	return time.Since(began)
}

func median(times []time.Duration) float64 {
	return slices.Sorted(slices.Values(times))[len(times)/2].Seconds()
}
