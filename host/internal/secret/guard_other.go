//go:build !linux

package secret

// GuardProcess does nothing here: only Linux lets a process hide its environment and memory from its own user.
func GuardProcess() {}
