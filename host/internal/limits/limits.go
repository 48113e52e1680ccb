// Package limits holds the bounds that keep one bad input from exhausting the host.
package limits

import (
	"time"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/worker"
	"github.com/twincheck/twincheck/host/userfile"
)

// Limits has one field for each flag. A refusal names the flag.
type Limits struct {
	RequestBytes   int64         // --max-request-size
	FileBytes      int64         // --max-file-size
	ActionLogBytes int64         // --max-action-log-size
	Calls          int           // --max-calls
	StateBytes     int64         // --max-state-size
	Nesting        int           // --max-nesting
	ModuleBytes    int64         // --max-module-size
	PackTime       time.Duration // --pack-timeout
	PackMemory     int64         // --pack-memory
	PackOutput     int64         // --max-pack-output
}

// Default returns the limits that apply without flags.
func Default() Limits {
	packs := engine.DefaultLimits()
	return Limits{
		RequestBytes:   1 << 20,
		FileBytes:      packs.FileBytes,
		ActionLogBytes: 64 << 20,
		Calls:          10_000,
		StateBytes:     256 << 20,
		Nesting:        packs.Nesting,
		ModuleBytes:    packs.ModuleBytes,
		PackTime:       packs.Time,
		PackMemory:     packs.MemoryBytes,
		PackOutput:     packs.OutputBytes,
	}
}

// Files returns the limits on scenarios and manifests.
func (l Limits) Files() userfile.Limits {
	return userfile.Limits{Bytes: l.FileBytes, Nesting: l.Nesting, BytesName: flags.FileBytes, NestingName: flags.Nesting}
}

// ActionLogs returns the limits on an action log.
func (l Limits) ActionLogs() userfile.Limits {
	return userfile.Limits{Bytes: l.ActionLogBytes, Nesting: l.Nesting, BytesName: "--max-action-log-size", NestingName: flags.Nesting}
}

var flags = engine.LimitNames{
	FileBytes: "--max-file-size", Nesting: "--max-nesting", ModuleBytes: "--max-module-size",
	Time: "--pack-timeout", MemoryBytes: "--pack-memory", OutputBytes: "--max-pack-output",
}

// Engine returns the options of an engine with these limits, whose errors name the flags.
func (l Limits) Engine() engine.Options {
	return engine.Options{LimitNames: flags, Limits: engine.Limits{
		FileBytes: l.FileBytes, Nesting: l.Nesting, ModuleBytes: l.ModuleBytes, Time: l.PackTime, MemoryBytes: l.PackMemory, OutputBytes: l.PackOutput,
	}}
}

// Worker returns the limits of a worker that runs a pack's code.
func (l Limits) Worker() worker.Limits {
	return worker.Limits{Time: l.PackTime, TimeName: flags.Time, Memory: l.PackMemory, MemoryName: flags.MemoryBytes}
}
