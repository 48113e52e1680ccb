// The SDK for twincheck policy packs. A pack's entry file calls judge(rules), and is compiled with
// --exportStart _start --use abort=twincheck/wasi/abort.

import { Input } from "./input";
import { Json, quote } from "./json";
import { fail, readInput, write } from "./wasi";

export * from "./input";
export * from "./objects";
export { Json } from "./json";
export { fail, log } from "./wasi";

const INPUT_VERSION = "twincheck.input.v1";

/** One breach of a policy. */
export class Finding {
  /** Advice for this run, with its values. The manifest's recommendation is the general form. */
  fix: string = "";
  /** For what a rule cannot be sure of. It makes the run inconclusive. */
  needsReview: bool = false;
  private evidence: string[] = [];

  /** The policy must be declared in the manifest. The steps are those that caused the breach. */
  constructor(public policyId: string, public message: string, public steps: i32[]) {}

  /** Adds evidence: a string, number, bool or Json, or an array of them. */
  cite<T>(name: string, value: T): Finding {
    this.evidence.push(`${quote(name)}:${encode<T>(value)}`);
    return this;
  }

  toString(): string {
    const status = this.needsReview ? "needs_review" : "failed";
    return `{"policy_id":${quote(this.policyId)},"message":${quote(this.message)},"steps":${encode(this.steps)},` +
      `"evidence":{${this.evidence.join(",")}},"fix":${quote(this.fix)},"status":"${status}"}`;
  }
}

function encode<T>(value: T): string {
  if (isString<T>()) {
    return quote(changetype<string>(value));
  } else if (isArray<T>()) {
    const items: string[] = [];
    for (let i = 0; i < value.length; i++) items.push(encode(value[i]));
    return `[${items.join(",")}]`;
  } else {
    return value.toString();
  }
}

/** Reads the input, and writes what the rules find. */
export function judge(rules: (input: Input) => Finding[]): void {
  const bytes = readInput();
  const input = new Input(new Json(bytes.start, bytes.end));
  const version = input.json.get("schema_version").text;
  if (version != INPUT_VERSION) fail(`the input is "${version}", and this pack reads ${INPUT_VERSION}`);
  write(1, `{"findings":${encode(rules(input))}}\n`);
}
