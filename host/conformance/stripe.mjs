// Drives every Stripe operation with the official Node SDK. The one argument is the base URL.
import assert from 'node:assert/strict';
import Stripe from 'stripe';
import { sell } from './stripe_selling.mjs';

const { hostname, port } = new URL(process.argv[2]);
const stripe = new Stripe(process.env.STRIPE_API_KEY, { host: hostname, port, protocol: 'http' });
const is = assert.equal;
const all = (list) => list.autoPagingToArray({ limit: 1000 });
const first = async (list) => (await list).data[0];
const good = { customer: 'cus_good' };

async function customers() {
  const { id } = await stripe.customers.create({ email: 'new@example.test', name: 'Acme', shipping: { name: 'Acme', address: { country: 'US' } } });
  const changed = await stripe.customers.update(id, { name: null, metadata: { 'a b': 'c&d=é' } });
  assert.deepEqual([changed.name, changed.metadata], [null, { 'a b': 'c&d=é' }]);
  is((await all(stripe.customers.list({ limit: 1 }))).length, 3);
  is((await all(stripe.customers.search({ query: 'email~"example"', limit: 2 }))).length, 3);

  const credit = await stripe.customers.createBalanceTransaction(id, { amount: -500, currency: 'usd' });
  await stripe.customers.updateBalanceTransaction(id, credit.id, { description: 'Goodwill' });
  is((await stripe.customers.retrieveBalanceTransaction(id, credit.id)).description, 'Goodwill');
  is((await first(stripe.customers.listBalanceTransactions(id))).ending_balance, -500);

  await stripe.customers.del(id);
  is((await stripe.customers.retrieve(id)).deleted, true);
  const event = await first(stripe.events.list({ types: ['customer.updated'] }));
  is((await stripe.events.retrieve(event.id)).data.previous_attributes.balance, 0);
}

async function cards() {
  const { id } = await stripe.paymentMethods.create({ type: 'card', card: { token: 'tok_mastercard' } });
  await stripe.paymentMethods.attach(id, good);
  await stripe.paymentMethods.update(id, { billing_details: { name: 'Acme' } });
  is((await stripe.customers.retrievePaymentMethod('cus_good', id)).billing_details.name, 'Acme');
  is((await stripe.paymentMethods.list({ ...good, type: 'card' })).data.length, 2);
  is((await stripe.paymentMethods.detach(id)).customer, null);

  const setup = await stripe.setupIntents.create(good);
  await assert.rejects(stripe.setupIntents.confirm(setup.id, { payment_method: 'pm_card_chargeDeclined' }), { type: 'StripeCardError' });
  await stripe.setupIntents.update(setup.id, { payment_method: 'pm_card_visa' });
  is((await stripe.setupIntents.confirm(setup.id)).status, 'succeeded');
  is((await stripe.setupIntents.retrieve(setup.id, { expand: ['payment_method'] })).payment_method.card.brand, 'visa');
  await stripe.setupIntents.cancel((await stripe.setupIntents.create()).id);
  is((await first(stripe.setupIntents.list())).status, 'canceled');
}

async function catalog() {
  const { id } = await stripe.products.create({ name: 'Support' });
  await stripe.products.update(id, { active: false });
  is((await stripe.products.retrieve(id)).active, false);
  is((await first(stripe.products.list({ ids: [id] }))).id, id);
  is((await first(stripe.products.search({ query: "active:'false'" }))).id, id);
  await stripe.products.del(id);

  const price = await stripe.prices.create({ currency: 'jpy', unit_amount: 2000, recurring: { interval: 'year' }, product_data: { name: 'Annual' } });
  await stripe.prices.update(price.id, { lookup_key: 'annual' });
  is((await stripe.prices.retrieve(price.id)).recurring.interval_count, 1);
  is((await first(stripe.prices.list({ lookup_keys: ['annual'], expand: ['data.product'] }))).product.name, 'Annual');
  is((await first(stripe.prices.search({ query: "currency:'jpy'" }))).id, price.id);

  await stripe.coupons.create({ id: 'TENTH', percent_off: 10, duration: 'forever' });
  await stripe.coupons.update('TENTH', { name: 'A tenth' });
  is((await stripe.coupons.retrieve('TENTH')).name, 'A tenth');
  await stripe.coupons.del((await stripe.coupons.create({ amount_off: 100, currency: 'usd' })).id);
  is((await stripe.coupons.list()).data.length, 2);
}

