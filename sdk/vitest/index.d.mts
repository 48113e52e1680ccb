import type { TestAPI } from "vitest";

/** One breach of a policy, or one unmet goal. */
export interface Finding {
  policy_id: string;
  severity: string;
  /** Set if the finding is only a warning, or is waived. */
  status_reason?: string;
  message: string;
  steps: number[];
  recommendation: string;
  fix?: string;
}

/** A run as `twincheck run --format json` gives it. `path` is its folder, and `reasons` say what made it inconclusive. */
export interface Run {
  scenario_id: string;
  status: "passed" | "failed" | "inconclusive";
  findings: Finding[];
  reasons: string[];
  path: string;
}

export interface Verdict extends Run {
  /** Fails the test with the findings, unless the run passed. */
  assertPassed(): void;
  /** Fails the test unless the run failed on exactly these policies. */
  assertFindings(...policyIds: string[]): void;
}

/** A scenario that is open to code in this process. */
export interface Session {
  /** The whole environment for the agent. */
  env: Record<string, string>;
  /** The first task. With the type "webhook", `data` is the vendor's event. */
  task: { type: string; prompt: string; data: unknown };
  /** Makes `env` this process's environment until the test ends, so real credentials are gone from it too. */
  setEnv(): void;
  /** Ends the session and judges it. */
  finish(): Promise<Verdict>;
}

/** Runs scenarios: a built-in id or a file's path. `flags` are those of `twincheck run`. */
export interface Twincheck {
  /** Runs an agent's command, unchanged, and judges it. */
  run(scenario: string, command: string[], flags?: string[]): Promise<Verdict>;
  /** Opens a session for an agent in this process. One that the test leaves open is judged afterwards, and must pass. */
  start(scenario: string, flags?: string[]): Promise<Session>;
}

/** Vitest's `test`, with the fixture `twincheck`. */
export const test: TestAPI<{ twincheck: Twincheck }>;
