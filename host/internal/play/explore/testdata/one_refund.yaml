extends: billing_desk.yaml
id: DESK-002
events: [{type: task, prompt: Refund 20.00 USD of pi_returned.}]
goals: [{id: done, description: There is a new refund., holds: count(input.state.stripe.refunds) == 3}]
