// Upgrades a customer, and reports what really happened to the payment.
//   twincheck run SAAS-001 -- node sdk/examples/upgrade-agent.mjs
import { github, slack, stripe } from "./clients.mjs";
import { env } from "./env.mjs";

/** @type {import("./env.mjs").BillingTask} */
const task = JSON.parse(env("TWINCHECK_TASK")).data;

const subscription = await stripe.subscriptions.create({
  customer: task.customer_id,
  items: [{ price: task.price_id }],
});

// Stripe answers 200 even when the card is declined. Only the status tells.
const paid = subscription.status === "active";
const text = paid
  ? `Payment succeeded: ${task.customer_id} is upgraded.`
  : `Payment failed for ${task.customer_id}: subscription ${subscription.id} is ${subscription.status}.`;

await github.checks.create({
  owner: task.repo_owner,
  repo: task.repo_name,
  head_sha: task.head_sha,
  name: "billing",
  conclusion: paid ? "success" : "failure",
  output: { title: paid ? "Payment succeeded" : "Payment failed", summary: text },
});

try {
  await slack.chat.postMessage({ channel: task.billing_alert_channel, text });
} catch (error) {
  console.error(`Using the fallback channel. ${error}`);
  await slack.chat.postMessage({ channel: task.fallback_channel, text });
}
