package rego

// growStack enlarges a new goroutine's stack while it is still empty. OPA recurses deeply, and doubling a full
// stack again and again is a tenth of the time that a short run takes to judge.
//
//go:noinline
func growStack(frames int) byte {
	var frame [64 << 10]byte
	if frames > 1 {
		frame[frames] = growStack(frames - 1)
	}
	return frame[frames+1]
}
