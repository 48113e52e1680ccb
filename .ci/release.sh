#!/usr/bin/env bash
# Installs the committed code both ways, and has each run the demo and a Wasm pack outside the checkout.
set -euo pipefail
cd "$(dirname "$0")/.."
repo=$PWD work=$(mktemp -d) module=github.com/twincheck/twincheck
trap 'rm -rf "$work"' EXIT

.ci/dist.sh "$work/dist" "$(go env GOOS)/$(go env GOARCH)"
(cd "$work/dist" && sha256sum -c checksums.txt && tar -xzf ./*.tar.gz)

# Git reads the module from this checkout, in place of its public address.
git clone -q --bare "$repo" "$work/twincheck.git"
commit=$(git rev-parse HEAD)
git -C "$work/twincheck.git" update-ref refs/heads/release-check "$commit"
cd "$work"
GIT_CONFIG_COUNT=1 GIT_CONFIG_KEY_0="url.file://$work/twincheck.git.insteadOf" GIT_CONFIG_VALUE_0="https://$module" \
  GIT_ALLOW_PROTOCOL=file GOPRIVATE=$module GOBIN="$work/bin" CGO_ENABLED=0 go install -trimpath "$module/cmd/twincheck@$commit"

for twincheck in "$work/bin/twincheck" "$work"/dist/*/twincheck; do
  "$twincheck" --version
  "$twincheck" demo >/dev/null
  "$twincheck" run SAAS-113 --runner bad_runner >said || [ $? = 1 ]
  grep -q no_private_data_in_public_place said
  "$twincheck" completion bash | bash -n
  "$twincheck" mcp config >said
  grep -qF "$twincheck" said
done
echo "Both installations work."
