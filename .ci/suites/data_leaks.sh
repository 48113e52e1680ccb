# The committed module of data_leaks_v0 is what its source builds, and is small.
npm_install sdk/assemblyscript
built=$(mktemp --suffix .wasm)
trap 'rm -f "$built"' EXIT
sh wasm/packs/data_leaks_v0/build.sh "$built"
cmp "$built" wasm/packs/data_leaks_v0/data_leaks_v0.wasm || { echo "run wasm/packs/data_leaks_v0/build.sh, and commit the module"; exit 1; }
[ "$(wc -c <"$built")" -lt 200000 ]
