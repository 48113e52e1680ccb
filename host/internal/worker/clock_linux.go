package worker

import (
	"time"

	"golang.org/x/sys/unix"
)

// The low bits of a CPU clock's id, as clock_getcpuclockid(3) and pthread_getcpuclockid(3) set them.
const (
	wholeProcess = 2
	oneThread    = 6
)

func processClock(pid int) clock { return cpuClock(pid, wholeProcess) }

func threadClock() clock { return cpuClock(unix.Gettid(), oneThread) }

func cpuClock(id int, scope int32) clock {
	return func() time.Duration {
		var used unix.Timespec
		_ = unix.ClockGettime(^int32(id)<<3|scope, &used) // What has ended reads as zero.
		return time.Duration(used.Nano())
	}
}
