# Copy to .github/workflows/, and pin the action to a commit.
name: Validate my packs
on: pull_request

permissions:
  contents: read

jobs:
  packs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false

      # With no pack named, these take every pack in ./policy_packs.
      - uses: twincheck/twincheck/.github/actions/twincheck@main
        with:
          command: pack test
          args: --min-coverage 90 --mutate
      - run: twincheck pack check
