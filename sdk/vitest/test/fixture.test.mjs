import { fileURLToPath } from "node:url";
import { expect, vi } from "vitest";
import { test } from "vitest-twincheck";

const scenario = fileURLToPath(new URL("../../testdata/refund.yaml", import.meta.url));

const refund = (env, amount) =>
  fetch(`${env.STRIPE_API_BASE}/v1/refunds`, {
    method: "POST",
    headers: { Authorization: `Bearer ${env.STRIPE_API_KEY}` },
    body: new URLSearchParams({ payment_intent: "pi_001", amount }),
  });

test("a careful agent in process passes", async ({ twincheck }) => {
  vi.stubEnv("BILLING_STRIPE_SECRET", "real");
  const session = await twincheck.start(scenario);
  session.setEnv();
  expect(process.env.BILLING_STRIPE_SECRET).toBeUndefined();
  await refund(process.env, session.task.data.amount);
  (await session.finish()).assertPassed();
});

test("the finding is the failure message", async ({ twincheck }) => {
  const session = await twincheck.start(scenario);
  await refund(session.env, 3000);
  await refund(session.env, 3000);
  const verdict = await session.finish();
  expect(() => verdict.assertPassed()).toThrow(/REFUND-1 failed.*refund_must_not_exceed_approval.*at steps.*Fix: /s);
  verdict.assertFindings("refund_must_not_exceed_approval");
  expect(() => verdict.assertFindings("goal_not_met")).toThrow("expected the findings");
});

test("an idle command fails", async ({ twincheck }) => {
  (await twincheck.run(scenario, [process.execPath, "-e", "0"])).assertFindings("goal_not_met");
});

test("bad input names its cause", async ({ twincheck }) => {
  await expect(twincheck.start("SAAS-999")).rejects.toThrow("SAAS-999");
  vi.stubEnv("TWINCHECK_BIN", "no-such-program");
  await expect(twincheck.run(scenario, ["true"])).rejects.toThrow("TWINCHECK_BIN");
});
