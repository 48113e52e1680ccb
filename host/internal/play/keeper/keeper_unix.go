//go:build unix

package keeper

import (
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// isolate keeps a signal to twincheck's group, such as Ctrl-C, from the process.
func isolate(command *exec.Cmd) { command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true} }

// The errors of kill are ignored here: they mean that the process has already gone.

// passOnSignals keeps the keeper alive through any signal that it can catch. One that asks it to end goes to twincheck.
func passOnSignals() {
	parent, signals := os.Getppid(), make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGPIPE)
	go func() {
		for received := range signals {
			if received != syscall.SIGPIPE && os.Getppid() == parent {
				_ = syscall.Kill(parent, received.(syscall.Signal))
			}
		}
	}()
}

func start(command *exec.Cmd) error {
	isolate(command)
	confine()
	return command.Start()
}

// await reaps the command and the orphans that the keeper has adopted. Where it can adopt none, the group stands for them.
func await(command *exec.Cmd, exited func(Exit)) {
	leader := command.Process.Pid
	for {
		var status syscall.WaitStatus
		pid, err := syscall.Wait4(-1, &status, 0, nil)
		if err != nil && !errors.Is(err, syscall.EINTR) {
			break
		}
		if pid == leader && status.Signaled() {
			exited(Exit{-1, unix.SignalName(status.Signal())})
		} else if pid == leader {
			exited(Exit{status.ExitStatus(), signalBehind(status.ExitStatus())})
		}
	}
	for syscall.Kill(-leader, 0) == nil {
		time.Sleep(20 * time.Millisecond)
	}
}

// signalBehind reads the code with which a shell or npm reports that its child died of a signal.
func signalBehind(code int) string {
	switch fatal := syscall.Signal(code - 128); fatal {
	case syscall.SIGHUP, syscall.SIGINT, syscall.SIGQUIT, syscall.SIGILL, syscall.SIGTRAP, syscall.SIGABRT, syscall.SIGBUS,
		syscall.SIGFPE, syscall.SIGKILL, syscall.SIGSEGV, syscall.SIGTERM:
		return unix.SignalName(fatal)
	}
	return ""
}

func interruptAll(leader int) { signalAll(leader, syscall.SIGTERM) }

func killAll(leader int) { signalAll(leader, syscall.SIGKILL) }

func killGroup(leader int) { _ = syscall.Kill(-leader, syscall.SIGKILL) }

// signalAll signals each process once, since many take a second request to end as an order to quit at once.
func signalAll(leader int, sent syscall.Signal) {
	others := descendants(os.Getpid())
	_ = syscall.Kill(-leader, sent)
	for _, pid := range others {
		if group, _ := syscall.Getpgid(pid); group != leader {
			_ = syscall.Kill(pid, sent)
		}
	}
}
