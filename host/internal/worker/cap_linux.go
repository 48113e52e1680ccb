package worker

import (
	"fmt"
	"os"
	"syscall"
)

// capMemory makes the kernel refuse writable memory beyond what the process starts with, plus the allowance.
// RLIMIT_AS would also count the address space that Go reserves and never uses.
func capMemory(allowance int64) error {
	var dataPages, skipped int64
	if statm, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(statm), &skipped, &skipped, &skipped, &skipped, &skipped, &dataPages) // Zero only makes the cap stricter.
	}
	var limit syscall.Rlimit
	if err := syscall.Getrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return fmt.Errorf("cap memory: %w", err)
	}
	limit.Cur = min(limit.Cur, uint64(dataPages*int64(os.Getpagesize())+allowance))
	if err := syscall.Setrlimit(syscall.RLIMIT_DATA, &limit); err != nil {
		return fmt.Errorf("cap memory: %w", err)
	}
	return nil
}

// executable still names this program after its file has been replaced or removed.
func executable() (string, error) {
	const self = "/proc/self/exe"
	if _, err := os.Stat(self); err == nil {
		return self, nil
	}
	return os.Executable()
}
