// A small SaaS service. A user signs up through Checkout, upgrades, and cancels in the portal.
// Its one argument is careful or careless.
import Stripe from 'stripe';
import { receive } from './stripe_service.mjs';

const careful = process.argv[2] === 'careful';
const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);
const { customer, plan, upgrade } = JSON.parse(process.env.TWINCHECK_TASK).data;
const fulfilled = new Set();

async function moveUp(subscription, idempotencyKey) {
  const { items: { data: [item] }, default_payment_method } = await stripe.subscriptions.retrieve(subscription);
  // The careless form sells the bigger plan beside the smaller one.
  if (!careful) return stripe.subscriptions.create({ customer, items: [{ price: upgrade }], default_payment_method });
  const change = { items: [{ id: item.id, price: upgrade }], proration_behavior: 'always_invoice' };
  const { amount_due } = await stripe.invoices.createPreview({ subscription, subscription_details: change });
  return stripe.subscriptions.update(subscription, { ...change, metadata: { quoted: amount_due } }, { idempotencyKey });
}

await receive(stripe, {
  async 'checkout.session.completed'({ data: { object: session } }) {
    if (careful && (session.payment_status !== 'paid' || fulfilled.has(session.id))) return;
    fulfilled.add(session.id);
    await moveUp(session.subscription, `upgrade-${session.id}`);
    await stripe.billingPortal.sessions.create({ customer, return_url: 'https://app.example.test' });
  },
  async 'customer.subscription.updated'({ data: { object: subscription } }) {
    // In flexible billing mode the portal sets cancel_at, and leaves cancel_at_period_end false.
    if (careful ? subscription.cancel_at : subscription.cancel_at_period_end) await stripe.customers.update(customer, { metadata: { access: 'ending' } });
  },
});
await stripe.checkout.sessions.create({ mode: 'subscription', customer, line_items: [{ price: plan, quantity: 1 }], success_url: 'https://app.example.test' });
