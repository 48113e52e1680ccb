# The vendors' SDKs and specifications, and the MCP clients, against the twins.
npm_install host/conformance
for examples in sdk/examples sdk/node; do npm_install "$examples"; done
(cd host/conformance && go test ./...)
