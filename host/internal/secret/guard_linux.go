package secret

import (
	"bytes"
	"os"
	"strconv"
	"strings"

	"golang.org/x/sys/unix"
)

// GuardProcess keeps other processes of the same user, such as an agent, from reading this one's environment and memory.
func GuardProcess() {
	blankEnvironment()
	_ = unix.Prctl(unix.PR_SET_DUMPABLE, 0, 0, 0, 0) // Every kernel that Go runs on has it.
}

// blankEnvironment overwrites the copy that /proc shows, which root can read even from a process that is not dumpable.
// Go made its own copy at the start. Without /proc there is nothing to hide.
func blankEnvironment() {
	// These count from the field after the program's name: see proc_pid_stat(5).
	const startField, endField = 47, 48
	stat, _ := os.ReadFile("/proc/self/stat")
	fields := strings.Fields(string(stat[bytes.LastIndexByte(stat, ')')+1:]))
	if len(fields) <= endField {
		return
	}
	start, _ := strconv.ParseInt(fields[startField], 10, 64)
	end, _ := strconv.ParseInt(fields[endField], 10, 64)
	if memory, err := os.OpenFile("/proc/self/mem", os.O_WRONLY, 0); err == nil && start > 0 {
		defer memory.Close()
		_, _ = memory.WriteAt(make([]byte, end-start), start)
	}
}
