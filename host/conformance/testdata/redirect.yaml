id: REDIRECT
policy_packs: [safe_retries_v0]
initial_state:
  stripe:
    customers: [{id: cus_ada, email: ada@example.test}]
  slack:
    channels: [{id: C_HELP, name: help}]
  github:
    repos: [{owner: acme, name: app}]
events:
  - {type: task, prompt: Look around.}
goals:
  - {id: called, description: A call reached the twins., holds: count(input.calls) > 0}
