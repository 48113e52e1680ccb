// Package packtool checks, tests and tries out policy packs, for their authors.
package packtool

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/twincheck/twincheck/host/internal/judge"
	"github.com/twincheck/twincheck/host/internal/limits"
	"github.com/twincheck/twincheck/host/internal/worker"
	"github.com/twincheck/twincheck/rego"
)

const workerKind = "packtool"

func init() { worker.Enter(workerKind, serve) }

// Tool works on the packs of a library. Their Rego runs in worker processes, as it does when it judges.
type Tool struct {
	library *judge.Library
	limits  limits.Limits
	workers *worker.Pool[job, outcome]
}

// New returns a tool, which must be closed.
func New(library *judge.Library, limits limits.Limits) *Tool {
	return &Tool{library, limits, worker.NewPool[job, outcome](workerKind, limits.PackMemory)}
}

// Close ends the tool's workers, and leaves the library open.
func (t *Tool) Close() { t.workers.Close() }

// Expand turns what a user names into one name for each pack. A folder of packs stands for them all, and no name
// for the pack in this folder or else those in ./policy_packs.
func Expand(names []string) ([]string, error) {
	if len(names) == 0 {
		names = []string{"policy_packs"}
		if isPack(".") {
			names = []string{"."}
		} else if _, err := os.Stat(names[0]); err != nil {
			return nil, errors.New("there is no pack.yaml or policy_packs folder here; name a pack")
		}
	}
	var packs []string
	for _, name := range names {
		if info, err := os.Stat(name); err != nil || !info.IsDir() || isPack(name) {
			packs = append(packs, name)
			continue
		}
		manifests, err := judge.ManifestsIn(name)
		if err == nil && len(manifests) == 0 {
			err = fmt.Errorf("%s holds no pack", name)
		}
		if err != nil {
			return nil, err
		}
		packs = append(packs, manifests...)
	}
	return packs, nil
}

func isPack(folder string) bool {
	for _, manifest := range []string{"/pack.yaml", "/pack.yml", ".yaml", ".yml"} {
		if _, err := os.Stat(filepath.Clean(folder) + manifest); err == nil {
			return true
		}
	}
	return false
}

type task int

const (
	runSuite task = iota
	mutate
	explain
	findNeeds
)

type job struct {
	Task  task
	Suite rego.Suite
	// Policies is for findNeeds.
	Policies, Follow []string
	// The rest is for mutate, with one entry of Expected for each input.
	Share, Shares int
	Expected      []expectations
}

type outcome struct {
	Suite   *rego.SuiteResult
	Mutants []rego.Mutant
	Traces  []rego.RuleTrace
	Needs   map[string]rego.Needs

	Problems rego.Problems
	Error    string
}

func serve(ctx context.Context, request *job, _ io.Writer) (result outcome) {
	var err error
	request.Suite.Limit = worker.LimitThread
	switch suite := request.Suite; request.Task {
	case runSuite:
		result.Suite, err = suite.Run(ctx)
	case mutate:
		result.Mutants, err = suite.Mutate(ctx, rego.Mutation{Share: request.Share, Shares: request.Shares, Alike: func(input int, before, after []byte) bool {
			return request.Expected[input].alike(before, after)
		}})
	case findNeeds:
		result.Needs, err = rego.NeedsOf(suite.Spec, request.Policies, request.Follow)
	case explain:
		var input rego.Value
		if input, err = rego.ParseJSON(suite.Inputs[0], rego.Everything); err == nil {
			result.Traces, err = rego.Explain(ctx, suite.Spec, input)
		}
	}
	if err != nil && !errors.As(err, &result.Problems) {
		result.Error = err.Error()
	}
	return result
}

// do allows the job so many times the limit on one evaluation.
func (t *Tool) do(ctx context.Context, request job, evaluations time.Duration) (outcome, error) {
	allowed := t.limits
	allowed.PackTime *= evaluations
	result, err := t.workers.Do(ctx, worker.Call[job]{Request: &request, Time: allowed.PackTime})
	switch {
	case err != nil:
		return result, allowed.Worker().Explain(err)
	case len(result.Problems) > 0:
		return result, result.Problems
	case result.Error != "":
		return result, errors.New(result.Error)
	default:
		return result, nil
	}
}
