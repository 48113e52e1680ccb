//go:build !linux

package keeper

import "os"

func executable() (string, error) { return os.Executable() }

// Requests finds none, since only Linux tells of a connection's traffic.
func (p *Process) Requests(...int) []Request { return nil }
