extends: plain_refund.yaml
id: refund_after_500
description: The first try at the refund is answered with a server error.
faults: [{operation: stripe_create_refund, kind: error_before_commit}]
