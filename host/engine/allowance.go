package engine

import (
	"fmt"
	"math"

	"github.com/twincheck/twincheck/host/internal/worker"
)

// An allowance is the limits of one evaluation, with the names by which the user sets them.
type allowance struct {
	Limits
	names LimitNames
}

// A pack is not to blame for a long run, so each whole MiB of its input earns it more. A run of nothing but false
// claims is the dearest: a built-in pack then takes up to two seconds, and writes 3 MiB of findings, for each.
const (
	shareOfLimitPerMiB = 0.25
	memoryPerMiB       = 12 << 20
)

func (e *Engine) allowanceFor(inputBytes int) allowance {
	mebibytes, grown := inputBytes>>20, e.limits
	grown.Time, grown.OutputBytes = grow(grown.Time, mebibytes), grow(grown.OutputBytes, mebibytes)
	grown.MemoryBytes += int64(mebibytes) * memoryPerMiB
	return allowance{grown, e.names}
}

func grow[T ~int64](limit T, mebibytes int) T {
	return T(min(float64(limit)*(1+shareOfLimitPerMiB*float64(mebibytes)), math.MaxInt64/2))
}

// explain names the limit that ended an evaluation, if one did.
func (a allowance) explain(err error) error {
	return worker.Limits{Time: a.Time, TimeName: a.names.Time, Memory: a.MemoryBytes, MemoryName: a.names.MemoryBytes}.Explain(err)
}

func checkOutputSize(output []byte, limit int64, name string) error {
	if int64(len(output)) > limit {
		return fmt.Errorf("gave more than %d bytes of output (%s)", limit, name)
	}
	return nil
}
