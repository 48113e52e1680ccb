package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/worker"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/wasm"
)

// A module is compiled code of either engine. It returns JSON: a pack's findings, or whether each goal holds.
type module interface {
	evaluate(ctx context.Context, input view, logs io.Writer) ([]byte, error)
}

// Turning Wasm into machine code takes seconds and memory of its own, which are not the module's to pay for.
const (
	wasmCompileTimeFactor = 12
	wasmCompileMemory     = 512 << 20
)

// localRego is built-in Rego, which runs in this process.
type localRego struct {
	program *rego.Program
	library *Library
}

func (m localRego) evaluate(ctx context.Context, input view, logs io.Writer) ([]byte, error) {
	// Waiting for a core is not the pack's time.
	select {
	case m.library.cores <- struct{}{}:
		defer func() { <-m.library.cores }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	value, err := input.pick(m.program.Reads).value()
	if err != nil {
		return nil, err
	}
	limits := m.library.options.Limits
	ctx, cancel := context.WithTimeoutCause(ctx, limits.PackTime, worker.ErrTime)
	defer cancel()
	output, err := m.program.Evaluate(ctx, value, logs)
	return output, NameLimit(cmp.Or(err, checkOutputSize(output, limits.PackOutput)), limits)
}

// remote is code that runs in a worker process: all Wasm, and all Rego that is not built in.
type remote struct {
	pool        *worker.Pool[job, outcome]
	limits      limits.Limits
	compile     *job
	compileTime time.Duration
	reads       [][]string
	uses        []rego.InputUse
}

func (l *Library) compileRego(ctx context.Context, key string, spec rego.Spec, trusted bool) (module, error) {
	spec.Print = l.options.Logs != nil
	if trusted {
		program, err := rego.CompileCached(spec, cacheDir("rego"))
		return localRego{program, l}, err
	}
	m := &remote{pool: l.regoWorkers, limits: l.options.Limits, compile: &job{Key: key, Rego: &spec}, compileTime: l.options.Limits.PackTime}
	return m, m.start(ctx)
}

func (l *Library) compileWasm(ctx context.Context, key string, code []byte) (module, error) {
	limits := l.options.Limits
	config := wasm.Config{MemoryBytes: limits.PackMemory, OutputBytes: limits.PackOutput, CacheDir: cacheDir("wasm")}
	m := &remote{pool: l.wasmWorkers, limits: limits, compile: &job{Key: key, Wasm: code, WasmConfig: config},
		compileTime: max(wasmCompileTimeFactor*limits.PackTime, time.Minute)}
	return m, m.start(ctx)
}

// cacheDir is empty if the machine has no place for a cache.
func cacheDir(engine string) string {
	if dir := os.Getenv("TWINCHECK_CACHE_DIR"); dir != "" {
		return filepath.Join(dir, engine)
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "twincheck", engine)
	}
	return ""
}

func (m *remote) start(ctx context.Context) error {
	result, err := m.pool.Do(ctx, worker.Call[job]{Key: m.compile.Key, Request: m.compile, Time: m.compileTime})
	if err != nil {
		return fmt.Errorf("compiling %w", NameLimit(err, m.limits))
	}
	m.reads, m.uses = result.Reads, result.Uses
	return result.err()
}

func (m *remote) evaluate(ctx context.Context, input view, logs io.Writer) ([]byte, error) {
	encoded, err := input.pick(m.reads).appendJSON(nil)
	if err != nil {
		return nil, err
	}
	result, err := m.pool.Do(ctx, worker.Call[job]{
		Key: m.compile.Key, Prepare: m.compile, PrepareTime: m.compileTime,
		Request: &job{Key: m.compile.Key, Input: encoded, OutputBytes: m.limits.PackOutput, Logs: logs != nil},
		Time:    m.limits.PackTime, Logs: logs,
	})
	return result.Output, cmp.Or(NameLimit(err, m.limits), result.err())
}

// NameLimit says which limit ended a worker, if one did.
func NameLimit(err error, limits limits.Limits) error {
	switch {
	case errors.Is(err, worker.ErrTime):
		return fmt.Errorf("timed out after %s (--pack-timeout)", limits.PackTime)
	case errors.Is(err, worker.ErrMemory):
		return fmt.Errorf("needed more than %d bytes of memory (--pack-memory)", limits.PackMemory)
	default:
		return err
	}
}

func checkOutputSize(output []byte, limit int64) error {
	if int64(len(output)) > limit {
		return fmt.Errorf("gave more than %d bytes of output (--max-pack-output)", limit)
	}
	return nil
}
