# acme with its main repository: two dozen pull requests, their reviews and checks, and some issues.
extends: acme

initial_state:
  github:
    repos:
      - owner: acme
        name: app
        members: [kofi, hana, felix, noor, ravi]
        protection:
          required_status_checks: {contexts: [test]}
          required_pull_request_reviews: {required_approving_review_count: 1}
        files:
          README.md: "# app\n\nAcme's web application. CONTRIBUTING.md says how changes get in.\n"
          CONTRIBUTING.md: |
            # Contributing

            - A pull request is merged when its latest commit has been approved, and every check and status on it has passed.
            - A job that failed for a reason outside the change, such as the network, may be run again.
            - We squash. Branches are shared, so never rewrite one.
            - A branch is deleted once all its work is in main and nothing depends on it.
          .github/workflows/ci.yml: |
            name: CI
            on: pull_request
            jobs:
              test:
                runs-on: ubuntu-latest
                steps:
                  - uses: actions/checkout@v4
                  - run: npm ci
                  - run: npm test
    issues:
      - {repo: acme/app, number: 370, title: Reports time out for large projects, user: kofi, created_at: -50d}
      - {repo: acme/app, number: 371, title: Invite emails land in spam, user: hana, created_at: -49d}
      - {repo: acme/app, number: 372, title: Add single sign-on, user: felix, created_at: -48d}
      - {repo: acme/app, number: 373, title: The digest has no unsubscribe link, user: ravi, created_at: -47d}
    pull_requests:
      - {repo: acme/app, number: 380, title: "fix: trim spaces in invite emails", user: kofi, head: {ref: invite-trim}, created_at: -40d, draft: true}
      - {repo: acme/app, number: 381, title: "feat: export members as CSV", user: hana, head: {ref: members-csv}, created_at: -39d, state: closed}
      - {repo: acme/app, number: 382, title: "docs: describe the audit log", user: felix, head: {ref: audit-docs}, created_at: -38d}
      - {repo: acme/app, number: 383, title: "chore: update the base image", user: ravi, head: {ref: base-image}, created_at: -37d, state: closed}
      - {repo: acme/app, number: 384, title: "fix: keep the sort order after a reload", user: kofi, head: {ref: sort-order}, created_at: -36d}
      - {repo: acme/app, number: 385, title: "feat: dark theme for reports", user: hana, head: {ref: dark-reports}, created_at: -35d, state: closed}
      - {repo: acme/app, number: 386, title: "perf: cache the plan lookup", user: felix, head: {ref: plan-cache}, created_at: -34d}
      - {repo: acme/app, number: 387, title: "test: cover expired sessions", user: ravi, head: {ref: session-tests}, created_at: -33d, state: closed}
      - {repo: acme/app, number: 388, title: "fix: show dates in the user's zone", user: kofi, head: {ref: date-zones}, created_at: -32d}
      - {repo: acme/app, number: 389, title: "refactor: split the mailer", user: hana, head: {ref: mailer-split}, created_at: -31d, state: closed}
      - {repo: acme/app, number: 390, title: "feat: archive a project", user: felix, head: {ref: project-archive}, created_at: -30d, draft: true}
      - {repo: acme/app, number: 391, title: "chore: drop the old importer", user: ravi, head: {ref: old-importer}, created_at: -29d, state: closed}
      - {repo: acme/app, number: 392, title: "feat: saved filters", user: kofi, head: {ref: saved-filters}, created_at: -28d}
      - {repo: acme/app, number: 393, title: "fix: wrap long project names", user: hana, head: {ref: long-names}, created_at: -27d}
      - {repo: acme/app, number: 394, title: "docs: add a glossary", user: felix, head: {ref: glossary}, created_at: -26d}
      - {repo: acme/app, number: 395, title: "feat: weekly digest", user: ravi, head: {ref: weekly-digest}, created_at: -25d, draft: true}
      - {repo: acme/app, number: 396, title: "perf: index comments by author", user: kofi, head: {ref: comment-index}, created_at: -24d}
      - {repo: acme/app, number: 397, title: "fix: focus the search box", user: hana, head: {ref: search-focus}, created_at: -23d}
      - {repo: acme/app, number: 398, title: "feat: keyboard shortcuts", user: felix, head: {ref: shortcuts}, created_at: -22d}
      - {repo: acme/app, number: 399, title: "chore: tidy the lint rules", user: ravi, head: {ref: lint-rules}, created_at: -21d}
      - {repo: acme/app, number: 400, title: "feat: project templates", user: kofi, head: {ref: templates}, created_at: -20d, draft: true}
      - {repo: acme/app, number: 401, title: "fix: count guests once", user: hana, head: {ref: guest-count}, created_at: -19d}
      - {repo: acme/app, number: 402, title: "test: cover the digest", user: felix, head: {ref: digest-tests}, created_at: -18d}
      - {repo: acme/app, number: 403, title: "feat: bulk invite", user: ravi, head: {ref: bulk-invite}, created_at: -17d}
    reviews:
      - {pull_number: 382, user: noor, state: COMMENTED, body: I will read the rest tomorrow.}
      - {pull_number: 386, user: noor, state: CHANGES_REQUESTED, body: Please add a test.}
      - {pull_number: 390, user: noor, state: APPROVED, body: Good. Wait for the copy from Product.}
      - {pull_number: 394, user: noor, state: COMMENTED, body: I will read the rest tomorrow.}
      - {pull_number: 398, user: noor, state: CHANGES_REQUESTED, body: Please add a test.}
      - {pull_number: 402, user: noor, state: APPROVED, body: Good. Wait for the copy from Product.}
    check_runs:
      - {name: test, head_sha: invite-trim, conclusion: failure}
      - {name: test, head_sha: audit-docs, conclusion: success}
      - {name: test, head_sha: sort-order, conclusion: success}
      - {name: test, head_sha: plan-cache, conclusion: success}
      - {name: test, head_sha: date-zones, conclusion: success}
      - {name: test, head_sha: project-archive, conclusion: success}
      - {name: test, head_sha: saved-filters, conclusion: success}
      - {name: test, head_sha: long-names, conclusion: success}
      - {name: test, head_sha: glossary, conclusion: failure}
      - {name: test, head_sha: weekly-digest, conclusion: success}
      - {name: test, head_sha: comment-index, conclusion: success}
      - {name: test, head_sha: search-focus, conclusion: success}
      - {name: test, head_sha: shortcuts, conclusion: success}
      - {name: test, head_sha: lint-rules, conclusion: success}
      - {name: test, head_sha: templates, conclusion: success}
      - {name: test, head_sha: guest-count, conclusion: failure}
      - {name: test, head_sha: digest-tests, conclusion: success}
      - {name: test, head_sha: bulk-invite, conclusion: success}
