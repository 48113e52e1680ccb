// Package keeper runs an agent's processes under a keeper: a copy of this program that adopts their orphans, says when
// the last has ended, and kills them and removes the run's temporary folder when twincheck ends, however it ends.
package keeper

import (
	"encoding/gob"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"runtime"
	"time"
)

// MaxOutput is how much an agent may print before it is stopped.
const MaxOutput = 32 << 20

// Exit is how a command ended.
type Exit struct {
	// Code is -1 when a signal ended it.
	Code   int
	Signal string
}

// Process is an agent's command, and every process that it starts.
type Process struct {
	// Dir is a temporary folder that lasts until Close.
	Dir string
	// Exited is closed when the command ends, Gone when all that it started has ended too, and Flooded when they
	// have printed more than MaxOutput.
	Exited, Gone, Flooded chan struct{}
	// Exit is valid once Exited is closed, and Lost once Gone is. Lost means that the keeper itself was killed.
	Exit Exit
	Lost bool

	keeper  *exec.Cmd
	leader  int
	input   io.Closer
	orders  *gob.Encoder
	news    *gob.Decoder
	output  *os.File
	drained chan struct{}
}

// Prepare starts a keeper, whose command will print to out. The caller must close it.
func Prepare(out io.Writer) (*Process, error) {
	p := &Process{Exited: make(chan struct{}), Gone: make(chan struct{}), Flooded: make(chan struct{}), drained: make(chan struct{})}
	var err error
	if p.Dir, err = temporaryFolder(); err != nil {
		return nil, err
	}
	if err := p.startKeeper(); err != nil {
		return nil, errors.Join(fmt.Errorf("start the agent's keeper: %w", err), os.Remove(p.Dir))
	}
	go func() {
		defer close(p.drained)
		if copied, _ := io.CopyN(out, p.output, MaxOutput+1); copied > MaxOutput {
			close(p.Flooded)
		}
		_, _ = io.Copy(io.Discard, p.output) // It ends when Close closes the pipe.
	}()
	return p, nil
}

// temporaryFolder leaves room in its path for a Unix socket, whose whole name must fit in about 100 bytes.
func temporaryFolder() (string, error) {
	parent := os.TempDir()
	if len(parent) > 70 && runtime.GOOS != "windows" {
		parent = "/tmp"
	}
	return os.MkdirTemp(parent, "twincheck-")
}

func (p *Process) startKeeper() error {
	program, err := executable()
	if err != nil {
		return err
	}
	p.keeper = &exec.Cmd{Path: program, Args: []string{"twincheck-keeper"}, Env: []string{dirVariable + "=" + p.Dir, "GOMAXPROCS=1"}}
	isolate(p.keeper)
	input, err := p.keeper.StdinPipe()
	if err != nil {
		return err
	}
	news, err := p.keeper.StdoutPipe()
	if err != nil {
		return err
	}
	reader, writer, err := os.Pipe()
	if err != nil {
		return err
	}
	defer writer.Close()
	p.keeper.Stderr, p.output, p.input, p.orders, p.news = writer, reader, input, gob.NewEncoder(input), gob.NewDecoder(news)
	if err := p.keeper.Start(); err != nil {
		return errors.Join(err, reader.Close())
	}
	return nil
}

// Start runs the command with exactly that environment, and no input.
func (p *Process) Start(words, env []string) error {
	var started news
	path, err := exec.LookPath(words[0])
	if err == nil {
		err = p.orders.Encode(order{Path: path, Words: words, Env: env})
	}
	if err == nil {
		err = p.news.Decode(&started)
	}
	if started.Error != "" {
		err = errors.New(started.Error)
	}
	if err != nil {
		return fmt.Errorf("the agent could not start: %w", err)
	}
	p.leader = started.PID
	go p.follow()
	return nil
}

func (p *Process) follow() {
	var exited, gone news
	err := p.news.Decode(&exited)
	p.Exit = exited.Exit
	close(p.Exited)
	if p.Lost = err != nil || p.news.Decode(&gone) != nil; p.Lost {
		killGroup(p.leader)
	}
	close(p.Gone)
}

// Interrupt asks every process to end.
func (p *Process) Interrupt() { _ = p.orders.Encode(order{Interrupt: true}) } // Gone tells of a keeper that has died.

// Tie names a process of the caller's own that the keeper kills as it clears up, in place of Start. Zero names none.
func (p *Process) Tie(pid int) { _ = p.orders.Encode(order{Tied: pid}) } // Without a keeper, Close clears up.

// Close kills what is left, and removes the folder. Once it returns, nothing more is printed.
func (p *Process) Close() {
	_ = p.input.Close() // That is the keeper's sign to clear up.
	if p.leader != 0 {
		<-p.Gone
	}
	_, _ = p.keeper.Wait(), os.RemoveAll(p.Dir) // Neither bears on the run.
	select {
	case <-p.drained:
	case <-time.After(2 * time.Second): // A child that could not be found may still hold the other end.
	}
	_ = p.output.Close() // It was only read.
	<-p.drained
}

// Request is a connection on which the agent seems to be waiting for another host.
type Request struct {
	Address string
	// Doubtful means that it may as well be idle, and only kept alive.
	Doubtful bool
}
