package judge

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strconv"
	"sync"

	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/worker"
	"github.com/twincheck/twincheck/host/userfile"
	policypacks "github.com/twincheck/twincheck/policy_packs"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/scenarios"
	"github.com/twincheck/twincheck/twins"
)

// Options configure a Library.
type Options struct {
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
}

// mostCompiled bounds the cache of a server whose packs keep changing.
const mostCompiled = 256

// Library finds, compiles and caches packs and goals. It is safe for concurrent use.
type Library struct {
	options                  Options
	regoWorkers, wasmWorkers *worker.Pool[job, outcome]
	// cores bounds the evaluations in this process.
	cores   chan struct{}
	logging sync.Mutex

	mu       sync.Mutex
	compiled map[string]*compilation
	builtins map[string]*Pack
	// lastGood and warned are by the name under which a pack was found in PackDirs.
	lastGood map[string]*Pack
	warned   map[string]string
}

// NewLibrary does no work until a pack is asked for.
func NewLibrary(options Options) *Library {
	if options.Limits == (limits.Limits{}) {
		options.Limits = limits.Default()
	}
	return &Library{
		options:     options,
		regoWorkers: worker.NewPool[job, outcome](workerKind, options.Limits.PackMemory),
		wasmWorkers: worker.NewPool[job, outcome](workerKind, options.Limits.PackMemory+wasmCompileMemory),
		cores:       make(chan struct{}, runtime.GOMAXPROCS(0)),
		compiled:    map[string]*compilation{},
		builtins:    map[string]*Pack{},
		lastGood:    map[string]*Pack{},
		warned:      map[string]string{},
	}
}

// Close ends the worker processes.
func (l *Library) Close() error {
	l.regoWorkers.Close()
	l.wasmWorkers.Close()
	return nil
}

// Pack is a pack that has been read.
type Pack struct {
	*policypacks.Pack
	// Source finds the pack again: a built-in id, an oci:// reference, or the manifest's absolute path.
	Source string
	// Builtin packs ship with twincheck, so their Rego is trusted.
	Builtin bool
	// Loader reads the pack's other files, such as its tests.
	Loader policypacks.Loader
}

// Rego returns the pack's Rego modules, each named by its path.
func (p *Pack) Rego() rego.Spec {
	spec := rego.Spec{Pack: p.ID}
	for _, file := range p.Contents.Modules {
		if !file.IsWasm() {
			spec.Sources = append(spec.Sources, rego.Source{Name: p.Path(file), Text: string(file.Data)})
		}
	}
	return spec
}

type compilation struct {
	done    chan struct{}
	modules []module
	err     error
}

// compileOnce shares a compilation among all who ask. A failure is not kept: its cause may have been the moment.
func (l *Library) compileOnce(ctx context.Context, key string, compile func(context.Context) ([]module, error)) ([]module, error) {
	l.mu.Lock()
	entry := l.compiled[key]
	if entry == nil {
		if len(l.compiled) >= mostCompiled {
			clear(l.compiled)
		}
		entry = &compilation{done: make(chan struct{})}
		l.compiled[key] = entry
		go func() {
			defer close(entry.done)
			entry.err = recovered(func() (err error) {
				entry.modules, err = compile(context.WithoutCancel(ctx))
				return err
			})
			if entry.err != nil {
				l.mu.Lock()
				defer l.mu.Unlock()
				delete(l.compiled, key)
			}
		}()
	}
	l.mu.Unlock()
	select {
	case <-entry.done:
		return entry.modules, entry.err
	case <-ctx.Done():
		return nil, context.Cause(ctx)
	}
}

func recovered(work func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("the engine failed: %v", cause)
		}
	}()
	return work()
}

// Compile reports whatever would keep the pack from judging a run.
func (l *Library) Compile(ctx context.Context, pack *Pack) error {
	_, err := l.compilePack(ctx, pack)
	return err
}

func (l *Library) compilePack(ctx context.Context, pack *Pack) ([]module, error) {
	return l.compileOnce(ctx, pack.Digest, func(ctx context.Context) (modules []module, err error) {
		if err := checkAgainstHost(pack.Manifest); err != nil {
			return nil, err
		}
		if spec := pack.Rego(); len(spec.Sources) > 0 {
			compiled, err := l.compileRego(ctx, pack.Digest, spec, pack.Builtin)
			if err != nil {
				return nil, err
			}
			modules = append(modules, compiled)
		}
		for _, file := range pack.Contents.Modules {
			if file.IsWasm() {
				compiled, err := l.compileWasm(ctx, pack.Digest+file.Name, file.Data)
				if err != nil {
					return nil, &userfile.Error{File: pack.Path(file), Message: err.Error()}
				}
				modules = append(modules, compiled)
			}
		}
		return modules, nil
	})
}

// checkAgainstHost checks what the manifest loader cannot know.
func checkAgainstHost(manifest *policypacks.Manifest) error {
	for i, service := range manifest.ServiceTwins {
		if twins.Find(service) == nil {
			var names []string
			for _, twin := range twins.All() {
				names = append(names, twin.Name)
			}
			return manifest.ErrorAt(fmt.Sprintf("unknown twin %q%s", service, userfile.Suggest(service, names)), "service_twins", i)
		}
	}
	if at := slices.Index(manifest.PolicyIDs(), GoalNotMet); at >= 0 {
		return manifest.ErrorAt("the policy id "+GoalNotMet+" is kept for a scenario's goals", "policies", at, "id")
	}
	return nil
}

// compileGoals returns nil for a scenario without goals.
func (l *Library) compileGoals(ctx context.Context, scenario *scenarios.Scenario) (module, error) {
	if len(scenario.Goals) == 0 {
		return nil, nil
	}
	var spec rego.Spec
	for _, goal := range scenario.Goals {
		spec.Goals = append(spec.Goals, goal.Holds)
	}
	key := fmt.Sprintf("goals %t %x", scenario.Builtin, sha256.Sum256(fmt.Appendf(nil, "%q", spec.Goals)))
	modules, err := l.compileOnce(ctx, key, func(ctx context.Context) ([]module, error) {
		compiled, err := l.compileRego(ctx, key, spec, scenario.Builtin)
		return []module{compiled}, err
	})
	if err == nil {
		err = checkUses(modules, nil)
	}
	if err != nil {
		return nil, GoalError(scenario, err)
	}
	return modules[0], nil
}

// GoalError places an error of the goals' Rego in the scenario's file.
func GoalError(scenario *scenarios.Scenario, err error) error {
	var problems rego.Problems
	if errors.As(err, &problems) {
		if i, notGoal := strconv.Atoi(problems[0].File); notGoal == nil && i < len(scenario.Goals) {
			message := fmt.Sprintf("goal %s, line %d of holds: %s", scenario.Goals[i].ID, max(1, problems[0].Line), problems[0].Message)
			return scenario.ErrorAt(message, "goals", i, "holds")
		}
	}
	return scenario.ErrorAt("goals: "+err.Error(), "goals")
}
