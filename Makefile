.PHONY: build test ci

build:
	go build -o twincheck ./cmd/twincheck

# Needs Go alone.
test:
	go test ./...

ci:
	bash .ci/run

# Rewrites the docs and schemas that are derived from the code. The tests fail when they have drifted.
.PHONY: generate
generate:
	go test $$(git grep -l 'flag.Bool("update"' -- '*_test.go' ':!host/conformance' | xargs -n1 dirname | sort -u | sed 's|^|./|') -run Generated -update
