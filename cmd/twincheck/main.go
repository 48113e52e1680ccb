// Command twincheck crash-tests AI agents against twins of Stripe, Slack and GitHub.
package main

import (
	"os"

	"github.com/twincheck/twincheck/host"
)

func main() { os.Exit(host.Main()) }
