package agent

import (
	"fmt"
	"io"
	"os"
	"os/exec"
	"time"
)

const (
	// MaxOutput is how much an agent may print before it is stopped.
	MaxOutput = 32 << 20
	// grace is how long an agent gets to stop by itself.
	grace = 2 * time.Second
)

// Process is a running agent.
type Process struct {
	command *exec.Cmd
	marker  string
	// Exited is closed when the command ends, and Flooded when it has printed more than MaxOutput.
	Exited, Flooded chan struct{}
	drained         chan struct{}
	output          *os.File
}

// Start runs the command with exactly that environment, no input, and both its outputs sent to out. marker is
// an entry of env that only this run has, by which Stop finds the children that left the process group.
func Start(words, env []string, marker string, out io.Writer) (*Process, error) {
	reader, writer, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer writer.Close()
	command := exec.Command(words[0], words[1:]...)
	command.Env, command.Stdout, command.Stderr = env, writer, writer
	isolate(command)
	if err := command.Start(); err != nil {
		_ = reader.Close() // Nothing was read.
		return nil, fmt.Errorf("the agent could not start: %w", err)
	}
	p := &Process{command, marker, make(chan struct{}), make(chan struct{}), make(chan struct{}), reader}
	go func() {
		defer close(p.drained)
		if copied, _ := io.CopyN(out, reader, MaxOutput+1); copied > MaxOutput {
			close(p.Flooded)
		}
		_, _ = io.Copy(io.Discard, reader) // It ends when Stop closes the pipe.
	}()
	go func() {
		_ = command.Wait() // ExitCode has the news.
		close(p.Exited)
	}()
	return p, nil
}

// ExitCode is valid once Exited is closed. It is -1 for a command that a signal ended.
func (p *Process) ExitCode() int { return p.command.ProcessState.ExitCode() }

// Stop asks the agent to end, then kills it and every process that it started.
func (p *Process) Stop() {
	select {
	case <-p.Exited:
	default:
		interrupt(p.command.Process)
		await(p.Exited)
	}
	killAll(p.command.Process, p.marker)
	<-p.Exited
	await(p.drained)
	_ = p.output.Close() // A child that could not be found may still hold the other end.
	<-p.drained
}

func await(done <-chan struct{}) {
	select {
	case <-done:
	case <-time.After(grace):
	}
}
