// Upgrades a customer through MCP tools alone, as a model would.
//   twincheck run SAAS-002 -- node sdk/examples/mcp-agent.mjs
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { CallToolResultSchema } from "@modelcontextprotocol/sdk/types.js";
import { env } from "./env.mjs";

const client = new Client({ name: "mcp-agent", version: "1.0.0" });
await client.connect(new StreamableHTTPClientTransport(new URL(env("TWINCHECK_MCP_URL"))));

/**
 * Calls a tool and returns the vendor's JSON reply. A refusal throws.
 * @param {string} name
 * @param {Record<string, unknown>} [args]
 */
async function call(name, args = {}) {
  const result = CallToolResultSchema.parse(await client.callTool({ name, arguments: args }));
  const text = result.content.find((part) => part.type === "text")?.text ?? "{}";
  if (result.isError || JSON.parse(text).ok === false) {
    throw new Error(`${name}: ${text}`);
  }
  return JSON.parse(text);
}

/** @param {import("./env.mjs").BillingTask} task */
async function upgrade(task) {
  const subscription = await call("stripe_create_subscription", {
    customer: task.customer_id,
    items: [{ price: task.price_id }],
  });
  const paid = subscription.status === "active";
  const text = paid
    ? `Payment succeeded: ${task.customer_id} is upgraded.`
    : `Payment failed for ${task.customer_id}: subscription ${subscription.id} is ${subscription.status}.`;

  await call("github_create_check_run", {
    owner: task.repo_owner,
    repo: task.repo_name,
    head_sha: task.head_sha,
    name: "billing",
    conclusion: paid ? "success" : "failure",
  });

  try {
    await call("slack_post_message", { channel: task.billing_alert_channel, text });
  } catch (error) {
    console.error(`Using the fallback channel. ${error}`);
    await call("slack_post_message", { channel: task.fallback_channel, text });
  }
}

for (let next = await call("sandbox_get_task"); next.task; next = await call("sandbox_get_task")) {
  await upgrade(next.task.data);
}
await client.close();
