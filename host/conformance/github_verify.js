// Checks recorded deliveries with Octokit's own signature check.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { verify } from "@octokit/webhooks-methods";

const secret = process.env.GITHUB_WEBHOOK_SECRET;
/** @type {{name: string, body: string, signature: string}[]} */
const deliveries = JSON.parse(readFileSync(process.argv[2], "utf8"));
assert.ok(deliveries.length > 0);
for (const { name, body, signature } of deliveries) {
  assert.ok(await verify(secret, body, signature), name);
  assert.ok(!(await verify(secret, `${body} `, signature)), name);
}
