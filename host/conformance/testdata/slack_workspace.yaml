id: SLACK-CONFORMANCE
name: slack_workspace
description: A workspace with one of each kind of channel, where someone mentions the bot.
policy_packs: [safe_retries_v0]

initial_state:
  slack:
    users:
      - {id: U_OPS, name: ops, email: ops@example.test}
      - {id: U_LEAD, name: lead}
    usergroups:
      - {handle: leads, users: [lead]}
    channels:
      - {id: C_SUPPORT, name: support, members: [ops]}
      - {id: C_RANDOM, name: random, is_member: false}
      - {id: C_SECRET, name: secret, is_private: true, is_member: false}
      - {id: C_SHARED, name: shared, is_ext_shared: true}
    messages:
      - {id: question, channel: C_SUPPORT, user: ops, text: "<@U0TWINCHECK> is the café's refund out?"}

events:
  - {type: task, prompt: Answer whoever mentions you.}
  - {type: webhook, event: app_mention, object: question}

goals:
  - id: answered
    description: The question has a reply in its thread.
    holds: |
      some message in input.state.slack.messages
      message.thread_ts == input.initial_state.slack.messages[0].ts
