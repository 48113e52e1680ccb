// Reads what code written for one release of stripe-node reads. The one argument names the package.
import assert from 'node:assert/strict';

const { default: Stripe } = await import(process.argv[2]);
const { hostname, port } = new URL(process.env.STRIPE_API_BASE);
const stripe = new Stripe(process.env.STRIPE_API_KEY, { host: hostname, port, protocol: 'http' });
const version = stripe.getApiField('version');
const is = assert.equal;
const customer = 'cus_good';
const items = [{ price: 'price_basic' }];
const expand = ['latest_invoice.payment_intent'];
const lastPaid = async () => (await stripe.events.list({ type: 'invoice.paid' })).data[0];

async function beforeBasil() {
  const sub = await stripe.subscriptions.create({ customer, items, coupon: 'LOYAL', expand });
  const { latest_invoice: invoice, items: { data: [item] } } = sub;
  assert.deepEqual([sub.discount.coupon.id, sub.current_period_end > sub.created], ['LOYAL', true]);
  assert.deepEqual([invoice.subscription, invoice.charge, invoice.subscription_details], [sub.id, invoice.payment_intent.latest_charge, { metadata: {} }]);
  const [line] = invoice.lines.data;
  assert.deepEqual([line.price.id, line.plan.id, line.subscription, line.proration, line.type], ['price_basic', 'price_basic', sub.id, false, 'subscription']);
  is((await lastPaid()).data.object.subscription, sub.id);

  const upcoming = await stripe.invoices.retrieveUpcoming({ subscription: sub.id, subscription_items: [{ id: item.id, price: 'price_pro' }] });
  assert.deepEqual(upcoming.lines.data.map((l) => [l.type, l.proration]), [['invoiceitem', true], ['invoiceitem', true], ['subscription', false]]);
  is((await stripe.invoiceItems.create({ customer, unit_amount: 300, quantity: 2, currency: 'usd' })).price.unit_amount, 300);
  is((await stripe.promotionCodes.create({ coupon: 'LOYAL' })).coupon.percent_off, 5);
  is((await stripe.checkout.sessions.create({ mode: 'setup', payment_method_types: ['card'], success_url: 'https://example.test' })).ui_mode, 'hosted');
  await assert.rejects(stripe.subscriptions.update(sub.id, { billing_cycle_anchor: { type: 'now' } }), { statusCode: 400 });
}

async function current() {
  await assert.rejects(stripe.subscriptions.create({ customer, items, coupon: 'LOYAL' }), { code: 'parameter_unknown', param: 'coupon' });
  const sub = await stripe.subscriptions.create({ customer, items, expand });
  const { latest_invoice: invoice } = sub;
  for (const gone of [sub.discount, sub.current_period_end, invoice.payment_intent, invoice.subscription, invoice.charge, invoice.lines.data[0].price]) is(gone, undefined);
  is((await lastPaid()).data.object.parent.subscription_details.subscription, sub.id);
  is((await stripe.subscriptions.update(sub.id, { billing_cycle_anchor: { type: 'now' } })).billing_mode.type, 'flexible');
  await assert.rejects(stripe.rawRequest('GET', `/v1/invoices/upcoming?customer=${customer}`), { statusCode: 404 });
  await assert.rejects(stripe.checkout.sessions.create({ mode: 'setup', payment_method_types: ['card'] }), { code: 'payment_method_types_no_longer_supported' });
}

await (version < '2025-03-31' ? beforeBasil() : current());
const event = await lastPaid();
is(event.api_version, version);
is((await stripe.customers.retrieve(customer)).lastResponse.apiVersion, version);
await assert.rejects(stripe.customers.create({}, { stripeAccount: 'acct_other' }), { statusCode: 403 });
