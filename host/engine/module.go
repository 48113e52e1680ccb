package engine

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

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
	engine  *Engine
}

func (m localRego) evaluate(ctx context.Context, input view, logs io.Writer) ([]byte, error) {
	select {
	case m.engine.cores <- struct{}{}:
		defer func() { <-m.engine.cores }()
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
	if err := input.checkReplies(m.program.Reads); err != nil {
		return nil, err
	}
	picked := input.pick(m.program.Reads)
	value, err := input.conversions.value(picked)
	if err != nil {
		return nil, err
	}
	allowed := m.engine.allowanceFor(picked.size())
	ctx, cancel := worker.LimitThread(ctx, allowed.Time)
	defer cancel()
	output, err := m.program.Evaluate(ctx, value, logs)
	return output, cmp.Or(allowed.explain(err), checkOutputSize(output, allowed.OutputBytes, allowed.names.OutputBytes))
}

// remote is code that runs in a worker process: all Wasm, and all Rego that is not built in.
type remote struct {
	pool         *worker.Pool[job, outcome]
	engine       *Engine
	compile      *job
	compileTime  time.Duration
	reads        *rego.Selection
	inspection   rego.Inspection
	skipsReplies bool
}

func (e *Engine) compileRego(ctx context.Context, key string, spec rego.Spec, trusted bool) (module, error) {
	spec.Print = e.logs != nil
	if trusted {
		program, err := compileTrusted(fmt.Sprint(key, spec.Print), spec)
		return localRego{program, e}, err
	}
	m := &remote{pool: e.regoWorkers, engine: e, compile: &job{Key: key, Rego: &spec}, compileTime: e.limits.Time}
	return m, m.start(ctx)
}

// trustedPrograms are shared by a process's engines, since hosttest makes one for each test.
var trustedPrograms, _ = lru.New[string, *rego.Program](mostCompiled) // Only a size below 1 is refused.

func compileTrusted(key string, spec rego.Spec) (*rego.Program, error) {
	if program, known := trustedPrograms.Get(key); known {
		return program, nil
	}
	// Tests check what is built in, so that no run waits for it.
	spec.Declared = nil
	program, err := rego.Compile(spec)
	if err == nil {
		trustedPrograms.Add(key, program)
	}
	return program, err
}

func (e *Engine) compileWasm(ctx context.Context, key string, code []byte) (module, error) {
	config := wasm.Config{
		MemoryBytes: e.limits.MemoryBytes, MemoryName: e.names.MemoryBytes, OutputBytes: e.limits.OutputBytes, OutputName: e.names.OutputBytes,
		CacheDir: wasmCacheDir(),
	}
	m := &remote{pool: e.wasmWorkers, engine: e, compile: &job{Key: key, Wasm: code, WasmConfig: config},
		compileTime: max(wasmCompileTimeFactor*e.limits.Time, time.Minute), skipsReplies: !holdsText(code, repliesName)}
	return m, m.start(ctx)
}

// wasmCacheDir is empty if the machine has no place for a cache.
func wasmCacheDir() string {
	if dir := os.Getenv("TWINCHECK_CACHE_DIR"); dir != "" {
		return filepath.Join(dir, "wasm")
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "twincheck", "wasm")
	}
	return ""
}

func (m *remote) start(ctx context.Context) error {
	result, err := m.pool.Do(ctx, worker.Call[job]{Key: m.compile.Key, Request: m.compile, Time: m.compileTime})
	if err != nil {
		return fmt.Errorf("compiling %w", m.engine.allowanceFor(0).explain(err))
	}
	m.reads, m.inspection = result.Reads, result.Inspection
	return result.err()
}

func (m *remote) evaluate(ctx context.Context, input view, logs io.Writer) ([]byte, error) {
	if err := input.checkReplies(m.reads); err != nil {
		return nil, err
	}
	if m.skipsReplies {
		input = input.withoutReplies()
	}
	picked := input.pick(m.reads)
	encoded, err := picked.appendJSON(nil, m.reads)
	if err != nil {
		return nil, err
	}
	allowed := m.engine.allowanceFor(max(len(encoded), picked.size()))
	result, err := m.pool.Do(ctx, worker.Call[job]{
		Key: m.compile.Key, Prepare: m.compile, PrepareTime: m.compileTime,
		Request: &job{Key: m.compile.Key, Input: encoded, OutputBytes: allowed.OutputBytes, OutputName: allowed.names.OutputBytes, Logs: logs != nil},
		Time:    allowed.Time, MoreMemory: allowed.MemoryBytes - m.engine.limits.MemoryBytes, Logs: logs,
	})
	return result.Output, cmp.Or(allowed.explain(err), result.err())
}
