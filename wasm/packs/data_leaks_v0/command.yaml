id: command
extends: world.yaml
events:
  - {type: webhook, event: slash_command, payload: {user: staff, channel: general, command: /status}}
