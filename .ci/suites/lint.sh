# Every Go file, tests and build tags included, and the import rules; then the Rego.
need_conda golangci-lint regal
# The linter's cache holds absolute paths, so one shared with another checkout reports that checkout's files.
GOLANGCI_LINT_CACHE="$tools_dir-lint/$(pwd -P | cksum | cut -d' ' -f1)"
export GOLANGCI_LINT_CACHE
for module in $(git ls-files '*go.mod' | grep -v testdata); do
  (cd "$(dirname "$module")" && go vet ./... && golangci-lint run ./...)
done
regal lint rego
