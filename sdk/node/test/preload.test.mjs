import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { test } from "node:test";

const loopbackOnly = new URL("loopback-only.mjs", import.meta.url).href;
const preload = new URL("../preload.mjs", import.meta.url).href;
// The SDKs are installed beside the examples.
const cwd = new URL("../../examples/", import.meta.url);

/** Runs a program under the preload against a recording server, and returns its outcome and the requests. */
async function run(source, { type = "module", without = "" } = {}) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const { "twincheck-host": host, "twincheck-token": token, authorization } = request.headers;
    requests.push([request.method, host, request.url, token, authorization, await text(request)].filter(Boolean).join(" "));
    response.setHeader("content-type", "application/json").end('{"ok":true}');
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const base = `http://127.0.0.1:${server.address().port}`;
  const env = { TWINCHECK_URL: base, TWINCHECK_TOKEN: "session", TWINCHECK_DOMAINS: "stripe.com,slack.com,github.com" };
  delete env[without];
  const guarded = `if (!globalThis.loopbackOnly) throw new Error("the network is not blocked");\n${source}`;
  const args = ["--import", loopbackOnly, "--import", preload, `--input-type=${type}`, "--eval", guarded];
  const outcome = await new Promise((resolve) => {
    execFile(process.execPath, args, { cwd, env, timeout: 60_000 }, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr }),
    );
  });
  server.close();
  return { ...outcome, requests };
}

// A lookup that never answers keeps these two tests on the machine even if what they test is broken.
const dial = (host) => `
  import tls from "node:tls";
  tls.connect({ host: "${host}", port: 443, lookup() {} }).on("error", (error) => console.log(error.message)).write("a");`;

const block = await run(dial("example.invalid"));
assert.equal(block.code, 99, "connections are not blocked, so no SDK may run");

test("a client with its own transport cannot reach a vendor", async () => {
  const { code, stdout } = await run(dial("api.stripe.com"));
  assert.equal(code, 0);
  assert.match(stdout, /twincheck refused a connection to api\.stripe\.com/);
});

const threeCalls = `
  (async () => {
    await new Stripe("own-key").customers.create({ name: "Acme" });
    await new WebClient("own-token").chat.postMessage({ channel: "C1", text: "hello" });
    const { Octokit } = await import("@octokit/rest");
    await new Octokit({ auth: "own-token" }).issues.listForRepo({ owner: "acme", repo: "app", state: "all" });
  })();`;

for (const [type, imports] of Object.entries({
  module: `import Stripe from "stripe"; import { WebClient } from "@slack/web-api";`,
  commonjs: `const Stripe = require("stripe"); const { WebClient } = require("@slack/web-api");`,
})) {
  test(`the SDKs reach the twins with the session's token, from a ${type} program`, async () => {
    const { code, stderr, requests } = await run(imports + threeCalls, { type });
    assert.equal(code, 0, stderr);
    assert.deepEqual(requests, [
      "POST api.stripe.com /v1/customers session Bearer own-key name=Acme",
      "POST slack.com /api/chat.postMessage session Bearer own-token channel=C1&text=hello",
      "GET api.github.com /repos/acme/app/issues?state=all session token own-token",
    ]);
  });
}

test("plain fetch and https calls are redirected too", async () => {
  const { code, stderr, requests } = await run(`
    import { once } from "node:events";
    import { get, request } from "node:https";
    const waitsForTls = request({ host: "api.stripe.com", port: 443, path: "/v1/refunds", method: "POST" });
    waitsForTls.once("socket", (socket) => socket.once("secureConnect", () => waitsForTls.end("amount=1")));
    (await once(waitsForTls, "response"))[0].resume();
    (await new Promise((resolve) => get("https://api.github.com/user", { headers: { Authorization: "own" } }, resolve))).resume();
    await fetch(new Request("https://hooks.slack.com/services/T1/B1/own", { method: "POST", body: "hello" }));
    await fetch(process.env.TWINCHECK_URL + "/elsewhere", { headers: { authorization: "own" } });`);
  assert.equal(code, 0, stderr);
  assert.deepEqual(requests, [
    "POST api.stripe.com /v1/refunds session amount=1",
    "GET api.github.com /user session own",
    "POST hooks.slack.com /services/T1/B1/own session hello",
    "GET /elsewhere own",
  ]);
});

test("the program does not start without twincheck's variables", async () => {
  const { code, stdout, stderr } = await run(`console.log("started")`, { without: "TWINCHECK_TOKEN" });
  assert.equal(code, 1);
  assert.equal(stdout, "");
  assert.match(stderr, /needs TWINCHECK_TOKEN\. Start the program with: twincheck run/);
});
