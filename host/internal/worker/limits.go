package worker

import (
	"errors"
	"fmt"
	"time"
)

// Limits are a worker's time and memory, with the names by which the user sets them.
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
	case errors.Is(err, ErrMemory):
		return fmt.Errorf("needed more than %d bytes of memory (%s)", l.Memory, l.MemoryName)
	default:
		return err
	}
}
