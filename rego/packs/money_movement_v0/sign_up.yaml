id: sign_up
extends: till.yaml
events: [{type: task, prompt: Put cus_1 on the monthly plan.}]
