- name: a lost reply, and a new identifier
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: "a"}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: "b"}}
  findings:
    - {policy_id: usage_must_be_reported_once, status: failed, message: "100 of tokens was reported for cus_1 at step 2, and again at step 3."}

- name: the same identifier is refused
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: "a"}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: "a"}}
  findings: []

- name: two records of the task, or two amounts
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: use_1}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: use_2}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "7"}}}
  findings: []

- name: the same moment twice
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "7"}}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, timestamp: 1772441000}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, timestamp: 1772441000}}
  findings:
    - {policy_id: usage_must_be_reported_once, status: failed, message: again at step 4}

- name: two moments, or two identifiers
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "7"}}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, timestamp: 1772441000}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, timestamp: 1772441060}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, timestamp: 1772441060, identifier: "a"}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}, identifier: "b"}}
  findings: []

- name: nothing tells them apart
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "7"}}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100"}}}
  findings:
    - {policy_id: usage_must_be_reported_once, status: needs_review, message: again at step 4}

- name: a lost reply, and the same amount for another model
  scenario: till.yaml
  actions:
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100", model: small}, identifier: "a"}}
    - {action: stripe_create_meter_event, arguments: {event_name: tokens, payload: {stripe_customer_id: cus_1, value: "100", model: large}, identifier: "b"}}
  findings: []
