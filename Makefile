.PHONY: build test generate ci gate bench fuzz dist

build:
	go build -o twincheck ./cmd/twincheck

# Needs Go alone.
test:
	go test -timeout 20m ./...

# Rewrites the docs and schemas that are derived from the code. The tests fail when they have drifted.
# The engine embeds the input's schema, so that comes first.
generate:
	go test ./host -run GeneratedFileSchemas -update
	go test ./host -run Generated -update

# The rest install what they need.
ci:
	bash .ci/run

# Every release check by name: those of CI, then both ways to install.
gate:
	bash .ci/gate.sh

bench:
	bash .ci/bench.sh

# Each fuzzer in turn, for FUZZTIME. By default Go would spend a minute shrinking each new input.
FUZZTIME ?= 10m
fuzz:
	git grep -oE '^func Fuzz\w+' -- '*_test.go' | sed -E 's|/[^/]*:func | |' | \
		while read -r package name; do go test "./$$package" -run '^$$' -fuzz "^$$name\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x || exit 1; done

dist:
	bash .ci/dist.sh dist
