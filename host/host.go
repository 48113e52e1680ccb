// Package host runs twincheck: as the command line, or as a server inside another program.
package host

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/twincheck/twincheck/host/internal/cli"
)

// Main runs the command line on the process's arguments, and returns the exit code. An interrupt stops the
// agents and keeps the results so far.
func Main() int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	return cli.Main(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr)
}
