//go:build unix && !linux

package keeper

// Here the keeper knows the agent's process group alone.

func confine() {}

func descendants(int) []int { return nil }
