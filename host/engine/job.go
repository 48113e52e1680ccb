package engine

import (
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/twincheck/twincheck/host/internal/worker"
	"github.com/twincheck/twincheck/rego"
	"github.com/twincheck/twincheck/wasm"
)

const workerKind = "engine"

func init() { worker.Enter(workerKind, programs{}.serve) }

// A job asks a worker to compile Rego or Wasm under a key, or else to give an input to the code of that key.
type job struct {
	Key        string
	Rego       *rego.Spec
	Wasm       []byte
	WasmConfig wasm.Config

	Input       []byte
	OutputBytes int64
	OutputName  string
	Logs        bool
}

type outcome struct {
	Reads      *rego.Selection
	Inspection rego.Inspection
	Output     []byte
	Problems   rego.Problems
	Error      string
}

func (o outcome) err() error {
	switch {
	case len(o.Problems) > 0:
		return o.Problems
	case o.Error != "":
		return errors.New(o.Error)
	default:
		return nil
	}
}

// programs holds a worker's compiled code, by key.
type programs map[string]func(ctx context.Context, input []byte, logs io.Writer) ([]byte, error)

func (p programs) serve(ctx context.Context, request *job, logs io.Writer) (result outcome) {
	var err error
	if request.Input == nil {
		if result, err = p.compile(ctx, request); err != nil {
			failure := err
			p[request.Key] = func(context.Context, []byte, io.Writer) ([]byte, error) { return nil, failure }
		}
	} else {
		if !request.Logs {
			logs = nil
		}
		result.Output, err = p[request.Key](ctx, request.Input, logs)
		err = cmp.Or(err, checkOutputSize(result.Output, request.OutputBytes, request.OutputName))
	}
	if err != nil {
		result = outcome{Error: err.Error()}
		errors.As(err, &result.Problems)
	}
	return result
}

func (p programs) compile(ctx context.Context, request *job) (outcome, error) {
	if request.Rego == nil {
		module, err := wasm.Compile(ctx, request.Wasm, request.WasmConfig)
		if err != nil {
			return outcome{}, err
		}
		p[request.Key] = module.Run
		return outcome{Reads: rego.Everything}, nil
	}
	program, err := rego.Compile(*request.Rego)
	if err != nil {
		return outcome{}, err
	}
	p[request.Key] = func(ctx context.Context, input []byte, logs io.Writer) ([]byte, error) {
		value, err := rego.ParseJSON(input, program.Reads)
		if err != nil {
			return nil, err
		}
		return program.Evaluate(ctx, value, logs)
	}
	return outcome{Reads: program.Reads, Inspection: program.Inspection}, nil
}
