// Package heapfloor lets the heap grow by 64 MiB between collections, where Go's own floor is 4 MiB. A short run then
// never collects, and a young server or a search does so rarely. It is a package so that it can act before the
// libraries initialise, and only in this program. Setting GOGC, or the percentage from Go, turns it off.
package heapfloor

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

const (
	floor        = 64 << 20
	runtimeFloor = 4 << 20
	usualPercent = 100
)

func init() { pace(usualPercent) }

// pace sets the growth allowed until the next collection, and runs again after it.
func pace(current int) {
	samples := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(samples)
	live := samples[0].Value.Uint64() + samples[1].Value.Uint64()
	percent := max(usualPercent, int(usualPercent*floor/max(live, runtimeFloor)))
	if found := debug.SetGCPercent(percent); found != current {
		debug.SetGCPercent(found)
		return
	}
	runtime.AddCleanup(new([32]byte), pace, percent)
}
