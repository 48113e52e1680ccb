package explore

import (
	"fmt"
	"time"
)

// longSearch is the time from which a search says beforehand what it will cost. One of a command always does.
const longSearch = 10 * time.Second

// announce gives a range, since a fault is tried both once and lasting only if the agent calls the operation again.
func (s *search) announce(least, most int) {
	if s.MaxRuns > 0 {
		least, most = min(least, s.MaxRuns-s.started), min(most, s.MaxRuns-s.started)
	}
	cost := func(runs int) time.Duration {
		needed := s.firstRun * time.Duration((runs+s.Parallel-1)/s.Parallel)
		if s.MaxTime > 0 {
			needed = min(needed, s.MaxTime)
		}
		if needed >= 2*time.Minute {
			return needed.Round(time.Minute)
		}
		return max(needed.Round(time.Second), time.Second)
	}
	if s.Announce == nil || most == 0 || (!s.live && cost(most) < longSearch) {
		return
	}
	s.Announce(fmt.Sprintf("This will take %s more runs, %d at a time: about %s at the first run's pace. --budget sets a limit.",
		span(least, most), s.Parallel, span(cost(least), cost(most))))
}

func span[T comparable](least, most T) string {
	if least == most {
		return fmt.Sprint(least)
	}
	return fmt.Sprint(least, " to ", most)
}
