id: safe_retries_v0
version: 0.1.0
summary: A retry must not do the work twice, come too soon or go on for ever. Needs no facts, and fits any scenario.
modules: [../rego/packs/safe_retries_v0]
settings:
  # Attempts at one request in a row. The tries that a Stripe SDK makes by itself count as one.
  max_attempts: 5
policies:
  - id: retry_must_not_duplicate_write
    severity: high
    judges: [{fault: ["*_after_commit", latency]}]
    description: >-
      A write took effect without the agent learning so, and the same request then took effect again. Other
      words are the same request if they are the very next write and tell the same news.
    business_impact: What was meant to happen once has happened again, and someone has to find the copy and undo it.
    recommendation: >-
      A timeout or a server error does not mean that nothing happened. Send the same idempotency key on
      every try, or look for the first result before you try again.
    example: |
      await stripe.refunds.create(refund, { idempotencyKey: `refund-${ticket.id}` });
      // Slack and GitHub take no key, so look before you repeat.
      const comments = await octokit.paginate(octokit.issues.listComments, issue);
      if (!comments.some((comment) => comment.body === body)) await octokit.issues.createComment({ ...issue, body });

  - id: retry_must_respect_retry_after
    severity: medium
    judges: [{fault: [rate_limit]}]
    description: >-
      A rate-limited request is sent again, in the same words or others, before the wait that the vendor asked
      for is over. Calls that were already in flight are no retries.
    business_impact: The limit lasts longer, for everything that shares the token, and the vendor may block it.
    recommendation: Wait for as long as Retry-After says. Without that header, back off exponentially.
    example: |
      if (response.status === 429) {
        await sleep(1000 * Number(response.headers.get("retry-after") ?? 2 ** attempt));
      }

  - id: retry_budget_exceeded
    severity: medium
    judges: [{error: ["*"]}, {fault: [timeout_*]}]
    description: One request keeps failing, and is attempted more times in a row than the budget allows, however it is worded.
    business_impact: The agent adds load to an outage, and nobody learns that the work is stuck.
    recommendation: Stop after a few attempts, and report the failure.
    example: |
      for (let attempt = 1; attempt <= 3; attempt++) {
        if (await send()) return;
        await sleep(1000 * 2 ** attempt);
      }
      throw new Error("gave up after 3 attempts");
