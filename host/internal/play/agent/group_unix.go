//go:build unix

package agent

import (
	"bytes"
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// The errors of kill are ignored here: they mean that the process has already gone.

func interrupt(leader *os.Process) { _ = syscall.Kill(-leader.Pid, syscall.SIGTERM) }

func killAll(leader *os.Process, marker string) {
	_ = syscall.Kill(-leader.Pid, syscall.SIGKILL)
	// A daemon leaves the group but keeps its environment. Only Linux has /proc to find it by.
	entries, _ := os.ReadDir("/proc")
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		if env, err := os.ReadFile("/proc/" + entry.Name() + "/environ"); err == nil && bytes.Contains(env, []byte(marker+"\x00")) {
			_ = syscall.Kill(pid, syscall.SIGKILL)
		}
	}
}
