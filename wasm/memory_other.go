//go:build !unix

package wasm

import "context"

// withMemory leaves an instance's memory on Go's heap.
func withMemory(ctx context.Context) (_ context.Context, release func()) { return ctx, func() {} }
