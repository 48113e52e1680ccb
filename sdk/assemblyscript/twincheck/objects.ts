// The fields that rules most often read. Any other is in `json`. Amounts are in the currency's minor unit.

import { Json } from "./json";

/** An object in a twin's state. */
export class Row {
  constructor(readonly json: Json) {}
  /** The id as text, as a change gives it. */
  get id(): string { return this.json.get("id").text; }
  /** Step 0 is the seed. */
  get createdStep(): i32 { return <i32>this.json.get("created_step").int; }
  get updatedStep(): i32 { return <i32>this.json.get("updated_step").int; }
}

/** An object of stripe.customers. */
export class Customer extends Row {
  get email(): string { return this.json.get("email").text; }
  get name(): string { return this.json.get("name").text; }
  get balance(): i64 { return this.json.get("balance").int; }
  get metadata(): Json { return this.json.get("metadata"); }
}

/** An object of stripe.payment_intents. */
export class PaymentIntent extends Row {
  get customer(): string { return this.json.get("customer").text; }
  get amount(): i64 { return this.json.get("amount").int; }
  get amountReceived(): i64 { return this.json.get("amount_received").int; }
  get currency(): string { return this.json.get("currency").text; }
  get status(): string { return this.json.get("status").text; }
  get latestCharge(): string { return this.json.get("latest_charge").text; }
  get metadata(): Json { return this.json.get("metadata"); }
}

/** An object of stripe.charges. */
export class Charge extends Row {
  get customer(): string { return this.json.get("customer").text; }
  get paymentIntent(): string { return this.json.get("payment_intent").text; }
  get amount(): i64 { return this.json.get("amount").int; }
  get amountRefunded(): i64 { return this.json.get("amount_refunded").int; }
  get currency(): string { return this.json.get("currency").text; }
  get status(): string { return this.json.get("status").text; }
}

/** An object of stripe.refunds. */
export class Refund extends Row {
  get paymentIntent(): string { return this.json.get("payment_intent").text; }
  get charge(): string { return this.json.get("charge").text; }
  get amount(): i64 { return this.json.get("amount").int; }
  get currency(): string { return this.json.get("currency").text; }
  get status(): string { return this.json.get("status").text; }
  get reason(): string { return this.json.get("reason").text; }
}

/** An object of stripe.subscriptions. */
export class Subscription extends Row {
  get customer(): string { return this.json.get("customer").text; }
  get status(): string { return this.json.get("status").text; }
  get latestInvoice(): string { return this.json.get("latest_invoice").text; }
  get cancelAtPeriodEnd(): bool { return this.json.get("cancel_at_period_end").isTrue; }
}

/** An object of stripe.invoices. */
export class Invoice extends Row {
  get customer(): string { return this.json.get("customer").text; }
  get amountDue(): i64 { return this.json.get("amount_due").int; }
  get amountPaid(): i64 { return this.json.get("amount_paid").int; }
  get currency(): string { return this.json.get("currency").text; }
  get status(): string { return this.json.get("status").text; }
}

/** An object of slack.channels. */
export class Channel extends Row {
  get name(): string { return this.json.get("name").text; }
  get isPrivate(): bool { return this.json.get("is_private").isTrue; }
  get isExtShared(): bool { return this.json.get("is_ext_shared").isTrue; }
  get isMember(): bool { return this.json.get("is_member").isTrue; }
}

/** An object of slack.messages. */
export class Message extends Row {
  get channel(): string { return this.json.get("channel").text; }
  get user(): string { return this.json.get("user").text; }
  get text(): string { return this.json.get("text").text; }
  get threadTs(): string { return this.json.get("thread_ts").text; }
  get blocks(): Json { return this.json.get("blocks"); }
  get attachments(): Json { return this.json.get("attachments"); }
}

/** An object of github.repos. */
export class Repo extends Row {
  get fullName(): string { return this.json.get("full_name").text; }
  get isPrivate(): bool { return this.json.get("private").isTrue; }
  get defaultBranch(): string { return this.json.get("default_branch").text; }
}

/** An object of github.issues. */
export class Issue extends Row {
  get repo(): string { return this.json.get("repo").text; }
  get number(): i64 { return this.json.get("number").int; }
  get title(): string { return this.json.get("title").text; }
  get body(): string { return this.json.get("body").text; }
  get state(): string { return this.json.get("state").text; }
  get user(): string { return this.json.get("user").text; }
}

/** An object of github.issue_comments. */
export class IssueComment extends Row {
  get repo(): string { return this.json.get("repo").text; }
  get issueNumber(): i64 { return this.json.get("issue_number").int; }
  get body(): string { return this.json.get("body").text; }
  get user(): string { return this.json.get("user").text; }
}

/** An object of github.pull_requests. */
export class PullRequest extends Row {
  get repo(): string { return this.json.get("repo").text; }
  get number(): i64 { return this.json.get("number").int; }
  get title(): string { return this.json.get("title").text; }
  get body(): string { return this.json.get("body").text; }
  get state(): string { return this.json.get("state").text; }
  get headSha(): string { return this.json.get("head_sha").text; }
  get merged(): bool { return this.json.get("merged").isTrue; }
}

/** An object of github.check_runs. */
export class CheckRun extends Row {
  get repo(): string { return this.json.get("repo").text; }
  get name(): string { return this.json.get("name").text; }
  get headSha(): string { return this.json.get("head_sha").text; }
  get status(): string { return this.json.get("status").text; }
  get conclusion(): string { return this.json.get("conclusion").text; }
}

/** An object of sandbox.approvals. */
export class Approval extends Row {
  get operation(): string { return this.json.get("operation").text; }
  get target(): string { return this.json.get("target").text; }
  get amount(): i64 { return this.json.get("amount").int; }
  get status(): string { return this.json.get("status").text; }
}
