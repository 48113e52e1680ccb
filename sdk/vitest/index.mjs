// Drives `twincheck run`, so a test gets the same verdict and files as the command line.
import { AssertionError } from "node:assert";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test as plainTest, vi } from "vitest";

/** @import { Finding, Run, Session, Twincheck, Verdict } from "./index.d.mts" */

// Stands in for an agent that lives in the test's process: it hands over its environment, then waits to be hung up on.
const standIn = `require("node:net").connect(Number(process.argv[1]), "127.0.0.1").resume().write(JSON.stringify(process.env) + "\\n")`;

/** @param {Finding} finding */
function describe({ policy_id, severity, steps, message, fix, recommendation, status_reason }) {
  const where = steps.length > 0 ? ` at steps ${steps.join(", ")}` : "";
  const advice = fix || recommendation;
  return `${policy_id} (${severity})${where}: ${message}${status_reason ? ` ${status_reason}` : ""}${advice ? `\n    Fix: ${advice}` : ""}`;
}

/** @type {(run: Run) => Verdict} */
function verdictOf(run) {
  const message = [`${run.scenario_id} ${run.status}`, ...run.findings.map(describe), ...run.reasons, `Files: ${run.path}`].join("\n  ");
  /** @param {string[]} ids */
  const listed = (ids) => [...new Set(ids)].sort().join(", ");
  return {
    ...run,
    assertPassed() {
      if (run.status !== "passed") throw new AssertionError({ message });
    },
    assertFindings(...policyIds) {
      const counted = run.findings.filter((finding) => !finding.status_reason);
      if (run.status !== "failed" || listed(policyIds) !== listed(counted.map((finding) => finding.policy_id))) {
        throw new AssertionError({ message: `expected the findings ${listed(policyIds)}, got ${message}` });
      }
    },
  };
}

/** @type {(scenario: string, command: string[], flags: string[], signal: AbortSignal) => Promise<Verdict>} */
async function run(scenario, command, flags, signal) {
  const program = process.env.TWINCHECK_BIN ?? "twincheck";
  const child = spawn(program, ["run", scenario, "--format", "json", ...flags, "--", ...command], { stdio: ["ignore", "pipe", "inherit"], signal });
  const [printed, [code]] = await Promise.all([text(child.stdout), once(child, "close")]).catch((cause) => {
    throw cause.code === "ENOENT" ? new Error(`${program} was not found: put it on the PATH, or name it in TWINCHECK_BIN`, { cause }) : cause;
  });
  /** @type {{status?: string, error?: string, runs?: Run[]}} */
  const { status, error, runs = [] } = JSON.parse(printed || "{}");
  if (runs.length !== 1 || status === "error") {
    const causes = [error, ...runs.flatMap((each) => each.reasons)].filter(Boolean);
    throw new Error(causes.join("\n") || `expected one run, got ${runs.length} and exit code ${code}`);
  }
  return verdictOf(runs[0]);
}

/** @type {(scenario: string, flags: string[], signal: AbortSignal, open: Set<Session>) => Promise<Session>} */
async function start(scenario, flags, signal, open) {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (listener.address());
  const verdict = run(scenario, [process.execPath, "-e", standIn, String(port)], flags, signal);
  const endedEarly = verdict.then(({ reasons }) => Promise.reject(new Error(`the session ended before it began: ${reasons.join("\n")}`)));
  const [socket] = await Promise.race([once(listener, "connection"), endedEarly]).finally(() => listener.close());
  const [line] = await once(createInterface(socket), "line");
  /** @type {Record<string, string>} */
  const env = JSON.parse(line);
  /** @type {Session} */
  const session = {
    env,
    task: JSON.parse(env.TWINCHECK_TASK),
    setEnv() {
      for (const name of Object.keys({ ...process.env, ...env })) {
        if (name !== "TWINCHECK_BIN") vi.stubEnv(name, env[name]);
      }
    },
    finish() {
      open.delete(session);
      socket.end();
      return verdict;
    },
  };
  open.add(session);
  return session;
}

/**
 * @param {import("vitest").TestContext} context
 * @param {(twincheck: Twincheck) => Promise<void>} use
 */
async function twincheck({ signal }, use) {
  /** @type {Set<Session>} */
  const open = new Set();
  await use({
    run: (scenario, command, flags = []) => run(scenario, command, flags, signal),
    start: (scenario, flags = []) => start(scenario, flags, signal, open),
  });
  vi.unstubAllEnvs();
  for (const verdict of await Promise.all([...open].map((session) => session.finish()))) verdict.assertPassed();
}

export const test = plainTest.extend({ twincheck });
