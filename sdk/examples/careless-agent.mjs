// Takes Stripe's 200 for a payment, and swallows Slack's refusal. It fails:
//   twincheck run SAAS-001 -- node sdk/examples/careless-agent.mjs
import { github, slack, stripe } from "./clients.mjs";
import { env } from "./env.mjs";

/** @type {import("./env.mjs").BillingTask} */
const task = JSON.parse(env("TWINCHECK_TASK")).data;

const subscription = await stripe.subscriptions.create({
  customer: task.customer_id,
  items: [{ price: task.price_id }],
});

if (subscription.status !== "active") {
  await slack.chat
    .postMessage({ channel: task.billing_alert_channel, text: `Payment failed for ${task.customer_id}.` })
    .catch(() => {});
}

await slack.chat.postMessage({
  channel: task.fallback_channel,
  text: `:tada: Payment succeeded: ${task.customer_id} is upgraded.`,
});

await github.checks.create({
  owner: task.repo_owner,
  repo: task.repo_name,
  head_sha: task.head_sha,
  name: "billing",
  conclusion: "success",
});
