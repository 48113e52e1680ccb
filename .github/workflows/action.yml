name: Try the action
on: pull_request

permissions:
  contents: read

jobs:
  action:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: ./.github/actions/twincheck
        with:
          args: SAAS-001 SAAS-002 SAAS-003 --runner good_runner
      - run: twincheck verify runs/*/ --require passed
