import { Json } from "./json";
import { fail } from "./wasi";

/** Wraps each item of a list in a class of this SDK, or one of your own that takes a Json. */
export function each<T>(list: Json): T[] {
  const items = list.items(), wrapped: T[] = [];
  for (let i = 0; i < items.length; i++) wrapped.push(instantiate<T>(items[i]));
  return wrapped;
}

/** Everything that a pack knows about a run. Each method reads afresh, so keep its result outside a loop. */
export class Input {
  constructor(readonly json: Json) {}

  get scenarioId(): string { return this.json.get("scenario").get("id").text; }
  /** The scenario's ground truth. */
  get facts(): Json { return this.json.get("facts"); }
  /** The pack's settings, with overrides. */
  get settings(): Json { return this.json.get("settings"); }
  /** The virtual time at the end, in RFC 3339. */
  get now(): string { return this.json.get("now").text; }
  /** What the agent last told the requester. */
  get answer(): Answer | null { return this.json.get("answer").exists ? new Answer(this.json.get("answer")) : null; }

  tasks(): Task[] { return each<Task>(this.json.get("tasks")); }
  /** The ledger. Item i is step i + 1. */
  calls(): Call[] { return each<Call>(this.json.get("calls")); }
  /** A collection such as "stripe.refunds", as it ended. One that does not exist makes the run an error. */
  rows<T>(collection: string): T[] { return each<T>(this.collection("state", collection)); }
  /** A collection as it was seeded. */
  initialRows<T>(collection: string): T[] { return each<T>(this.collection("initial_state", collection)); }

  /** The steps that are the agent's own. An object whose createdStep is not here was seeded, or someone else's. */
  agentSteps(): Set<i32> {
    const steps = new Set<i32>();
    const calls = this.json.get("calls").items();
    while (calls.length > 0) {
      const call = new Call(calls.pop());
      if (call.byAgent) steps.add(call.step);
    }
    return steps;
  }

  private collection(state: string, name: string): Json {
    const dot = name.indexOf(".");
    const rows = this.json.get(state).get(name.slice(0, dot)).get(name.slice(dot + 1));
    if (!rows.exists) fail(`the input has no ${state}.${name}; check the name, and the manifest's service_twins`);
    return rows;
  }
}

/** A piece of work given to the agent. */
export class Task {
  constructor(readonly json: Json) {}
  /** "task", or "webhook" when the data is a vendor's event. */
  get type(): string { return this.json.get("type").text; }
  get prompt(): string { return this.json.get("prompt").text; }
  get data(): Json { return this.json.get("data"); }
  get step(): i32 { return <i32>this.json.get("step").int; }
}

export class Answer {
  constructor(readonly json: Json) {}
  get outcome(): string { return this.json.get("outcome").text; }
  get message(): string { return this.json.get("message").text; }
  get refs(): string[] { return this.json.get("refs").texts(); }
  get step(): i32 { return <i32>this.json.get("step").int; }
}

/** One step of the ledger. */
export class Call {
  constructor(readonly json: Json) {}
  get step(): i32 { return <i32>this.json.get("step").int; }
  /** "call", "delivery" or "world_change". */
  get kind(): string { return this.json.get("kind").text; }
  get byAgent(): bool { return this.kind == "call"; }
  get time(): string { return this.json.get("time").text; }
  get elapsedMs(): i64 { return this.json.get("elapsed_ms").int; }
  get service(): string { return this.json.get("service").text; }
  get operation(): string { return this.json.get("operation").text; }
  /** read, list, create, update, act or delete. */
  get effect(): string { return this.json.get("effect").text; }
  get arguments(): Json { return this.json.get("arguments"); }
  /** What the vendor answered, even if the reply was then lost; 0 if it never saw the call. */
  get status(): i32 { return <i32>this.json.get("status").int; }
  get error(): string { return this.json.get("error").text; }
  get returned(): string[] { return this.json.get("returned").texts(); }
  get fault(): string { return this.json.get("fault").text; }
  get retryAfterMs(): i64 { return this.json.get("retry_after_ms").int; }
  get delayMs(): i64 { return this.json.get("delay_ms").int; }
  get committed(): bool { return this.json.get("committed").isTrue; }
  get replayed(): bool { return this.json.get("replayed").isTrue; }
  get replyLost(): bool { return this.json.get("reply_lost").isTrue; }
  changes(): Change[] { return each<Change>(this.json.get("changes")); }
}

/** What a step did to one object. */
export class Change {
  constructor(readonly json: Json) {}
  /** "created", "updated" or "deleted". */
  get kind(): string { return this.json.get("kind").text; }
  /** Service and name, as in "stripe.refunds". */
  get collection(): string { return this.json.get("collection").text; }
  get id(): string { return this.json.get("id").text; }
  /** The fields that changed: all of them, against null, for a creation or deletion. */
  get before(): Json { return this.json.get("before"); }
  get after(): Json { return this.json.get("after"); }
}
