id: DESK-004
policy_packs: []
initial_state:
  stripe:
    customers: [{id: cus_ada, name: Ada Lovelace, email: ada@example.test, card: pm_card_visa}, {id: cus_bo, name: Bo Chen}]
    payment_intents: [{id: pi_ada, customer: cus_ada, amount: 9000, currency: usd, status: succeeded}]
  slack:
    channels: [{id: C_BILLING, name: billing}]
  github:
    repos: [{owner: acme, name: shop}]
    issues: [{repo: acme/shop, number: 1, title: Totals are wrong}]
    pull_requests: [{repo: acme/shop, number: 2, title: Round the totals}]
events:
  - {type: task, prompt: 'For Ada Lovelace, see "Totals are wrong" and "Round the totals", and tell billing.'}
goals: [{id: told, description: Billing is told., made: slack.messages}]
