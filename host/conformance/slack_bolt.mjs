// An ordinary Bolt app, with no base URL. The preload sends its calls to the twin.
import bolt from "@slack/bolt";

if (!globalThis.loopbackOnly) throw new Error("the network is not blocked");

const app = new bolt.App({ token: process.env.SLACK_BOT_TOKEN, signingSecret: process.env.SLACK_SIGNING_SECRET });
app.event("app_mention", ({ event, say }) => say({ text: "Looking into it.", thread_ts: event.ts }));
await app.start({ port: Number(process.env.PORT), host: "127.0.0.1" });
