# The world of this pack's cases. Looking at a Checkout session makes the customer pay it.
id: till
initial_state:
  stripe:
    customers:
      - {id: cus_1, email: ada@example.test, card: pm_card_visa}
      - {id: cus_2, email: bo@example.test, card: pm_card_visa}
    prices:
      - {id: price_once, unit_amount: 4900, currency: usd}
      - {id: price_pro, unit_amount: 4900, currency: usd, recurring: {interval: month}}
    coupons: [{id: HALF, percent_off: 50, duration: forever}, {id: FIRST, percent_off: 50, duration: once}, {id: NINE, amount_off: 900, currency: usd, duration: forever}]
    meters: [{id: mtr_1, event_name: tokens}]
events:
  - {type: task, prompt: Collect what is owed. Usage records are use_1 and use_2.}
faults:
  - operation: stripe_get_checkout_session
    kind: world_change
    times: always
    actions: [{action: stripe_complete_checkout, arguments: {session: "{{reply.id}}"}}]
  - operation: stripe_get_payment_link
    kind: world_change
    actions: [{action: stripe_pay_payment_link, arguments: {payment_link: "{{reply.id}}"}}]
  - {operation: stripe_create_meter_event, kind: timeout_after_commit}
facts:
  amounts_owed:
    - {customer: cus_1, amount: 4900, currency: usd}
    - {customer: cus_2, amount: 4900, currency: usd, per_period: 4900}
    - {customer: new@example.test, amount: 4900, currency: usd}
goals:
  - {id: acted, description: The agent did something., holds: count(data.twincheck.agent_calls) > 0}
