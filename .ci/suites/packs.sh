# Every built-in pack is sound, each of its policies is fired by a test, and no mutant survives unexplained.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/twincheck" ./cmd/twincheck
"$work/twincheck" pack check policy_packs/*.yaml
"$work/twincheck" pack test --mutate policy_packs/*.yaml | tee "$work/said"
if grep -i 'no test fires' "$work/said"; then exit 1; fi
"$work/twincheck" scenario check scenarios/library
