// Vitest must fail this file: a session that is left open is judged.
import { test } from "vitest-twincheck";

test("forgets its session", async ({ twincheck }) => {
  await twincheck.start("SAAS-102");
});
