.PHONY: build test ci

build:
	go build -o twincheck ./cmd/twincheck

# Needs Go alone.
test:
	go test ./...

ci:
	bash .ci/run
