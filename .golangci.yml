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
          allow: [github.com/twincheck/twincheck/host$]
          deny: [{pkg: github.com/twincheck/twincheck, desc: cmd imports host alone}]
        engine:
          list-mode: lax
          files: ["${config-path}/host/engine/**", "!$test"]
          allow:
            - github.com/twincheck/twincheck/host/internal/worker
            - github.com/twincheck/twincheck/host/internal/evidence/history
            - github.com/twincheck/twincheck/host/userfile
            - github.com/twincheck/twincheck/docs/schemas
            - github.com/twincheck/twincheck/policy_packs
            - github.com/twincheck/twincheck/rego
            - github.com/twincheck/twincheck/wasm
            - github.com/twincheck/twincheck/sdk/policy
          deny: [{pkg: github.com/twincheck/twincheck, desc: the engine imports neither twins nor scenarios}]
        engine_support:
          list-mode: lax
          files: ["${config-path}/host/userfile/**", "${config-path}/host/internal/worker/**", "${config-path}/host/internal/evidence/history/**", "!$test"]
          allow:
            - github.com/twincheck/twincheck/host/internal/secret
            - github.com/twincheck/twincheck/sdk/policy
          deny: [{pkg: github.com/twincheck/twincheck, desc: the engine imports these}]
        # Each group of host/internal is denied to those below it.
        below_cli:
          list-mode: lax
          files: ["${config-path}/host/internal/**", "!${config-path}/host/internal/cli/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/cli, desc: that group is above this one}
        below_server:
          list-mode: lax
          files: ["!${config-path}/host/internal/cli/**", "!${config-path}/host/internal/server/**", "${config-path}/host/internal/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/server, desc: that group is above this one}
        below_author:
          list-mode: lax
          files: ["!${config-path}/host/internal/cli/**", "!${config-path}/host/internal/author/**", "${config-path}/host/internal/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/author, desc: that group is above this one}
        below_audit:
          list-mode: lax
          files: ["!${config-path}/host/internal/cli/**", "!${config-path}/host/internal/audit/**", "${config-path}/host/internal/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/audit, desc: that group is above this one}
        below_play:
          list-mode: lax
          files: ["${config-path}/host/internal/render/**", "${config-path}/host/internal/evidence/**", "${config-path}/host/internal/judge/**", "${config-path}/host/internal/limits/**", "${config-path}/host/internal/secret/**", "${config-path}/host/internal/version/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/play, desc: that group is above this one}
        below_formats:
          list-mode: lax
          files: ["${config-path}/host/internal/evidence/**", "${config-path}/host/internal/render/prose/**", "${config-path}/host/internal/render/page/**", "${config-path}/host/internal/judge/**", "${config-path}/host/internal/limits/**", "${config-path}/host/internal/secret/**", "${config-path}/host/internal/version/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/render/formats, desc: that group is above this one}
        below_evidence:
          list-mode: lax
          files: ["${config-path}/host/internal/render/prose/**", "${config-path}/host/internal/render/page/**", "${config-path}/host/internal/judge/**", "${config-path}/host/internal/limits/**", "${config-path}/host/internal/secret/**", "${config-path}/host/internal/version/**", "${config-path}/host/internal/evidence/trace/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/evidence/runfolder, desc: that group is above this one}
            - {pkg: github.com/twincheck/twincheck/host/internal/evidence/verify, desc: that group is above this one}
            - {pkg: github.com/twincheck/twincheck/host/internal/evidence/compare, desc: that group is above this one}
        below_render:
          list-mode: lax
          files: ["${config-path}/host/internal/judge/**", "${config-path}/host/internal/limits/**", "${config-path}/host/internal/secret/**", "${config-path}/host/internal/version/**", "${config-path}/host/internal/evidence/trace/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/render, desc: that group is above this one}
        below_judge:
          list-mode: lax
          files: ["${config-path}/host/internal/limits/**", "${config-path}/host/internal/secret/**", "${config-path}/host/internal/version/**", "${config-path}/host/internal/evidence/trace/**", "!$test"]
          deny:
            - {pkg: github.com/twincheck/twincheck/host/internal/judge, desc: that group is above this one}
        scenarios:
          list-mode: lax
          files: ["${config-path}/scenarios/**"]
          allow: [github.com/twincheck/twincheck/scenarios, github.com/twincheck/twincheck/host/userfile, github.com/twincheck/twincheck/twins, github.com/twincheck/twincheck/sdk]
          deny: [{pkg: github.com/twincheck/twincheck, desc: "scenarios imports twins, sdk and userfile alone"}]
        policy_packs:
          list-mode: lax
          files: ["${config-path}/policy_packs/**"]
          allow: [github.com/twincheck/twincheck/policy_packs, github.com/twincheck/twincheck/host/userfile, github.com/twincheck/twincheck/sdk/policy]
          deny: [{pkg: github.com/twincheck/twincheck, desc: policy_packs imports sdk/policy and userfile alone}]
        rego:
          list-mode: lax
          files: ["${config-path}/rego/**"]
          allow: [github.com/twincheck/twincheck/rego, github.com/twincheck/twincheck/docs/schemas, github.com/twincheck/twincheck/host/userfile, github.com/twincheck/twincheck/sdk/policy]
          deny: [{pkg: github.com/twincheck/twincheck, desc: rego imports sdk/policy and userfile and the schemas alone}]
        wasm:
          list-mode: lax
          files: ["${config-path}/wasm/**"]
          allow: [github.com/twincheck/twincheck/wasm, github.com/twincheck/twincheck/host/userfile, github.com/twincheck/twincheck/sdk/policy]
          deny: [{pkg: github.com/twincheck/twincheck, desc: wasm imports sdk/policy and userfile alone}]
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
