# The vendors' SDKs and specifications, and the MCP clients, against the twins.
need_apt curl git
need_conda gh
need_python
npm_install host/conformance
npm_install sdk/examples
(cd host/conformance && go test -timeout 20m ./...)
