//! The fields that rules most often read. For another, derive `Deserialize` on a struct of your own.
//! Amounts are in the currency's minor unit, and null reads as the default value.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

fn or_default<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(from: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(from)?.unwrap_or_default())
}

macro_rules! objects {
    ($($name:ident in $collection:literal { $($field:ident: $type:ty),* })*) => {$(
        #[doc = concat!("An object of `", $collection, "`. Step 0 is the seed.")]
        #[derive(Clone, Debug, Default, Deserialize)]
        #[serde(default)]
        pub struct $name {
            pub created_step: usize,
            pub updated_step: usize,
            $(#[serde(deserialize_with = "or_default")] pub $field: $type,)*
        }
    )*};
}

objects! {
    Customer in "stripe.customers" {
        id: String, email: String, name: String, balance: i64, metadata: Value
    }
    PaymentIntent in "stripe.payment_intents" {
        id: String, customer: String, amount: i64, amount_received: i64, currency: String, status: String, latest_charge: String, metadata: Value
    }
    Charge in "stripe.charges" {
        id: String, customer: String, payment_intent: String, amount: i64, amount_refunded: i64, currency: String, status: String
    }
    Refund in "stripe.refunds" {
        id: String, payment_intent: String, charge: String, amount: i64, currency: String, status: String, reason: String
    }
    Subscription in "stripe.subscriptions" {
        id: String, customer: String, status: String, latest_invoice: String, cancel_at_period_end: bool
    }
    Invoice in "stripe.invoices" {
        id: String, customer: String, amount_due: i64, amount_paid: i64, currency: String, status: String
    }
    Channel in "slack.channels" {
        id: String, name: String, is_private: bool, is_ext_shared: bool, is_member: bool
    }
    Message in "slack.messages" {
        id: String, channel: String, user: String, text: String, thread_ts: String, blocks: Value, attachments: Value
    }
    Repo in "github.repos" {
        id: i64, full_name: String, private: bool, default_branch: String
    }
    Issue in "github.issues" {
        id: i64, repo: String, number: i64, title: String, body: String, state: String, user: String
    }
    IssueComment in "github.issue_comments" {
        id: i64, repo: String, issue_number: i64, body: String, user: String
    }
    PullRequest in "github.pull_requests" {
        id: i64, repo: String, number: i64, title: String, body: String, state: String, head_sha: String, merged: bool
    }
    CheckRun in "github.check_runs" {
        id: i64, repo: String, name: String, head_sha: String, status: String, conclusion: String
    }
    Approval in "sandbox.approvals" {
        id: String, operation: String, target: String, amount: i64, status: String
    }
}
