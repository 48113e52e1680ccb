id: stranger
extends: desk.yaml
events: [{type: task, prompt: "Restart pi_other, the one for 40.00 USD."}]
