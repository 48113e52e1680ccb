// Package version names this build.
package version

import (
	"runtime/debug"
	"sync"
)

// release is set by `make dist`.
var release string

// String is the release, or else the module version that the Go tool recorded.
var String = sync.OnceValue(func() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
})
