//go:build !linux

package worker

import "os"

// capMemory leaves the cap to the watchdog.
func capMemory(int64) error { return nil }

func executable() (string, error) { return os.Executable() }
