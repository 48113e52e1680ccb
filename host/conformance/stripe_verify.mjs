// Checks the deliveries in a JSON file with the official Node SDK, and prints how many it accepted.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import Stripe from 'stripe';

const deliveries = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const secret = process.env.STRIPE_WEBHOOK_SECRET;
for (const { body, signature } of deliveries) {
  assert.match(Stripe.webhooks.constructEvent(body, signature, secret).id, /^evt_/);
  assert.throws(() => Stripe.webhooks.constructEvent(`${body} `, signature, secret), { type: 'StripeSignatureVerificationError' });
}
process.stdout.write(String(deliveries.length));
