# Every built-in pack is sound, each of its policies is fired by a test, and no mutant survives unexplained.
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/twincheck" ./cmd/twincheck
"$work/twincheck" pack check policy_packs/*.yaml
for pack in policy_packs/*.yaml; do
  if grep -q '\.wasm' "$pack"; then "$work/twincheck" pack test "$pack"; else "$work/twincheck" pack test --mutate "$pack"; fi
done
"$work/twincheck" scenario check scenarios/library/SCN-*
"$work/twincheck" scenario check --mutate scenarios/library/SAAS-*

# The helpers' own tests, by way of a pack that lists them.
cp -R rego/lib/twincheck "$work/helpers"
find "$work/helpers" -name '*.rego' ! -name '*_test.rego' -delete
printf 'package packs.helpers\n\nfindings contains {"policy_id": "none", "message": "None."}\n\ntest_fires if count(findings) == 1\n' >"$work/none.rego"
echo '{id: helpers, version: 1, modules: [none.rego], tests: [helpers], policies: [{id: none, severity: low, description: Never.}]}' >"$work/helpers.yaml"
"$work/twincheck" pack test "$work/helpers.yaml"
