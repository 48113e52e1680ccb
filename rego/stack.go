package rego

// growStack enlarges a new goroutine's stack while it is still empty. OPA recurses deeply, and doubling a full
// stack again and again is a tenth of the time that a short run takes to judge. The room for a frame is made on
// entry, so with an index of 0 none of it is touched. One array this large would go on the heap.
//
//go:noinline
func growStack(index int) byte {
	if index == 0 {
		return 0
	}
	var a, b, c, d [64 << 10]byte
	a[index], b[index], c[index], d[index] = 1, 1, 1, 1
	return a[1] + b[1] + c[1] + d[1]
}
