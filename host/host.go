// Package host runs twincheck: as the command line, or as a server inside another program.
package host

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/twincheck/twincheck/host/internal/cli"
	"github.com/twincheck/twincheck/host/internal/secret"
)

// Main runs the command line on the process's arguments, and returns the exit code. An interrupt stops the
// agents and keeps the results so far; a later one ends the process at once.
func Main() int {
	secret.GuardProcess()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	// One interrupt often arrives twice, once for the process and once for its group.
	context.AfterFunc(ctx, func() { time.AfterFunc(time.Second, stop) })
	return cli.Main(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}
