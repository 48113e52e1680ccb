module github.com/twincheck/twincheck/host/conformance

go 1.26.0

require github.com/twincheck/twincheck v0.0.0

replace github.com/twincheck/twincheck => ../..
