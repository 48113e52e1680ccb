#!/usr/bin/env bash
# Every sh block of docs/ci.md, in order, in a new repository whose agent is the example one.
set -euo pipefail
source .ci/tools.sh
npm_install sdk/examples
repo=$PWD work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
go build -o "$work/bin/twincheck" ./cmd/twincheck
export PATH="$work/bin:$PATH" HOME="$work" GITHUB_REPOSITORY=example/agent

# In place of GitHub, this checks the request.
gh() { jq -e --arg sha "$(git rev-parse HEAD)" '.head_sha == $sha and .conclusion == "success"' >/dev/null; }

git init -q "$work/project"
cd "$work/project"
echo "import '$repo/sdk/examples/upgrade-agent.mjs';" >agent.mjs
git add . && git -c user.name=Example -c user.email=dev@example.test commit -qm First
# shellcheck disable=SC1090,SC2016 # The script is the page's, and the backquotes are Markdown's.
source <(sed -n '/^```sh$/,/^```$/{/^```/!p}' "$repo/docs/ci.md")
ls signed/*/attestation.dsse.json twincheck.xml
