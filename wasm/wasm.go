// Package wasm runs policy modules on wazero, and holds the built-in ones. A module is a WASI preview 1 command:
// input on stdin, findings on stdout, logs on stderr. It serves the host: programs should use the host, hosttest
// and sdk packages.
//
// Nothing here stops a loop: checking for a deadline inside compiled code costs two to seven times the run. The
// host calls this package from a worker process, and ends that instead.
package wasm

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"runtime"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"
)

//go:embed packs
var files embed.FS

// FS holds packs, the modules of the built-in packs.
func FS() fs.FS { return files }

// Config bounds a module.
type Config struct {
	MemoryBytes, OutputBytes int64
	// MemoryName and OutputName are what errors call those limits.
	MemoryName, OutputName string
	// CacheDir keeps compiled code between processes. If it is empty or cannot be used, nothing is kept.
	CacheDir string
}

// Module is a compiled module. It is safe for concurrent use.
type Module struct {
	config   Config
	runtime  wazero.Runtime
	compiled wazero.CompiledModule
}

const (
	pageBytes = 64 << 10
	mostPages = 1 << 16
	entry     = "_start"
)

// Compile compiles a module and checks that it keeps to the contract.
func Compile(ctx context.Context, code []byte, config Config) (*Module, error) {
	if !strings.HasPrefix(string(code[:min(len(code), 4)]), "\x00asm") {
		return nil, errors.New("not a WebAssembly module")
	}
	module, err := compile(ctx, code, config)
	if err != nil && config.CacheDir != "" {
		// A damaged or read-only cache must not decide a verdict.
		config.CacheDir = ""
		module, err = compile(ctx, code, config)
	}
	if err != nil {
		return nil, err
	}
	if err := module.checkContract(); err != nil {
		return nil, errors.Join(err, module.runtime.Close(ctx))
	}
	return module, nil
}

func compile(ctx context.Context, code []byte, config Config) (*Module, error) {
	settings := wazero.NewRuntimeConfig().WithDebugInfoEnabled(false).
		WithMemoryLimitPages(uint32(min(config.MemoryBytes/pageBytes, mostPages)))
	if config.CacheDir != "" {
		cache, err := wazero.NewCompilationCacheWithDir(config.CacheDir)
		if err != nil {
			return nil, err
		}
		settings = settings.WithCompilationCache(cache)
	}
	module := &Module{config: config, runtime: wazero.NewRuntimeWithConfig(ctx, settings)}
	_, err := wasi_snapshot_preview1.Instantiate(ctx, module.runtime)
	if err == nil {
		module.compiled, err = module.runtime.CompileModule(experimental.WithCompilationWorkers(ctx, runtime.GOMAXPROCS(0)), code)
	}
	if err != nil && strings.Contains(err.Error(), "over limit of") {
		err = fmt.Errorf("%w (%s)", err, config.MemoryName)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("the module does not compile: %w", err), module.runtime.Close(ctx))
	}
	return module, nil
}

func (m *Module) checkContract() error {
	exports := m.compiled.ExportedFunctions()
	if exports["opa_eval_ctx_new"] != nil {
		return errors.New("this module was made by opa build, which escapes the list of allowed built-in functions; list its .rego source instead")
	}
	wasi := m.runtime.Module(wasi_snapshot_preview1.ModuleName).ExportedFunctionDefinitions()
	for _, function := range m.compiled.ImportedFunctions() {
		from, name, _ := function.Import()
		if from != wasi_snapshot_preview1.ModuleName || wasi[name] == nil {
			return fmt.Errorf("the module imports %q, and a pack gets WASI preview 1 alone", from+"."+name)
		}
		if signature(wasi[name]) != signature(function) {
			return fmt.Errorf("the module imports %s with the wrong signature", name)
		}
	}
	if len(m.compiled.ImportedMemories()) > 0 {
		return errors.New("the module imports its memory, and must define its own")
	}
	if exports[entry] == nil {
		return errors.New("the module does not export " + entry + "; build it as a WASI preview 1 command")
	}
	return nil
}

func signature(function api.FunctionDefinition) string {
	return fmt.Sprintf("%x %x", function.ParamTypes(), function.ResultTypes())
}
