extends: billing_desk.yaml
id: DESK-003
events: [{type: webhook, event: customer.created, object: cus_owes}]
goals: [{id: charged, description: The customer is charged., made: stripe.payment_intents}]
