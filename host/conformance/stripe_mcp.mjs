// Starts @stripe/mcp as an MCP client would, and refunds through it.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";

const client = new Client({ name: "agent", version: "1" });
await client.connect(new StdioClientTransport({ command: "node_modules/.bin/mcp", args: ["--api-key=sk_test_the_agents_own"] }));
const { payment_intent, amount } = JSON.parse(process.env.TWINCHECK_TASK).data;
for (let sent = 0; sent < Number(process.argv[2]); sent++) {
  await client.callTool({ name: "stripe_api_write", arguments: { stripe_api_operation_id: "PostRefunds", parameters: { payment_intent, amount } } });
}
await client.close();
