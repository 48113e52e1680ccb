// Prints a session's tools, and one call's result, as the second generation of the official client sees them.
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";

const client = new Client({ name: "conformance", version: "1.0.0" });
await client.connect(new StreamableHTTPClientTransport(new URL(process.env.TWINCHECK_MCP_URL)));
const { tools } = await client.listTools();
const result = await client.callTool({ name: "stripe_get_customer", arguments: { customer: "cus_001" } });
console.log(JSON.stringify({ tools, customer: JSON.parse(result.content[0].text) }));
await client.close();
