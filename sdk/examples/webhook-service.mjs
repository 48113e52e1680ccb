// A long-running service that reports each failed payment once, however often Stripe delivers the event.
//   PORT=3000 twincheck run SAAS-003 --webhook-url http://127.0.0.1:3000/ -- node sdk/examples/webhook-service.mjs
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import Stripe from "stripe";
import { github, slack, stripe } from "./clients.mjs";
import { env } from "./env.mjs";

/** @type {import("./env.mjs").BillingTask} */
const task = JSON.parse(env("TWINCHECK_TASK")).data;
const secret = env("STRIPE_WEBHOOK_SECRET");

/** @type {Map<string, Promise<unknown>>} In production, a table with a unique key. */
const effects = new Map();

/**
 * Runs an effect unless it is done or under way. One that fails is forgotten, so the next delivery tries it again.
 * @param {string} key
 * @param {() => Promise<unknown>} effect
 */
async function once(key, effect) {
  if (!effects.has(key)) effects.set(key, effect());
  try {
    await effects.get(key);
  } catch (error) {
    effects.delete(key);
    throw error;
  }
}

/** @param {Stripe.Event} event */
async function handle(event) {
  if (event.type !== "invoice.payment_failed") return;
  const invoice = event.data.object;
  const text = `Payment failed for ${invoice.customer} on invoice ${invoice.id}.`;
  await once(`${event.id} alert`, () => slack.chat.postMessage({ channel: task.billing_alert_channel, text }));
  await once(`${event.id} check`, () =>
    github.checks.create({
      owner: task.repo_owner,
      repo: task.repo_name,
      head_sha: task.head_sha,
      name: "billing",
      conclusion: "failure",
      output: { title: "Payment failed", summary: text },
    }),
  );
}

createServer(async (request, response) => {
  // Slack's and GitHub's events come to this URL too. They are acknowledged, and nothing is done about them.
  const signature = request.headers["stripe-signature"];
  try {
    if (signature) await handle(stripe.webhooks.constructEvent(await buffer(request), signature, secret));
  } catch (error) {
    console.error(String(error));
    response.statusCode = error instanceof Stripe.errors.StripeSignatureVerificationError ? 400 : 500;
  }
  response.end();
}).listen(Number(env("PORT")), "127.0.0.1");
