package sdk

import _ "embed"

//go:embed node/redirect.cjs
var nodeRedirect string

// NodeRedirect is the source of the module that twincheck loads into an agent's Node processes.
func NodeRedirect() string { return nodeRedirect }
