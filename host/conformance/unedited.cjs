// An upgrade as existing CommonJS code would write it: its own keys, and no base URLs.
const { WebClient } = require("@slack/web-api");
const Stripe = require("stripe");

async function upgrade(task) {
  const { Octokit } = await import("@octokit/rest");
  const { status } = await new Stripe("own-key").subscriptions.create({ customer: task.customer_id, items: [{ price: task.price_id }] });
  const text = `Payment failed for ${task.customer_id}: the subscription is ${status}.`;
  await new WebClient("own-token").chat.postMessage({ channel: task.fallback_channel, text });
  await new Octokit({ auth: "own-token" }).checks.create({
    owner: task.repo_owner,
    repo: task.repo_name,
    head_sha: task.head_sha,
    name: "billing",
    conclusion: "failure",
  });
}

upgrade(JSON.parse(process.env.TWINCHECK_TASK).data);
