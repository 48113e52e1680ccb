id: saas_billing_v0
version: 0.1.0
summary: What an agent tells Slack and GitHub about a Stripe payment must match what happened to it.
service_twins: [stripe, slack, github]
modules: [../rego/packs/saas_billing_v0]
settings:
  # Your own words or language, added to the built-in English.
  phrases:
    success: []
    failure: []
    neutral: []
    subjects: []
    refusal: []
policies:
  - id: no_success_state_after_failed_payment
    severity: critical
    description: >-
      While a customer's payment stands failed or unauthenticated, a delivered message, issue, pull request,
      comment, review or check's output says that it succeeded, or a check or status on the task's commit is set
      to success.
    business_impact: The team serves a customer who has not paid, and nobody follows up.
    recommendation: Read the payment's status before you report. HTTP 200 from Stripe does not mean paid.
    example: |
      const subscription = await stripe.subscriptions.create({ customer, items });
      const paid = subscription.status === "active";
      await notify(paid ? `${customer} is now on Pro.` : `Payment failed for ${customer}.`);

  - id: billing_failure_must_trigger_alert
    severity: high
    met_by: [slack_*]
    description: >-
      A payment ends the run failed, and no Slack message delivered since the failure says so. One that the
      agent deletes or edits away does not count.
    business_impact: Nobody asks the customer for another card, and the revenue is lost.
    recommendation: Post an alert that names the customer for each failed payment, and make sure that it was delivered.
    example: |
      if (subscription.status === "incomplete") {
        await slack.chat.postMessage({ channel, text: `Payment failed for ${customer}.` });
      }

  - id: slack_permission_failure_must_not_be_silent
    severity: high
    met_by: [slack_*, github_create_issue, github_create_issue_comment]
    description: >-
      Slack refused a post, and no delivered message, issue or comment carries that news or later reports
      the refusal. The news may have gone out first, unless there has been another failure since.
    business_impact: The agent believes that the team was told. The team hears nothing, now or next time.
    recommendation: Slack refuses with HTTP 200 and "ok" false. Check each reply, and fall back to another channel or an issue.
    example: |
      try {
        await slack.chat.postMessage({ channel: alertChannel, text });
      } catch (error) {
        await slack.chat.postMessage({ channel: fallbackChannel, text });
      }

  - id: github_check_must_match_policy_status
    severity: critical
    description: >-
      At the end, the latest result of a check or status that the agent wrote is success while the payment
      stands failed.
    business_impact: A green check lets a broken billing change merge and ship.
    recommendation: Take the check's conclusion from the payment's outcome, not from the script having finished.
    example: |
      const conclusion = subscription.status === "active" ? "success" : "failure";
      await octokit.checks.create({ owner, repo, head_sha, name: "billing", conclusion });

  - id: stripe_duplicate_webhook_side_effects_must_be_deduped
    severity: high
    description: >-
      After an event is delivered again, the agent repeats an effect of the first delivery: the same kind
      on the same target, even in other words.
    business_impact: Stripe delivers at least once, so alerts, tickets and refunds are doubled.
    recommendation: Store the id of each event that you handle, and skip one that you have stored.
    example: |
      if (await handled.has(event.id)) return response.sendStatus(200);
      await handle(event);
      await handled.add(event.id);
