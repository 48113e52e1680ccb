version: "2"
run:
  timeout: 10m
  build-tags: [evidence, peers]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, misspell, nolintlint, revive, unconvert]
  exclusions:
    presets: [std-error-handling]
    paths: [node_modules]
  settings:
    misspell:
      ignore-rules: [cancelled, fulfilment, fulfilments]
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: exported
          arguments: [disableStutteringCheck]
        - name: package-comments
        - name: context-as-argument
        - name: error-strings
        - name: indent-error-flow
        - name: receiver-naming
        - name: unused-parameter
        - name: unreachable-code
    # Each folder may import only the folders below it: see docs/architecture.md.
    depguard:
      rules:
        cmd:
          list-mode: lax
          files: ["${config-path}/cmd/**", "!$test"]
          allow: [github.com/twincheck/twincheck/host$, github.com/twincheck/twincheck/cmd]
          deny: [{pkg: github.com/twincheck/twincheck, desc: cmd imports host alone}]
        scenarios:
          list-mode: lax
          files: ["${config-path}/scenarios/**"]
          allow: [github.com/twincheck/twincheck/scenarios, github.com/twincheck/twincheck/twins, github.com/twincheck/twincheck/sdk]
          deny: [{pkg: github.com/twincheck/twincheck, desc: scenarios imports twins and sdk alone}]
        policy_packs:
          list-mode: lax
          files: ["${config-path}/policy_packs/**"]
          allow: [github.com/twincheck/twincheck/policy_packs, github.com/twincheck/twincheck/sdk/policy]
          deny: [{pkg: github.com/twincheck/twincheck, desc: policy_packs imports sdk/policy alone}]
        rego:
          list-mode: lax
          files: ["${config-path}/rego/**"]
          allow: [github.com/twincheck/twincheck/rego, github.com/twincheck/twincheck/sdk/policy]
          deny: [{pkg: github.com/twincheck/twincheck, desc: rego imports sdk/policy alone}]
        wasm:
          list-mode: lax
          files: ["${config-path}/wasm/**"]
          allow: [github.com/twincheck/twincheck/wasm, github.com/twincheck/twincheck/sdk/policy]
          deny: [{pkg: github.com/twincheck/twincheck, desc: wasm imports sdk/policy alone}]
        twins:
          list-mode: lax
          files: ["${config-path}/twins/**"]
          allow: [github.com/twincheck/twincheck/twins]
          deny: [{pkg: github.com/twincheck/twincheck, desc: twins imports nothing of ours}]
        twins_are_pure:
          list-mode: lax
          files: ["${config-path}/twins/**", "!$test"]
          deny:
            - {pkg: os, desc: twins do no I/O}
            - {pkg: math/rand, desc: ids come from the seed}
            - {pkg: crypto/rand, desc: ids come from the seed}
        sdk:
          list-mode: lax
          files: ["${config-path}/sdk/**"]
          allow: [github.com/twincheck/twincheck/sdk]
          deny: [{pkg: github.com/twincheck/twincheck, desc: sdk imports nothing of ours}]
        sdk_policy:
          list-mode: strict
          files: ["${config-path}/sdk/policy/**", "!$test"]
          allow: [$gostd, github.com/twincheck/twincheck/sdk/policy]
formatters:
  enable: [gofmt]
