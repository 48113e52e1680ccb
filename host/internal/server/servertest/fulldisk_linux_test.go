//go:build !postgres

package servertest

import (
	"testing"

	"golang.org/x/sys/unix"
)

// A limit on the size of the server's files has the kernel refuse its writes, as a full disk does, with no need
// for the privilege to mount one.
func TestFullDisk(t *testing.T) {
	t.Parallel()
	limitFiles := func(size uint64) func(*server) {
		return func(s *server) {
			must(t, unix.Prlimit(s.process.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
		}
	}
	checkOutage(t, serveStored(t), limitFiles(1<<20), limitFiles(unix.RLIM_INFINITY))
}
