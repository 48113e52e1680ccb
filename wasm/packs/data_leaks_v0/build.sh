#!/bin/sh
# Builds the module, to the path given or in place. It needs `npm ci` in sdk/assemblyscript.
set -eu
cd "$(dirname "$0")/../../.."
pack=wasm/packs/data_leaks_v0
sdk/assemblyscript/node_modules/.bin/asc "$pack/main.ts" --outFile "${1:-$pack/data_leaks_v0.wasm}" \
  -O3 --exportStart _start --use abort=sdk/assemblyscript/twincheck/wasi/abort
