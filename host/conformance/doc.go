// Package conformance tests twincheck against what others wrote: the vendors' SDKs and specifications, MCP
// clients and a browser. It is a module of its own, to keep them out of the product's dependencies.
package conformance
