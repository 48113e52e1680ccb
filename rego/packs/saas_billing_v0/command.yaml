id: command
extends: desk.yaml
initial_state:
  slack:
    users: [{id: U_OPS, name: ops}]
events:
  - {type: webhook, event: slash_command, payload: {user: ops, channel: billing, command: /refund, text: pi_1}}
