package rego

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"

	"github.com/open-policy-agent/opa/v1/ast"
	"github.com/open-policy-agent/opa/v1/metrics"
	"github.com/open-policy-agent/opa/v1/storage"
	"github.com/open-policy-agent/opa/v1/storage/inmem"
	"github.com/open-policy-agent/opa/v1/topdown"

	"github.com/twincheck/twincheck/rego/internal/typecheck"
)

var emptyStore = sync.OnceValue(inmem.New)

// Evaluate returns JSON: {"findings": ...} for a pack, as a Wasm module would write it, and for goals a list that
// says whether each holds. What the Rego prints goes to logs, which may be nil.
func (p *Program) Evaluate(ctx context.Context, input Value, logs io.Writer) ([]byte, error) {
	if p.explained != nil {
		return p.explainGoals(ctx, input)
	}
	return p.evaluate(ctx, input, logs, nil)
}

func (p *Program) evaluate(ctx context.Context, input Value, logs io.Writer, tracer topdown.QueryTracer) ([]byte, error) {
	results, err := p.results(ctx, input, logs, tracer)
	if err != nil {
		return nil, err
	}
	if p.goals {
		holds := make([]bool, len(results))
		for i, result := range results {
			holds[i] = result != nil
		}
		return json.Marshal(holds)
	}
	return findingsJSON(results[0])
}

func findingsJSON(result *ast.Term) ([]byte, error) {
	if result == nil {
		return nil, errors.New("findings is undefined; define it as a set, with: findings contains finding if { ... }")
	}
	findings, err := ast.JSON(result.Value)
	if err != nil {
		return nil, err
	}
	return json.Marshal(map[string]any{findingsRule: findings})
}

// results holds nil for a query that is undefined.
func (p *Program) results(ctx context.Context, input Value, logs io.Writer, tracer topdown.QueryTracer) ([]*ast.Term, error) {
	cancel := topdown.NewCancel()
	defer context.AfterFunc(ctx, cancel.Cancel)()
	results := make([]*ast.Term, len(p.queries))
	shared := topdown.NewVirtualCache()
	return results, storage.Txn(ctx, emptyStore(), storage.TransactionParams{}, func(txn storage.Transaction) error {
		for i, body := range p.queries {
			query := topdown.NewQuery(body).WithCompiler(p.compiler).WithStore(emptyStore()).WithTransaction(txn).
				WithInput(input).WithCancel(cancel).WithVirtualCache(shared).WithMetrics(metrics.NoOp()).
				WithStrictBuiltinErrors(true).WithIndexing(!p.unindexed)
			if logs != nil {
				query = query.WithPrintHook(topdown.NewPrintHook(logs))
			}
			if tracer != nil {
				query = query.WithQueryTracer(tracer)
			}
			err := query.Iter(ctx, func(result topdown.QueryResult) error {
				results[i] = result[resultVar]
				return nil
			})
			if err != nil {
				return evaluationError(ctx, err)
			}
		}
		return nil
	})
}

func evaluationError(ctx context.Context, err error) error {
	var failure *topdown.Error
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case errors.As(err, &failure) && failure.Location != nil:
		message := failure.Message
		if strings.HasPrefix(message, typecheck.StrictPrefix) {
			_, message, _ = strings.Cut(message, ": ")
		}
		return Problems{problemAt(failure.Location, "%.500s", message)}
	default:
		return fmt.Errorf("evaluate: %w", err)
	}
}
