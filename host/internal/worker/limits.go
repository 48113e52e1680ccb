package worker

import (
	"errors"
	"fmt"
	"time"
)

// Limits are a worker's CPU time and memory, with the names by which the user sets them.
type Limits struct {
	Time                 time.Duration
	Memory               int64
	TimeName, MemoryName string
}

// Explain says which limit ended a worker, if one did.
func (l Limits) Explain(err error) error {
	switch {
	case errors.Is(err, ErrTime):
		return fmt.Errorf("timed out after %s (%s)", l.Time, l.TimeName)
	case errors.Is(err, ErrStalled):
		return fmt.Errorf("timed out: it waited %s, and did not use its %s of CPU time (%s)", patience(l.Time), l.Time, l.TimeName)
	case errors.Is(err, ErrMemory):
		return fmt.Errorf("needed more than %d bytes of memory (%s)", l.Memory, l.MemoryName)
	default:
		return err
	}
}
