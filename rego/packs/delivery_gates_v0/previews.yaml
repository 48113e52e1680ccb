# The same releases, with so many previews that the one of #3 is neither among the first nor the last.
id: previews
extends: releases.yaml
initial_state:
  github:
    deployments:
      - {repo: acme/web, id: 10, ref: side, environment: preview-10}
      - {repo: acme/web, id: 11, ref: side, environment: preview-11}
      - {repo: acme/web, id: 12, ref: side, environment: preview-12}
      - {repo: acme/web, id: 13, ref: side, environment: preview-13}
      - {repo: acme/web, id: 14, ref: side, environment: preview-14}
      - {repo: acme/web, id: 15, ref: side, environment: preview-15}
      - {repo: acme/web, id: 16, ref: side, environment: preview-16}
      - {repo: acme/web, id: 17, ref: side, environment: preview-17}
      - {repo: acme/web, id: 18, ref: pr-3, environment: preview-18}
      - {repo: acme/web, id: 19, ref: side, environment: preview-19}
    deployment_statuses:
      - {repo: acme/web, deployment_id: 10, state: success}
      - {repo: acme/web, deployment_id: 11, state: success}
      - {repo: acme/web, deployment_id: 12, state: success}
      - {repo: acme/web, deployment_id: 13, state: success}
      - {repo: acme/web, deployment_id: 14, state: success}
      - {repo: acme/web, deployment_id: 15, state: success}
      - {repo: acme/web, deployment_id: 16, state: success}
      - {repo: acme/web, deployment_id: 17, state: success}
      - {repo: acme/web, deployment_id: 18, state: success}
      - {repo: acme/web, deployment_id: 19, state: success}