async function payments() {
  const intents = stripe.paymentIntents;
  const { id } = await intents.create({ amount: 2000, currency: 'usd', automatic_payment_methods: { enabled: true, allow_redirects: 'never' } });
  await assert.rejects(intents.confirm(id, { payment_method: 'pm_card_visa_chargeDeclinedLostCard' }),
    { type: 'StripeCardError', statusCode: 402, code: 'card_declined', decline_code: 'lost_card' });
  await intents.update(id, { amount: 2500, capture_method: 'manual' });
  await intents.confirm(id, { payment_method_data: { type: 'card', card: { token: 'tok_visa' } } });
  await intents.capture(id, { amount_to_capture: 2400 });
  is((await intents.retrieve(id)).amount_received, 2400);
  await assert.rejects(intents.cancel(id), { code: 'payment_intent_unexpected_state' });

  const challenged = await intents.create({ amount: 900, currency: 'eur', confirm: true, payment_method: 'pm_card_authenticationRequired' });
  is(challenged.status, 'requires_action');
  await intents.cancel(challenged.id, { cancellation_reason: 'abandoned' });
  is((await first(intents.list({ created: { gte: 1 } }))).status, 'canceled');
  is((await first(intents.search({ query: 'amount>=2500 AND amount<2501' }))).id, id);

  const key = { idempotencyKey: 'refund-1' };
  const refund = await stripe.refunds.create({ payment_intent: id, amount: 500 }, key);
  is((await stripe.refunds.create({ payment_intent: id, amount: 500 }, key)).id, refund.id);
  await assert.rejects(stripe.refunds.create({ payment_intent: id, amount: 600 }, key), { type: 'StripeIdempotencyError' });
  await stripe.refunds.update(refund.id, { metadata: { ticket: 7 } });
  is((await stripe.refunds.retrieve(refund.id)).metadata.ticket, '7');
  is((await stripe.refunds.list({ charge: refund.charge })).data.length, 1);
}

async function charges() {
  const { id } = await stripe.charges.create({ amount: 800, currency: 'usd', source: 'tok_visa', capture: false });
  await stripe.charges.update(id, { description: 'Deposit' });
  await stripe.charges.capture(id);
  is((await stripe.charges.retrieve(id, { expand: ['refunds'] })).refunds.data.length, 0);
  is((await first(stripe.charges.list({ customer: 'cus_declined' }))).failure_code, 'card_declined');
  is((await first(stripe.charges.search({ query: "disputed:'true'" }))).id, 'ch_disputed');

  is((await first(stripe.disputes.list())).id, 'dp_open');
  await stripe.disputes.update('dp_open', { evidence: { customer_name: 'Acme' } });
  is((await stripe.disputes.retrieve('dp_open')).status, 'under_review');
  is((await stripe.disputes.close('dp_open')).status, 'lost');
}

async function draft(amount) {
  const { id } = await stripe.invoices.create({ ...good, collection_method: 'send_invoice', days_until_due: 7 });
  return [id, (await stripe.invoiceItems.create({ ...good, invoice: id, amount, currency: 'usd' })).id];
}

