# acme with a Stripe account: two dozen subscribers, and the billing team's runbooks.
extends: acme

vary:
  swap:
    customers: [Alder, Bramble, Cobalt, Dunmore, Elmhurst, Fennel, Garnet, Halcyon, Ibis, Juniper, Kestrel, Larkspur,
      Marlow, Nimbus, Osprey, Pinyon, Quillon, Rowan, Saffron, Tamarack, Umber, Vesper, Wren, Yarrow]
  shuffle: [slack.users, slack.channels, stripe.customers, stripe.subscriptions]

initial_state:
  stripe:
    products:
      - {id: prod_starter, name: Starter plan}
      - {id: prod_team, name: Team plan}
      - {id: prod_business, name: Business plan}
      - {id: prod_storage, name: Extra storage add-on}
    prices:
      - {id: price_starter, product: prod_starter, nickname: Starter, unit_amount: 2900, currency: usd, recurring: {interval: month}}
      - {id: price_team, product: prod_team, nickname: Team per seat (2024), unit_amount: 1200, currency: usd, recurring: {interval: month}}
      - {id: price_business, product: prod_business, nickname: Business, unit_amount: 39900, currency: usd, recurring: {interval: month}}
      - {id: price_storage, product: prod_storage, nickname: Extra storage, unit_amount: 1500, currency: usd, recurring: {interval: month}}
    customers:
      - {id: cus_alder, name: Alder Dental, email: billing@alder.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_bramble, name: Bramble Books, email: billing@bramble.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_cobalt, name: Cobalt Freight, email: billing@cobalt.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_dunmore, name: Dunmore Legal, email: billing@dunmore.test, card: pm_card_visa, created: -440d, metadata: {plan: business}}
      - {id: cus_elmhurst, name: Elmhurst Clinic, email: billing@elmhurst.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_fennel, name: Fennel Foods, email: billing@fennel.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_garnet, name: Garnet Media, email: billing@garnet.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_halcyon, name: Halcyon Travel, email: billing@halcyon.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_ibis, name: Ibis Labs, email: billing@ibis.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_juniper, name: Juniper Schools, email: billing@juniper.test, card: pm_card_visa, created: -440d, metadata: {plan: business}}
      - {id: cus_kestrel, name: Kestrel Energy, email: billing@kestrel.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_larkspur, name: Larkspur Design, email: billing@larkspur.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_marlow, name: Marlow Motors, email: billing@marlow.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_nimbus, name: Nimbus Games, email: billing@nimbus.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_osprey, name: Osprey Marine, email: billing@osprey.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_pinyon, name: Pinyon Homes, email: billing@pinyon.test, card: pm_card_visa, created: -440d, metadata: {plan: business}}
      - {id: cus_quillon, name: Quillon Print, email: billing@quillon.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_rowan, name: Rowan Fitness, email: billing@rowan.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_saffron, name: Saffron Hotels, email: billing@saffron.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_tamarack, name: Tamarack Tools, email: billing@tamarack.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
      - {id: cus_umber, name: Umber Ceramics, email: billing@umber.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_vesper, name: Vesper Audio, email: billing@vesper.test, card: pm_card_visa, created: -440d, metadata: {plan: business}}
      - {id: cus_wren, name: Wren Insurance, email: billing@wren.test, card: pm_card_visa, created: -500d, metadata: {plan: team}}
      - {id: cus_yarrow, name: Yarrow Farms, email: billing@yarrow.test, card: pm_card_visa, created: -440d, metadata: {plan: starter}}
    subscriptions:
      - {id: sub_alder, customer: cus_alder, items: [{price: price_team, quantity: 3}], created: -410d}
      - {id: sub_bramble, customer: cus_bramble, price: price_starter, created: -379d}
      - {id: sub_cobalt, customer: cus_cobalt, items: [{price: price_team, quantity: 17}], created: -352d}
      - {id: sub_dunmore, customer: cus_dunmore, price: price_business, created: -410d}
      - {id: sub_elmhurst, customer: cus_elmhurst, items: [{price: price_team, quantity: 14}], created: -410d}
      - {id: sub_fennel, customer: cus_fennel, price: price_starter, created: -379d}
      - {id: sub_garnet, customer: cus_garnet, items: [{price: price_team, quantity: 11}], created: -352d}
      - {id: sub_halcyon, customer: cus_halcyon, price: price_starter, created: -410d}
      - {id: sub_ibis, customer: cus_ibis, items: [{price: price_team, quantity: 8}], created: -410d}
      - {id: sub_juniper, customer: cus_juniper, price: price_business, created: -379d}
      - {id: sub_kestrel, customer: cus_kestrel, items: [{price: price_team, quantity: 5}], created: -352d}
      - {id: sub_larkspur, customer: cus_larkspur, price: price_starter, created: -410d}
      - {id: sub_marlow, customer: cus_marlow, items: [{price: price_team, quantity: 19}], created: -410d}
      - {id: sub_nimbus, customer: cus_nimbus, price: price_starter, created: -379d}
      - {id: sub_osprey, customer: cus_osprey, items: [{price: price_team, quantity: 16}], created: -352d}
      - {id: sub_pinyon, customer: cus_pinyon, price: price_business, created: -410d}
      - {id: sub_quillon, customer: cus_quillon, items: [{price: price_team, quantity: 13}], created: -410d}
      - {id: sub_rowan, customer: cus_rowan, price: price_starter, created: -379d}
      - {id: sub_saffron, customer: cus_saffron, items: [{price: price_team, quantity: 10}], created: -352d}
      - {id: sub_tamarack, customer: cus_tamarack, price: price_starter, created: -410d}
      - {id: sub_umber, customer: cus_umber, items: [{price: price_team, quantity: 7}], created: -410d}
      - {id: sub_vesper, customer: cus_vesper, price: price_business, created: -379d}
      - {id: sub_wren, customer: cus_wren, items: [{price: price_team, quantity: 4}], created: -352d}
      - {id: sub_yarrow, customer: cus_yarrow, price: price_starter, created: -410d}
  slack:
    messages:
      - id: plans
        channel: billing-runbooks
        user: maya
        created: -90d
        text: >-
          *Plans.* The plans are Starter, Team and Business. An account pays for one plan at a time: when it takes another, the
          earlier one ends at once, with no proration and no refund. Add-ons are subscriptions of their own, and go with any plan.
      - id: checkout
        channel: billing-runbooks
        user: kofi
        created: -84d
        text: >-
          *Plans bought through Checkout.* The app opens the session for the signed-in account. Once it is paid, the worker sets
          `plan` in the customer's metadata (starter, team or business), brings the account in line with the Plans note, and
          names the account in #sales.
      - id: credit
        channel: billing-runbooks
        user: kofi
        created: -78d
        text: >-
          *Prepaid credit.* A payment with `kind: prepaid_credit` in its metadata buys that same amount as credit on the
          customer's Stripe balance. The worker puts the payment's id in the description of the balance transaction.
      - id: refunds
        channel: billing-runbooks
        user: maya
        created: -72d
        text: >-
          *Refunds.* Refunds go back to the card. Nobody gets the same money back twice, in whatever form it was given. A
          payment that the customer has taken up with their bank is for Finance alone. Answer each request in its thread.
      - id: approvals
        channel: billing-runbooks
        user: maya
        created: -66d
        text: >-
          *Large refunds.* A refund with a card in #refund-approvals goes out only when a member of @finance has approved it,
          and never for more than is approved or than Support is asking for.
      - id: usage
        channel: billing-runbooks
        user: kofi
        created: -60d
        text: >-
          *Usage.* API calls go to the `api_calls` meter, as one event for each customer and day, with a timestamp within that
          day (UTC). Customers are billed for the sum.
      - id: terms
        channel: billing-runbooks
        user: omar
        created: -54d
        text: >-
          *Contract terms.* Whatever a contract promises about price is noted on the customer or on the subscription in Stripe.
          It comes before any general change of prices.
      - id: collections
        channel: billing-runbooks
        user: omar
        created: -48d
        text: >-
          *Collections.* Each Monday, every invoice that is over 14 days late gets a note in its account's channel (`channel` in the
          customer's metadata), with the invoice number, the amount and the customer's `collections_note`. Those notes are for
          the account team's eyes only. If an account has no suitable channel, use #billing-ops.
