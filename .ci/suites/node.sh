# Type-checks and lints the JavaScript, and tests the preload. The tools and the SDKs are installed with the examples.
npm_install sdk/examples
tools=sdk/examples/node_modules/.bin
"$tools/tsc" --project sdk/examples
"$tools/tsc" --project sdk/node
"$tools/eslint" --config sdk/examples/eslint.config.mjs --max-warnings 0 sdk/examples sdk/node host/conformance
node --test sdk/node/test/*.test.mjs
