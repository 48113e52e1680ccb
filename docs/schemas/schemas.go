// Package schemas gives the engine the published schema of its input, so that it need not import the twins.
package schemas

import _ "embed" // For the schema.

// Input is the JSON Schema of what a pack reads. `make generate` writes it.
//
//go:embed input.schema.json
var Input []byte
