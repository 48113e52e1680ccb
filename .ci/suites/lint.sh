# Every Go file, tests and build tags included, and the import rules; then the Rego.
need_conda golangci-lint regal
for module in $(git ls-files '*go.mod' | grep -v testdata); do
  (cd "$(dirname "$module")" && go vet ./... && golangci-lint run ./...)
done
regal lint rego
