package sdk

import (
	"embed"
	"io/fs"
)

//go:embed policy/input.go policy/finding.go policy/guest.go policy/scan.go policy/objects.go policy/reply.go
//go:embed assemblyscript/twincheck rust/Cargo.toml rust/src
var guests embed.FS

// GuestSources holds the Go, AssemblyScript and Rust SDKs for Wasm packs, which `pack init` copies into a new pack.
func GuestSources() fs.FS { return guests }
