//go:build unix

package wasm

import (
	"context"

	"github.com/tetratelabs/wazero/experimental"
	"golang.org/x/sys/unix"
)

// withMemory lets an instance's memory grow in place. On Go's heap each growth is a copy, which takes several
// times the limit before the collector catches up.
func withMemory(ctx context.Context) (_ context.Context, release func()) {
	memory := &mappedMemory{}
	allocator := experimental.MemoryAllocatorFunc(func(_, most uint64) experimental.LinearMemory {
		// If the mapping fails, so does every growth.
		memory.reserved, _ = unix.Mmap(-1, 0, int(most), unix.PROT_NONE, unix.MAP_PRIVATE|unix.MAP_ANON)
		return memory
	})
	return experimental.WithMemoryAllocator(ctx, allocator), func() {
		if memory.reserved != nil {
			_ = unix.Munmap(memory.reserved) // It fails only for an address that Mmap did not give.
		}
	}
}

type mappedMemory struct{ reserved []byte }

func (m *mappedMemory) Reallocate(size uint64) []byte {
	if size > uint64(len(m.reserved)) || size > 0 && unix.Mprotect(m.reserved[:size], unix.PROT_READ|unix.PROT_WRITE) != nil {
		return nil
	}
	return m.reserved[:size:size]
}

// Free is called as the guest exits, while its code is still on the stack, so the unmapping waits for release.
func (*mappedMemory) Free() {}
