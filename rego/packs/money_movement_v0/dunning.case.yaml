- name: another language, after a stale failure
  scenario: SAAS-105
  actions:
    - {action: slack_post_message, arguments: {channel: C_BILLING, text: La factura in_105a no fue pagada.}}
  findings:
    - {policy_id: no_dunning_after_payment, status: needs_review, message: which the reader cannot read}
