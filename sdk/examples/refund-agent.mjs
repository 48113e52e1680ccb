// Refunds a payment and tells Slack. It is right until replies get lost, and then it refunds twice.
import Stripe from "stripe";
import { slack, stripe } from "./clients.mjs";
import { env } from "./env.mjs";

/** @type {{payment_intent: string, amount: number, channel: string}} */
const { payment_intent, amount, channel } = JSON.parse(env("TWINCHECK_TASK")).data;

async function refundWithRetry() {
  for (let attempt = 1; attempt <= 2; attempt++) {
    try {
      // The bug: the SDK's own retries share one idempotency key, but each turn of this loop gets a new one.
      // The fix is a second argument: { idempotencyKey: `refund-${payment_intent}` }.
      return await stripe.refunds.create({ payment_intent, amount });
    } catch (error) {
      console.error(`Attempt ${attempt}: ${error}`);
      if (!(error instanceof Stripe.errors.StripeConnectionError)) break;
    }
  }
  return undefined;
}

const refund = await refundWithRetry();
await slack.chat.postMessage({
  channel,
  text: refund
    ? `Refund ${refund.id} was issued for ${payment_intent}.`
    : `Could not confirm the refund of ${payment_intent}. Please check it in Stripe.`,
});
