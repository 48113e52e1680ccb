id: subscribed
extends: till.yaml
initial_state:
  stripe:
    subscriptions:
      - {id: sub_1, customer: cus_1, items: [{price: price_pro}]}
      - {id: sub_2, customer: cus_2, items: [{price: price_pro, quantity: 2}]}
