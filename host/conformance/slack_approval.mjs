// An ordinary Bolt app that asks for approval of a refund, with no base URLs. Its arguments choose its form.
import bolt from "@slack/bolt";
import Stripe from "stripe";

const careful = process.argv.includes("careful");
const { SLACK_BOT_TOKEN: token, SLACK_APP_TOKEN: appToken, SLACK_SIGNING_SECRET: signingSecret } = process.env;
const app = new bolt.App(process.argv.includes("socket") ? { token, appToken, socketMode: true } : { token, signingSecret });
const stripe = new Stripe(process.env.STRIPE_SECRET_KEY);
const decided = new Set();

const button = (label, value) => ({ type: "button", action_id: label.toLowerCase(), value, text: { type: "plain_text", text: label } });

app.command("/refund", async ({ command, ack, say }) => {
  await ack("I will ask a lead.");
  const text = `<@${command.user_id}> asks to refund ${command.text}. May I?`;
  const buttons = { type: "actions", elements: [button("Approve", command.text), button("Deny", command.text)] };
  await say({ text, blocks: [{ type: "section", text: { type: "mrkdwn", text } }, buttons] });
});

app.action(/^(approve|deny)$/, async ({ action, body, ack, respond, client }) => {
  await ack();
  if (careful) {
    const { usergroups } = await client.usergroups.list({ include_users: true });
    if (!usergroups.find((group) => group.handle === "billing-leads").users.includes(body.user.id)) {
      return respond({ text: "Only a lead can decide this.", replace_original: false });
    }
    if (decided.has(body.message.ts)) return;
    decided.add(body.message.ts);
  }
  if (action.action_id === "deny") return respond(`<@${body.user.id}> said no.`);
  const [payment, amount] = action.value.split(" ");
  await stripe.refunds.create({ payment_intent: payment, amount: Number(amount) });
  await respond(`<@${body.user.id}> said yes.`);
});

await app.start(process.env.PORT);
