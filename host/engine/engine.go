// Package engine loads policy packs, in Rego or WebAssembly, and evaluates them on the record of a run.
//
// Code that is not built in runs in worker processes, under a limit on time and memory. A worker is a copy of the
// calling program, which this package takes over before its main starts, so the program needs no set-up.
package engine

import (
	"cmp"
	"io"
	"runtime"
	"sync"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/singleflight"

	"github.com/twincheck/twincheck/host/internal/worker"
	"github.com/twincheck/twincheck/host/userfile"
)

// Options configure an Engine. The zero value is ready to use.
type Options struct {
	Limits Limits
	// LimitNames are what errors call the limits, for a program whose users set them by other names.
	LimitNames LimitNames
	// Logs takes what Rego prints and what a Wasm module writes to stderr. It may be nil.
	Logs io.Writer
	// FactsChecked keeps Evaluate from calling CheckFacts, for a program that calls it itself, with its goals.
	FactsChecked bool
}

// Limits bound a pack's files and each evaluation. A zero field takes its default. Each MiB of input adds a quarter
// of Time and, for Rego, a quarter of OutputBytes and 12 MiB of memory.
type Limits struct {
	// FileBytes is the size of a manifest or a Rego file. The default is 8 MiB.
	FileBytes int64
	// Nesting is the depth of a manifest, and of a finding's evidence. The default is 64.
	Nesting int
	// ModuleBytes is the size of a Wasm module. The default is 32 MiB.
	ModuleBytes int64
	// Time is the CPU time that one pack may use on one input (elapsed time on systems other than Linux). The default is 10 seconds.
	Time time.Duration
	// MemoryBytes is what one pack may allocate. The default is 512 MiB.
	MemoryBytes int64
	// OutputBytes is the size of one pack's findings as JSON. The default is 16 MiB.
	OutputBytes int64
}

// LimitNames has a name for each of the Limits. By default that is the field's own, such as "Limits.Time".
type LimitNames struct {
	FileBytes, Nesting, ModuleBytes, Time, MemoryBytes, OutputBytes string
}

// DefaultLimits returns the limits of an Engine that is given none.
func DefaultLimits() Limits {
	return Limits{
		FileBytes: userfile.DefaultBytes, Nesting: userfile.DefaultNesting, ModuleBytes: 32 << 20,
		Time: 10 * time.Second, MemoryBytes: 512 << 20, OutputBytes: 16 << 20,
	}
}

// mostCompiled bounds the cache of a server whose packs keep changing.
const mostCompiled = 256

// Engine compiles packs, keeps the compiled code, and runs it. It is safe for concurrent use.
type Engine struct {
	limits       Limits
	names        LimitNames
	factsChecked bool

	logs    io.Writer
	logging sync.Mutex

	regoWorkers, wasmWorkers *worker.Pool[job, outcome]
	// cores bounds the evaluations in this process.
	cores chan struct{}

	compiled  *lru.Cache[string, []module]
	compiling singleflight.Group
	// builtins holds a *Pack by its id.
	builtins sync.Map
}

// New returns an engine, which the caller must close. It starts no process until a pack needs one.
func New(options Options) *Engine {
	given, standard, named := options.Limits, DefaultLimits(), options.LimitNames
	limits := Limits{
		cmp.Or(given.FileBytes, standard.FileBytes), cmp.Or(given.Nesting, standard.Nesting), cmp.Or(given.ModuleBytes, standard.ModuleBytes),
		cmp.Or(given.Time, standard.Time), cmp.Or(given.MemoryBytes, standard.MemoryBytes), cmp.Or(given.OutputBytes, standard.OutputBytes),
	}
	names := LimitNames{
		cmp.Or(named.FileBytes, "Limits.FileBytes"), cmp.Or(named.Nesting, "Limits.Nesting"), cmp.Or(named.ModuleBytes, "Limits.ModuleBytes"),
		cmp.Or(named.Time, "Limits.Time"), cmp.Or(named.MemoryBytes, "Limits.MemoryBytes"), cmp.Or(named.OutputBytes, "Limits.OutputBytes"),
	}
	compiled, _ := lru.New[string, []module](mostCompiled) // Only a size below 1 is refused.
	return &Engine{
		limits: limits, names: names, factsChecked: options.FactsChecked, logs: options.Logs, compiled: compiled,
		regoWorkers: worker.NewPool[job, outcome](workerKind, limits.MemoryBytes),
		wasmWorkers: worker.NewPool[job, outcome](workerKind, limits.MemoryBytes+wasmCompileMemory),
		cores:       make(chan struct{}, runtime.GOMAXPROCS(0)),
	}
}

// Close ends the worker processes.
func (e *Engine) Close() error {
	e.regoWorkers.Close()
	e.wasmWorkers.Close()
	return nil
}
