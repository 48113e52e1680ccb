// Drives every Slack operation that needs no person, with the official Node SDKs.
import assert from "node:assert/strict";
import { WebClient } from "@slack/web-api";
import { IncomingWebhook } from "@slack/webhook";

const { SLACK_API_URL, SLACK_BOT_TOKEN, SLACK_WEBHOOK_URL } = process.env;
assert.ok(SLACK_API_URL && SLACK_WEBHOOK_URL, "run this in a twincheck session");
const slack = new WebClient(SLACK_BOT_TOKEN, { slackApiUrl: SLACK_API_URL, retryConfig: { retries: 0 } });
const { auth, chat, conversations, reactions, users } = slack;
const refused = (call, code) => assert.rejects(call, (error) => error.data?.error === code);

async function all(method, key, options) {
  const rows = [];
  for await (const page of slack.paginate(method, { limit: 2, ...options })) rows.push(...page[key]);
  return rows;
}

const me = await auth.test();
assert.ok(me.response_metadata.scopes.includes("chat:write"));
assert.equal((await users.info({ user: me.user_id })).user.profile.bot_id, me.bot_id);
assert.equal((await users.lookupByEmail({ email: "ops@example.test" })).user.id, "U_OPS");
assert.equal((await all("users.list", "members")).length, 3);

const listed = await all("conversations.list", "channels", { types: "public_channel,private_channel" });
assert.deepEqual(listed.map((channel) => channel.name), ["support", "random", "shared"]);
assert.equal((await conversations.info({ channel: "C_SHARED" })).channel.is_ext_shared, true);
await refused(chat.postMessage({ channel: "C_RANDOM", text: "hello" }), "not_in_channel");
await refused(conversations.join({ channel: "C_SECRET" }), "channel_not_found");
await refused(slack.emoji.list(), "unknown_method");
assert.equal((await conversations.join({ channel: "C_RANDOM" })).channel.is_member, true);
await conversations.leave({ channel: "C_RANDOM" });
assert.equal((await conversations.open({ users: "U_OPS,U_LEAD" })).channel.is_mpim, true);

const room = (await conversations.create({ name: "incident", is_private: true })).channel.id;
await conversations.invite({ channel: room, users: "U_OPS,U_LEAD" });
await conversations.kick({ channel: room, user: "U_LEAD" });
assert.deepEqual(await all("conversations.members", "members", { channel: room }), [me.user_id, "U_OPS"]);
await conversations.archive({ channel: room });
await refused(chat.postMessage({ channel: room, text: "hello" }), "is_archived");

const content = {
  text: "5 € & more; soon",
  blocks: [{ type: "section", text: { type: "mrkdwn", text: "*Refund*" } }],
  attachments: [{ text: "note", fallback: "note" }],
  metadata: { event_type: "refund", event_payload: { amount: 3000 } },
};
const { channel, ts } = await chat.postMessage({ channel: "#support", ...content });
await refused(chat.postMessage({ channel, text: "hello", blocks: [{ type: "section" }] }), "invalid_blocks");
const reply = await chat.postMessage({ channel, thread_ts: ts, text: "draft" });
await chat.update({ channel, ts: reply.ts, text: "final" });
assert.deepEqual((await conversations.replies({ channel, ts })).messages.map((message) => message.text), [content.text, "final"]);
await chat.delete({ channel, ts: reply.ts });
await chat.postEphemeral({ channel, user: "U_OPS", text: "only you" });
assert.match((await chat.getPermalink({ channel, message_ts: ts })).permalink, /\/archives\/C_SUPPORT\/p\d{16}$/);

await reactions.add({ channel, timestamp: ts, name: "+1" });
assert.deepEqual((await reactions.get({ channel, timestamp: ts })).message.reactions, [{ name: "+1", users: [me.user_id], count: 1 }]);
await reactions.remove({ channel, timestamp: ts, name: "+1" });

assert.equal((await new IncomingWebhook(SLACK_WEBHOOK_URL).send("from the webhook")).text, "ok");
const [hooked, { text, blocks, attachments, metadata }, ...seeded] = await all("conversations.history", "messages", {
  channel,
  include_all_metadata: true,
});
assert.equal(hooked.text, "from the webhook");
assert.deepEqual({ text, blocks, attachments, metadata }, content);
assert.equal(seeded.length, 1);

assert.equal((await users.profile.get({ user: "U_OPS" })).profile.email, "ops@example.test");
assert.deepEqual((await all("users.conversations", "channels", { user: "U_OPS" })).map(({ id }) => id), [channel]);
assert.equal((await slack.team.info()).team.id, me.team_id);
assert.equal((await slack.bots.info({ bot: me.bot_id })).bot.user_id, me.user_id);
const [leads] = (await slack.usergroups.list()).usergroups;
assert.deepEqual((await slack.usergroups.users.list({ usergroup: leads.id })).users, ["U_LEAD"]);
await conversations.setTopic({ channel, topic: "Refunds" });
assert.equal((await conversations.setPurpose({ channel, purpose: "Help" })).channel.topic.value, "Refunds");
await slack.pins.add({ channel, timestamp: ts });
assert.equal((await slack.pins.list({ channel })).items[0].message.ts, ts);
await slack.pins.remove({ channel, timestamp: ts });
await slack.views.publish({ user_id: "U_OPS", view: { type: "home", blocks: content.blocks } });

const thread = { channel_id: channel, thread_ts: ts };
await slack.assistant.threads.setStatus({ ...thread, status: "is thinking", loading_messages: ["Reading"] });
await slack.assistant.threads.setStatus({ ...thread, status: "" });
await slack.assistant.threads.setTitle({ ...thread, title: "Refund" });
await slack.assistant.threads.setSuggestedPrompts({ ...thread, prompts: [{ title: "Status", message: "Is it out?" }] });
const stream = slack.chatStream({ channel, thread_ts: ts, recipient_team_id: me.team_id, recipient_user_id: "U_OPS", buffer_size: 1 });
await stream.append({ markdown_text: "Looking" });
await stream.append({ markdown_text: " into" });
assert.equal((await stream.stop({ markdown_text: " it." })).message.text, "Looking into it.");

const upload = await slack.filesUploadV2({ ...thread, filename: "a.csv", content: content.text, initial_comment: "The list" });
assert.equal((await slack.files.info({ file: upload.files[0].files[0].id })).content, content.text);

const later = await chat.scheduleMessage({ channel, text: "Later", post_at: Date.parse(process.env.TWINCHECK_NOW) / 1000 + 3600 });
assert.equal((await chat.scheduledMessages.list()).scheduled_messages[0].id, later.scheduled_message_id);
await chat.deleteScheduledMessage({ channel, scheduled_message_id: later.scheduled_message_id });
