package agent

import (
	"os"
	"os/exec"
	"strconv"
	"syscall"
)

func isolate(command *exec.Cmd) {
	command.SysProcAttr = &syscall.SysProcAttr{CreationFlags: syscall.CREATE_NEW_PROCESS_GROUP}
}

// interrupt ends the whole tree at once, since it can be found only while its root lives.
func interrupt(leader *os.Process) {
	_ = exec.Command("taskkill", "/T", "/F", "/PID", strconv.Itoa(leader.Pid)).Run() // killAll follows.
}

func killAll(leader *os.Process, _ string) { _ = leader.Kill() } // It has usually gone.
