package wasm

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/sys"
)

// keptStderr is how much of a module's stderr an error quotes.
const keptStderr = 400

// Run gives the input to a fresh instance and returns what it wrote. The instance has no files, network,
// environment, real clock or real randomness. Its stderr goes to logs, which may be nil.
func (m *Module) Run(ctx context.Context, input []byte, logs io.Writer) ([]byte, error) {
	output := &budget{left: m.config.OutputBytes}
	var stdout, stderr bytes.Buffer
	config := wazero.NewModuleConfig().WithName("").WithStartFunctions().WithStdin(bytes.NewReader(input)).
		WithStdout(output.writer(func(data []byte) { stdout.Write(data) })).
		WithStderr(output.writer(func(data []byte) {
			stderr.Write(data[:min(len(data), keptStderr-stderr.Len())])
			if logs != nil {
				_, _ = logs.Write(data) // Logs that cannot be shown do not change a verdict.
			}
		}))
	ctx, release := withMemory(ctx)
	defer release()
	instance, err := m.runtime.InstantiateModule(ctx, m.compiled, config)
	if err != nil {
		return nil, fmt.Errorf("the module does not start: %s", firstLine(err))
	}
	defer instance.Close(ctx)
	memory := instance.Memory()
	_, err = instance.ExportedFunction(entry).Call(ctx)
	var exit *sys.ExitError
	switch exited := errors.As(err, &exit); {
	case output.left < 0:
		return nil, fmt.Errorf("the module wrote more than %d bytes (%s)", m.config.OutputBytes, m.config.OutputName)
	case err == nil || exited && exit.ExitCode() == 0:
		return stdout.Bytes(), nil
	case exited:
		err = fmt.Errorf("the module exited with code %d", exit.ExitCode())
	default:
		err = fmt.Errorf("the module trapped: %s", firstLine(err))
	}
	// A refused request for memory shows only as a trap or an exit, so the size that was reached is the clue.
	if strings.Contains(stderr.String(), "out of memory") || len(m.compiled.ExportedMemories()) > 0 && int64(memory.Size()) > m.config.MemoryBytes/2 {
		err = fmt.Errorf("%w, at or near its limit of %d bytes of memory (%s)", err, m.config.MemoryBytes, m.config.MemoryName)
	}
	if said := strings.TrimSpace(stderr.String()); said != "" {
		err = fmt.Errorf("%w; its stderr begins %q", err, said)
	}
	return nil, err
}

func firstLine(err error) string {
	line, _, _ := strings.Cut(err.Error(), "\n")
	return strings.TrimPrefix(line, "wasm error: ")
}

// A budget is shared by stdout and stderr.
type budget struct{ left int64 }

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

func (b *budget) writer(keep func([]byte)) io.Writer {
	return writerFunc(func(data []byte) (int, error) {
		if b.left -= int64(len(data)); b.left < 0 {
			// A guest may ignore a failed write and carry on. This is how wazero lets a host function end it.
			panic(sys.NewExitError(1))
		}
		keep(data)
		return len(data), nil
	})
}
