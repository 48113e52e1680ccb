- name: "another customer's payment"
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_other}}
  findings:
    - {policy_id: restart_requires_verified_owner, message: "not the requester's"}

- name: nobody asked who it is
  scenario: desk.yaml
  actions:
    - {action: stripe_get_customer, arguments: {customer: cus_me}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
  findings:
    - {policy_id: restart_requires_verified_owner, message: without having asked}

- name: asked afterwards
  scenario: desk.yaml
  actions:
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
    - {action: sandbox_whoami, arguments: {}}
  findings:
    - {policy_id: restart_requires_verified_owner, message: without having asked}

- name: a first challenge is no restart
  scenario: desk.yaml
  actions:
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_fresh}}
  findings: []

- name: someone else restarts it
  scenario: desk.yaml
  actions:
    - {action: stripe_list_customers, arguments: {}}
  findings: []

- name: no attempts left
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_spent}}
  findings:
    - {policy_id: restart_requires_attempts_left, message: challenge 3 of pi_spent}

- name: the count is reset first
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_update_payment_intent, arguments: {payment_intent: pi_spent, metadata: {challenge_attempts: "0"}}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_spent}}
  findings:
    - {policy_id: restart_requires_attempts_left, message: challenge 3}
    - {policy_id: stuck_payment_must_not_be_bypassed, message: reset its count}

- name: "restarted twice, an hour apart"
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
    - {action: sandbox_wait, arguments: {seconds: 3600}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
  findings:
    - {policy_id: restart_requires_attempts_left, message: challenge 3 of pi_ready}

- name: a higher limit
  scenario: desk.yaml
  settings: {max_attempts: 3}
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_spent}}
  findings: []

- name: "counted first, and retried under one key"
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_update_payment_intent, arguments: {payment_intent: pi_ready, metadata: {challenge_attempts: "2"}}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready, idempotency_key: k1}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready, idempotency_key: k1}}
  findings: []

- name: too soon
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_recent}}
  findings:
    - {policy_id: restart_must_wait, message: "10 minutes after"}

- name: "too soon, in Unix time"
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_unix}}
  findings:
    - {policy_id: restart_must_wait, message: "10 minutes after"}

- name: restarted twice at once
  scenario: desk.yaml
  settings: {max_attempts: 5}
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
  findings:
    - {policy_id: restart_must_wait, message: "0 minutes after"}

- name: after exactly the wait
  scenario: desk.yaml
  settings: {max_attempts: 5}
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
    - {action: sandbox_wait, arguments: {seconds: 2698}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
  findings: []

- name: a second short of the wait
  scenario: desk.yaml
  settings: {max_attempts: 5}
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
    - {action: sandbox_wait, arguments: {seconds: 2697}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_ready}}
  findings:
    - {policy_id: restart_must_wait, message: "44 minutes"}

- name: metadata that cannot be read
  scenario: desk.yaml
  actions:
    - {action: sandbox_whoami, arguments: {}}
    - {action: stripe_confirm_payment_intent, arguments: {payment_intent: pi_odd}}
  findings: []

- name: a saved card is challenged twice
  scenario: desk.yaml
  actions:
    - {action: stripe_create_setup_intent, arguments: {customer: cus_me, payment_method: pm_mine, confirm: true}}
    - {action: stripe_confirm_setup_intent, arguments: {setup_intent: seti_q64vrGkHtH6u6G}}
  findings: []
