// Starts one of the Node peers on a loopback port: node serve.mjs NAME PORT
// With a count after the port, it prints the median milliseconds that a new emulate instance takes, and exits.
const [name, portText, count] = process.argv.slice(2);
const port = Number(portText);
const seed = {
  tokens: { sk_test_bench: { login: "acme", scopes: ["repo", "user", "chat:write"] } },
  github: { users: [{ login: "acme" }], repos: [{ owner: "acme", name: "billing-agent" }] },
  slack: { channels: [{ name: "billing-ops" }] },
};

if (name === "stripe-stateful-mock") {
  const { createExpressApp } = await import("stripe-stateful-mock");
  createExpressApp().listen(port, "127.0.0.1");
} else {
  const { createEmulator } = await import("emulate");
  const times = [];
  for (let i = 0; i < Number(count ?? 1); i++) {
    const began = performance.now();
    const emulator = await createEmulator({ service: name, port, hostname: "127.0.0.1", seed });
    times.push(performance.now() - began);
    if (count) await emulator.close();
  }
  if (count) console.log(times.sort((a, b) => a - b)[times.length >> 1]);
}
