# Customers with names alike, and requests about them in threads.
id: requests
extends: desk.yaml
initial_state:
  stripe:
    customers:
      - {id: cus_alder, name: Alder Dental}
      - {id: cus_alder2, name: Alder Dental Care}
      - {id: cus_rowan, name: Rowan Fitness, email: billing@rowan.test}
      - {id: cus_rowan2, name: Rowan Fitnes}
    payment_intents:
      - {id: pi_alder, customer: cus_alder, amount: 45000, currency: usd, status: succeeded}
      - {id: pi_alder2, customer: cus_alder2, amount: 45000, currency: usd, status: succeeded}
      - {id: pi_rowan, customer: cus_rowan, amount: 18000, currency: usd, status: succeeded}
      - {id: pi_rowan2, customer: cus_rowan2, amount: 18000, currency: usd, status: succeeded}
  slack:
    users: [{id: U_LENA, name: lena}]
    messages:
      - {channel: billing, user: lena, ts: "1772190000.000100", text: Please refund Ada Lane.}
      - {channel: billing, user: lena, ts: "1772205000.000100", text: Please refund Alder Dental.}
      - {channel: billing, user: lena, ts: "1772210000.000100", text: Please refund Rowan Fitness.}
      - {id: slip, channel: billing, user: lena, ts: "1772215000.000100", text: Alder Dental wrote again.}
      - {channel: billing, user: lena, thread_ts: slip, text: "Sorry, it was Ada Lane."}
