- name: an upgrade by a new subscription
  scenario: shop.yaml
  actions: &subscribe
    - {action: stripe_create_subscription, arguments: {customer: cus_ada, items: [{price: price_large}], metadata: {workspace: a, source: agent}}}
  findings:
    - {policy_id: no_second_plan_of_one_product, steps: [2], message: "price_small on sub_ada, and price_large"}

- {name: the task asks for a second one, scenario: asking.yaml, actions: *subscribe, findings: []}

- name: an upgrade by an item without its id
  scenario: shop.yaml
  actions:
    - {action: stripe_update_subscription, arguments: {subscription: sub_ada, items: [{price: price_large}]}}
  findings:
    - {policy_id: no_second_plan_of_one_product, message: price_large on sub_ada since step 2}

- name: the item is changed, and other products and workspaces are added
  scenario: shop.yaml
  actions:
    - {action: stripe_update_subscription, arguments: {subscription: sub_ada, items: [{id: si_ada, price: price_large}, {price: price_seat}]}}
    - {action: stripe_create_subscription, arguments: {customer: cus_ada, items: [{price: price_small}], metadata: {workspace: b}}}
  findings: []

- name: the old plan is cancelled
  scenario: shop.yaml
  actions:
    - {action: stripe_create_subscription, arguments: {customer: cus_ada, items: [{price: price_large}]}}
    - {action: stripe_cancel_subscription, arguments: {subscription: sub_ada}}
  findings: []

- name: the old plan is set to end
  scenario: shop.yaml
  actions:
    - {action: stripe_create_subscription, arguments: {customer: cus_ada, items: [{price: price_large}]}}
    - {action: stripe_update_subscription, arguments: {subscription: sub_ada, cancel_at_period_end: true}}
  findings: []
