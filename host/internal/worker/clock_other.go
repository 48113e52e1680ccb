//go:build !linux

package worker

import "time"

// Other systems show one process no clock of another's, so elapsed time stands in.
func processClock(int) clock { return threadClock() }

func threadClock() clock {
	start := time.Now()
	return func() time.Duration { return time.Since(start) }
}
