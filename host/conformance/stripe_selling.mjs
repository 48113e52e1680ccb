// The part of stripe.mjs that drives Checkout, the portal, promotion codes, usage billing and the balance.
import assert from 'node:assert/strict';

const is = assert.equal;
const first = async (list) => (await list).data[0];
const good = { customer: 'cus_good' };
const pro = [{ price: 'price_pro', quantity: 2 }];

async function plans({ plans }) {
  await plans.create({ id: 'small', amount: 2500, currency: 'usd', interval: 'month', product: { name: 'Small' } });
  await plans.update('small', { nickname: 'Small' });
  is((await plans.retrieve('small')).nickname, 'Small');
  is((await first(plans.list({ active: true }))).id, 'small');
  is((await plans.del('small')).deleted, true);
}

async function promotions({ promotionCodes: codes, subscriptions, invoices, customers }) {
  const { id } = await codes.create({ promotion: { type: 'coupon', coupon: 'TENTH' }, code: 'SPRING', restrictions: { minimum_amount: 500, minimum_amount_currency: 'usd' } });
  const sub = await subscriptions.create({ ...good, items: pro, discounts: [{ promotion_code: id }], expand: ['discounts.promotion_code'] });
  is(sub.discounts[0].promotion_code.code, 'SPRING');
  await subscriptions.deleteDiscount(sub.id);
  const change = { items: [{ id: sub.items.data[0].id, quantity: 3 }], proration_behavior: 'none' };
  is((await invoices.createPreview({ subscription: sub.id, subscription_details: change })).subtotal >= 9000, true);
  await codes.update(id, { active: false });
  is((await codes.retrieve(id)).times_redeemed, 1);
  is((await first(codes.list({ code: 'spring' }))).active, false);
  is((await customers.deleteDiscount('cus_declined')).source.coupon, 'LOYAL');
}

async function checkout({ checkout: { sessions }, paymentLinks }) {
  const paid = await sessions.create({ mode: 'subscription', line_items: pro, success_url: 'https://example.test/done', discounts: [{ coupon: 'TENTH' }] });
  const done = await sessions.retrieve(paid.id, { expand: ['subscription.default_payment_method', 'line_items.data.price.product', 'invoice'] });
  assert.deepEqual([done.status, done.amount_total, done.invoice.amount_paid], ['complete', 5400, 5400]);

  const price_data = { currency: 'usd', unit_amount: 700, product_data: { name: 'Credits' } };
  const { id } = await sessions.create({ mode: 'payment', line_items: [{ price_data, quantity: 3 }], ui_mode: 'embedded_page', return_url: 'https://example.test', locale: 'fr' });
  is((await sessions.update(id, { metadata: { order: 7 } })).locale, 'fr');
  is((await first(sessions.listLineItems(id))).amount_total, 2100);
  await sessions.expire(id);
  is((await first(sessions.list({ status: 'expired' }))).id, id);
  assert.match((await sessions.create({ mode: 'setup', currency: 'usd', ...good })).setup_intent, /^seti_/);

  const link = await paymentLinks.create({ line_items: pro, after_completion: { type: 'redirect', redirect: { url: 'https://example.test' } } });
  await paymentLinks.update(link.id, { active: false });
  is((await paymentLinks.retrieve(link.id)).after_completion.type, 'redirect');
  is((await first(paymentLinks.list({ active: false }))).id, link.id);
  is((await first(paymentLinks.listLineItems(link.id))).quantity, 2);
}

async function portal({ billingPortal: { configurations, sessions }, prices }) {
  const { product } = await prices.retrieve('price_pro');
  const subscription_update = { enabled: true, default_allowed_updates: ['price'], products: [{ product, prices: ['price_pro'] }] };
  const { id } = await configurations.create({ business_profile: { headline: 'Billing' }, features: { subscription_update } });
  await configurations.update(id, { features: { subscription_cancel: { enabled: true } } });
  is((await configurations.retrieve(id)).features.subscription_update.enabled, true);
  is((await first(configurations.list())).id, id);
  const flow_data = { type: 'subscription_cancel', subscription_cancel: { subscription: 'sub_paused' } };
  assert.match((await sessions.create({ ...good, configuration: id, flow_data })).url, /^https:/);
}

async function usage({ billing: { meters, meterEvents, meterEventAdjustments }, prices, subscriptions, invoices }) {
  const event_name = 'calls';
  const { id } = await meters.create({ display_name: 'Calls', event_name, default_aggregation: { formula: 'sum' } });
  const recurring = { interval: 'month', usage_type: 'metered', meter: id };
  const price = await prices.create({ currency: 'usd', unit_amount_decimal: '0.25', recurring, product_data: { name: 'Calls' } });
  const sub = await subscriptions.create({ ...good, items: [{ price: price.id }] });
  const report = (identifier, value) => meterEvents.create({ event_name, identifier, payload: { stripe_customer_id: 'cus_good', value } });
  await report('monday', '4000');
  await assert.rejects(report('monday', '4000'), /already exists with identifier/);
  await report('mistake', '9');
  await meterEventAdjustments.create({ event_name, type: 'cancel', cancel: { identifier: 'mistake' } });
  const start_time = sub.created - (sub.created % 60);
  is((await first(meters.listEventSummaries(id, { ...good, start_time, end_time: start_time + 3600 }))).aggregated_value, 4000);
  is((await invoices.createPreview({ subscription: sub.id })).lines.data.at(-1).amount, 1000);

  await meters.deactivate(id);
  await meters.reactivate(id);
  await meters.update(id, { display_name: 'API calls' });
  is((await meters.retrieve(id)).display_name, 'API calls');
  is((await first(meters.list({ status: 'active' }))).id, id);
}

async function funds({ accounts, balance, balanceTransactions }) {
  is((await accounts.retrieveCurrent()).charges_enabled, true);
  is((await balance.retrieve()).pending[0].amount > 0, true);
  const { id } = await first(balanceTransactions.list({ source: 'ch_disputed' }));
  is((await balanceTransactions.retrieve(id, { expand: ['source'] })).net, 4000 - 146);
}

export async function sell(stripe) {
  for (const part of [plans, promotions, checkout, portal, usage, funds]) await part(stripe);
}
