// Asks Stripe for one customer in each way that Node has, then the vendors' MCP servers, then another host.
import { once } from "node:events";
import https from "node:https";
import { json, text } from "node:stream/consumers";
import tls from "node:tls";
import { Worker } from "node:worker_threads";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import { request } from "undici";

const url = "https://api.stripe.com/v1/customers/cus_ada";
const headers = { authorization: "Bearer own" };

console.log("fetch", (await (await fetch(url, { headers })).json()).id);
console.log("https", (await json((await once(https.get(url, { headers }), "response"))[0])).id);
console.log("undici", (await (await request(url, { headers })).body.json()).id);

const socket = tls.connect(443, "api.stripe.com");
socket.write("GET /v1/customers/cus_ada HTTP/1.0\r\nHost: api.stripe.com\r\nAuthorization: Bearer own\r\n\r\n");
console.log("tls", (await text(socket)).match(/cus_\w+/)[0]);

const work = `fetch("${url}", { headers: { authorization: "Bearer own" } }).then((reply) => console.log("worker", reply.status))`;
await once(new Worker(work, { eval: true }), "exit");

for (const server of ["https://mcp.stripe.com", "https://mcp.slack.com/mcp", "https://api.githubcopilot.com/mcp/"]) {
  const client = new Client({ name: "conformance", version: "1" });
  await client.connect(new StreamableHTTPClientTransport(new URL(server), { requestInit: { headers } }));
  console.log(server, "has tools:", (await client.listTools()).tools.length > 0);
  await client.close();
}
console.log(await (await fetch(process.env.OTHER_URL)).text());
