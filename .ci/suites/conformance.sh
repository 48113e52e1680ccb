# The vendors' SDKs and specifications, and the MCP clients, against the twins.
npm_install host/conformance
npm_install sdk/examples
(cd host/conformance && go test ./...)
