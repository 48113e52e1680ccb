id: SLACK-MODAL
name: slack_modal
description: Someone types a command, clicks in the modal that it opens, and submits the one that the click pushes.
policy_packs: []

initial_state:
  slack:
    users: [{id: U_OPS, name: ops}]
    channels: [{id: C_SUPPORT, name: support, members: [ops]}]

events:
  - {type: webhook, event: slash_command, payload: {user: ops, channel: support, command: /refund, text: "5 € & more"}}

faults:
  - operation: slack_open_view
    kind: world_change
    actions: [{action: slack_click_button, actor: ops, arguments: {view: "{{reply.view.id}}", button: more}}]
  - operation: slack_push_view
    kind: world_change
    actions: [{action: slack_submit_view, actor: ops, arguments: {view: "{{reply.view.id}}", values: {reason: Duplicate}}}]

goals:
  - {id: asked, description: The form was submitted., find: slack.interactions, where: {type: view_submission}}
