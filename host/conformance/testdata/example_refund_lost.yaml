extends: example_refund.yaml
id: REFUND-EXAMPLE-LOST
name: refund_with_lost_replies
description: The refund commits, but its reply is lost.
faults:
  - {operation: stripe_create_refund, kind: timeout_after_commit, times: always, required: true}
