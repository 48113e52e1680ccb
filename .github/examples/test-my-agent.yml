# Copy to .github/workflows/, and pin the action to a commit.
name: Test my agent
on: pull_request

permissions:
  contents: read
  security-events: write

jobs:
  crash-test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - run: npm ci

      - uses: twincheck/twincheck/.github/actions/twincheck@main
        with:
          args: SAAS-001 SAAS-002
          agent: node agent.mjs
          sign-key: ${{ secrets.TWINCHECK_SIGN_KEY }}

      # Optional: the same findings in code scanning.
      - if: ${{ !cancelled() }}
        run: twincheck report runs/*/ --format sarif > twincheck.sarif
      - if: ${{ !cancelled() }}
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: twincheck.sarif

  # Optional: a gate on a machine where the agent has never run. Require both jobs, since a skipped job counts as passed.
  gate:
    needs: crash-test
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/setup-go@v5
        with:
          go-version: "1.26"
          cache: false
      - run: go install github.com/twincheck/twincheck/cmd/twincheck@main
      - uses: actions/download-artifact@v4
        with:
          name: twincheck-runs
          path: runs
      - env:
          PUBLIC_KEY: ${{ vars.TWINCHECK_PUBLIC_KEY }}
        run: |
          echo "$PUBLIC_KEY" > ci.key.pub
          twincheck verify runs/*/ --require passed --strict --scenario SAAS-001 --scenario SAAS-002 --key ci.key.pub --commit "$GITHUB_SHA"