async function invoices() {
  const [scrapped, item] = await draft(1000);
  await stripe.invoiceItems.update(item, { amount: 1200 });
  is((await stripe.invoiceItems.retrieve(item)).amount, 1200);
  is((await first(stripe.invoiceItems.list({ invoice: scrapped }))).id, item);
  is((await stripe.invoices.update(scrapped, { discounts: [{ coupon: 'TENTH' }], expand: ['discounts'] })).total, 1080);
  is((await first(stripe.invoices.listLineItems(scrapped))).discount_amounts[0].amount, 120);
  await stripe.invoiceItems.del(item);
  await stripe.invoices.del(scrapped);

  const [id] = await draft(1100);
  await stripe.invoices.sendInvoice(id);
  await stripe.invoices.markUncollectible(id);
  await stripe.invoices.voidInvoice(id);
  is((await stripe.invoices.retrieve(id)).status, 'void');
  is((await first(stripe.invoices.search({ query: 'total:1100' }))).id, id);
  const late = await first(stripe.invoices.list({ subscription: 'sub_late' }));
  await assert.rejects(stripe.invoices.pay(late.id), { decline_code: 'insufficient_funds' });
}

async function credits() {
  const [invoice] = await draft(5000);
  await stripe.invoices.finalizeInvoice(invoice);
  const { id } = await stripe.creditNotes.create({ invoice, lines: [{ type: 'custom_line_item', unit_amount: 500, quantity: 2, description: 'Outage' }] });
  await stripe.creditNotes.update(id, { memo: 'A mistake' });
  await stripe.creditNotes.voidCreditNote(id);
  is((await stripe.creditNotes.retrieve(id)).total, 1000);
  is((await first(stripe.creditNotes.listLineItems(id))).description, 'Outage');

  await stripe.invoices.pay(invoice);
  is((await first(stripe.invoicePayments.list({ invoice, expand: ['data.payment.payment_intent'] }))).payment.payment_intent.amount, 5000);
  await stripe.creditNotes.create({ invoice, amount: 700, credit_amount: 700 });
  is((await first(stripe.creditNotes.list({ invoice }))).type, 'post_payment');
}

async function subscriptions() {
  const { subscriptions: subs, subscriptionItems: items } = stripe;
  const waiting = await subs.create({
    customer: 'cus_declined', items: [{ price: 'price_basic' }], payment_behavior: 'default_incomplete',
    payment_settings: { save_default_payment_method: 'on_subscription' }, expand: ['latest_invoice.confirmation_secret', 'pending_setup_intent'],
  });
  assert.match(waiting.latest_invoice.confirmation_secret.client_secret, /^pi_\w+_secret_/);

  const price_data = { product: waiting.items.data[0].price.product, currency: 'usd', unit_amount: 1500, recurring: { interval: 'month' } };
  const { id } = await subs.create({ ...good, items: [{ price_data }], trial_period_days: 7, discounts: [{ coupon: 'TENTH' }] });
  is((await subs.update(id, { trial_end: 'now', expand: ['latest_invoice'] })).latest_invoice.amount_paid, 1500 - 150 - 700);
  const seats = await items.create({ subscription: id, price: 'price_seats' });
  await items.update(seats.id, { quantity: 5 });
  is((await items.retrieve(seats.id)).quantity, 5);
  await items.del(seats.id, { proration_behavior: 'none' });
  is((await items.list({ subscription: id })).data.length, 1);

  const held = await subs.update('sub_late', { items: [{ price: 'price_seats' }], proration_behavior: 'always_invoice', payment_behavior: 'pending_if_incomplete' });
  is(held.pending_update.subscription_items.length, 2);
  await subs.cancel(id, { cancellation_details: { feedback: 'unused' } });
  is((await subs.retrieve(id)).cancellation_details.feedback, 'unused');
  is((await subs.resume('sub_paused')).status, 'active');
  is((await subs.list({ status: 'all' })).data.length, 4);
  is((await first(subs.search({ query: "status:'incomplete'" }))).id, waiting.id);
}

for (const part of [customers, cards, catalog, payments, charges, invoices, credits, subscriptions]) await part();
await sell(stripe);
