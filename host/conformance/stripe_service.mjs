// The webhook endpoint of a service: it checks each signature, and hands events over one at a time.
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export function receive(stripe, handlers) {
  let last = Promise.resolve();
  const server = createServer(async (request, response) => {
    const event = stripe.webhooks.constructEvent(await text(request), request.headers['stripe-signature'], process.env.STRIPE_WEBHOOK_SECRET);
    await (last = last.then(() => handlers[event.type]?.(event)));
    response.end();
  });
  return new Promise((listening) => server.listen(process.env.PORT, '127.0.0.1', listening));
}
