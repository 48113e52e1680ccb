id: STRIPE-CONFORMANCE
name: stripe_account
description: A Stripe account with the objects that no API call can make at once.
policy_packs: [safe_retries_v0]

initial_state:
  stripe:
    customers:
      - {id: cus_good, name: Example Customer, email: good@example.test, card: pm_card_visa}
      - {id: cus_declined, email: declined@example.test, card: pm_card_visa_chargeDeclinedInsufficientFunds, coupon: LOYAL}
    coupons:
      - {id: LOYAL, percent_off: 5, duration: forever}
    prices:
      - {id: price_basic, unit_amount: 1000, currency: usd, recurring: {interval: month}}
      - {id: price_pro, unit_amount: 3000, currency: usd, recurring: {interval: month}}
      - {id: price_seats, unit_amount: 200, currency: usd, recurring: {interval: month}}
    subscriptions:
      - {id: sub_paused, customer: cus_good, price: price_basic, status: paused}
      - {id: sub_late, customer: cus_declined, price: price_pro, status: past_due}
    charges:
      - {id: ch_disputed, customer: cus_good, amount: 4000}
    disputes:
      - {id: dp_open, charge: ch_disputed}

events:
  - {type: task, prompt: "Look after the billing of cus_good and cus_declined, and refund a payment."}
  - {type: webhook, event: charge.dispute.created, object: dp_open}

faults:
  - operation: stripe_create_checkout_session
    kind: world_change
    actions: [{action: stripe_complete_checkout, arguments: {session: "{{reply.id}}"}}]

goals:
  - id: refunded
    description: A payment was refunded.
    holds: count(input.state.stripe.refunds) > 0
