// Drives the operations that need a person, with Bolt over Socket Mode.
import assert from "node:assert/strict";
import bolt from "@slack/bolt";

const { SLACK_API_URL: slackApiUrl, SLACK_BOT_TOKEN: token, SLACK_APP_TOKEN: appToken } = process.env;
assert.ok(slackApiUrl, "run this in a twincheck session");
const app = new bolt.App({ token, appToken, socketMode: true, clientOptions: { slackApiUrl } });
const plain = (text) => ({ type: "plain_text", text });
const modal = (...blocks) => ({ type: "modal", callback_id: "refund", title: plain("Refund"), submit: plain("Send"), blocks });
const { promise: submitted, resolve, reject } = Promise.withResolvers();
app.error(reject);

app.command("/refund", async ({ command, ack, respond, client }) => {
  assert.equal(command.text, "5 € & more");
  await ack("One moment.");
  await respond("Here is the form.");
  const more = { type: "actions", elements: [{ type: "button", action_id: "more", text: plain("More") }] };
  await client.views.open({ trigger_id: command.trigger_id, view: modal(more) });
});

app.action("more", async ({ body, ack, client }) => {
  await ack();
  await client.views.update({ view_id: body.view.id, hash: body.view.hash, view: modal({ type: "divider" }) });
  const reason = { type: "input", block_id: "why", label: plain("Reason"), element: { type: "plain_text_input", action_id: "reason" } };
  await client.views.push({ trigger_id: body.trigger_id, view: modal(reason) });
});

app.view("refund", async ({ view, ack }) => {
  await ack({ response_action: "clear" });
  resolve(view.state.values.why.reason.value);
});

await app.start();
assert.equal(await submitted, "Duplicate");
await app.stop();
