package judge

import (
	"context"
	"io"
	"sync"

	"github.com/twincheck/twincheck/host/engine"
	"github.com/twincheck/twincheck/host/internal/limits"
)

// Options configure a Library.
type Options struct {
	// CompileLate leaves built-in packs until the first verdict, so that they take no time from the calls being served.
	CompileLate bool
	// Limits, if zero, are the defaults.
	Limits limits.Limits
	// PackDirs are searched for ids, after the built-in packs and ./policy_packs. When an edit breaks a pack in
	// one of them, its last good version keeps serving.
	PackDirs []string
	// Logs takes what Rego prints and what a Wasm module writes to stderr. It may be nil.
	Logs io.Writer
	// Warn is told once of each broken edit to a pack in PackDirs. It may be nil.
	Warn func(message string)
	// Fetch gets the files of an oci:// reference. If it is nil, such references are refused.
	Fetch func(ctx context.Context, reference string) (Files, error)
	// Project is applied to every rule set. The zero value changes nothing.
	Project Project
}

// Library finds packs by id, path or registry reference, for its engine. It is safe for concurrent use.
type Library struct {
	*engine.Engine
	options Options

	mu sync.Mutex
	// lastGood and warned are by the name under which a pack was found in PackDirs.
	lastGood map[string]*engine.Pack
	warned   map[string]string
}

// NewLibrary does no work until a pack is asked for. The caller must close it.
func NewLibrary(options Options) *Library {
	if options.Limits == (limits.Limits{}) {
		options.Limits = limits.Default()
	}
	forEngine := options.Limits.Engine()
	// A rule set checks its scenario's facts, knowing the goals too.
	forEngine.Logs, forEngine.FactsChecked = options.Logs, true
	return &Library{Engine: engine.New(forEngine), options: options, lastGood: map[string]*engine.Pack{}, warned: map[string]string{}}
}
