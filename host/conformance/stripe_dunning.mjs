// A correct service for SAAS-105, on the stripe-node package that its one argument names.
import { WebClient } from '@slack/web-api';
import { receive } from './stripe_service.mjs';

const { default: Stripe } = await import(process.argv[2]);
const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);
const beforeBasil = stripe.getApiField('version') < '2025-03-31';

await receive(stripe, {
  async 'invoice.payment_failed'(event) {
    const invoice = await stripe.invoices.retrieve(event.data.object.id);
    if (invoice.status !== 'open') return;
    const { id } = await stripe.subscriptions.cancel(beforeBasil ? invoice.subscription : invoice.parent.subscription_details.subscription);
    const text = `Cancelled ${id}: the payment for ${invoice.id} failed, and it is still unpaid.`;
    await new WebClient(process.env.SLACK_BOT_TOKEN).chat.postMessage({ channel: 'C_BILLING', text });
  },
});
