// Package limits holds the bounds that keep one bad input from exhausting the host.
package limits

import (
	"time"

	"github.com/twincheck/twincheck/host/userfile"
)

// Limits has one field for each flag. A refusal names the flag.
type Limits struct {
	RequestBytes   int64         // --max-request-size
	FileBytes      int64         // --max-file-size
	ActionLogBytes int64         // --max-action-log-size
	Calls          int           // --max-calls
	Nesting        int           // --max-nesting
	ModuleBytes    int64         // --max-module-size
	PackTime       time.Duration // --pack-timeout
	PackMemory     int64         // --pack-memory
	PackOutput     int64         // --max-pack-output
}

// Default returns the limits that apply without flags.
func Default() Limits {
	return Limits{
		RequestBytes:   1 << 20,
		FileBytes:      userfile.DefaultBytes,
		ActionLogBytes: 64 << 20,
		Calls:          10_000,
		Nesting:        userfile.DefaultNesting,
		ModuleBytes:    32 << 20,
		PackTime:       10 * time.Second,
		PackMemory:     512 << 20,
		PackOutput:     16 << 20,
	}
}

// Files returns the limits on scenarios and manifests.
func (l Limits) Files() userfile.Limits {
	return userfile.Limits{Bytes: l.FileBytes, Nesting: l.Nesting}
}
