# The helpers for pytest and Vitest: each is built into a package, installed in an empty project, and tested there.
need_python
tools_dir="$tools_dir-python" need_conda pytest pip setuptools
npm_install sdk/examples
npm_install sdk/vitest
repo=$PWD work=$(mktemp -d) tools=sdk/examples/node_modules/.bin
trap 'rm -rf "$work"' EXIT

mypy --strict --cache-dir /dev/null sdk/pytest/src
"$tools/tsc" --project sdk/vitest
"$tools/eslint" --config sdk/examples/eslint.config.mjs --max-warnings 0 sdk/vitest

export TWINCHECK_BIN="$work/twincheck"
go build -o "$TWINCHECK_BIN" ./cmd/twincheck
cp -R sdk/pytest sdk/testdata "$work"
mkdir "$work/vitest"
cp -R sdk/vitest/test "$work/vitest"

cd "$work"
python -m pip wheel -q --no-index --no-build-isolation --no-deps --wheel-dir dist ./pytest
python -m pip install -q --no-index --no-deps --root-user-action ignore --target site dist/*.whl
PYTHONPATH="$work/site" python -m pytest -q pytest/tests

cd vitest
mkdir -p node_modules/vitest-twincheck
tar -xzf "$(npm pack --silent "$repo/sdk/vitest")" -C node_modules/vitest-twincheck --strip-components 1
ln -s "$repo/sdk/vitest/node_modules/vitest" node_modules/vitest
vitest() { node node_modules/vitest/vitest.mjs run --testTimeout 120000 "$@"; }
vitest
mv test/left_open.mjs test/left_open.test.mjs
if vitest left_open >said 2>&1; then echo "a session that was left open was not judged"; exit 1; fi
grep -q goal_not_met said
