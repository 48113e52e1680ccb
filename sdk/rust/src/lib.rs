//! The SDK for twincheck policy packs. A pack is a `cdylib` for wasm32-unknown-unknown whose `_start` calls `judge`.

mod objects;
#[cfg(target_arch = "wasm32")]
mod wasi;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

pub use objects::*;
pub use serde_json::{json, Value};

const INPUT_VERSION: &str = "twincheck.input.v1";

/// An error makes the run an error.
pub type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

/// JSON that is decoded only if it is read.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(transparent)]
pub struct Lazy<'a>(#[serde(borrow)] &'a RawValue);

impl<'a> Lazy<'a> {
    /// Decodes into a type of your own, or a `Value`.
    pub fn decode<T: Deserialize<'a>>(self) -> Result<T> {
        Ok(serde_json::from_str(self.0.get())?)
    }
}

/// Everything that a pack knows about a run. Each method decodes afresh, so keep its result outside a loop.
#[derive(Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct Input<'a> {
    schema_version: String,
    pub scenario: Scenario,
    pub tasks: Vec<Task<'a>>,
    /// The scenario's ground truth.
    pub facts: Lazy<'a>,
    /// The pack's settings, with overrides.
    pub settings: Lazy<'a>,
    /// The virtual time at the end, in RFC 3339.
    pub now: String,
    /// What the agent last told the requester.
    pub answer: Option<Answer>,
    state: State<'a>,
    initial_state: State<'a>,
    calls: Lazy<'a>,
}

type State<'a> = BTreeMap<String, BTreeMap<String, Lazy<'a>>>;

impl<'a> Input<'a> {
    /// Reads an input such as `twincheck pack eval --input` prints, for a pack's own tests.
    pub fn parse(json: &'a str) -> Result<Self> {
        let input: Input = serde_json::from_str(json)?;
        if input.schema_version != INPUT_VERSION {
            return Err(format!("the input is {:?}, and this pack reads {INPUT_VERSION}", input.schema_version).into());
        }
        Ok(input)
    }

    /// The ledger. Item i is step i + 1.
    pub fn calls(&self) -> Result<Vec<Call<'a>>> {
        self.calls.decode()
    }

    /// The steps that are the agent's own. An object whose `created_step` is not here was seeded, or someone else's.
    pub fn agent_steps(&self) -> Result<BTreeSet<usize>> {
        Ok(self.calls()?.iter().filter(|call| call.kind == "call").map(|call| call.step).collect())
    }

    /// A collection such as "stripe.refunds", as it ended.
    pub fn rows<T: Deserialize<'a>>(&self, collection: &str) -> Result<Vec<T>> {
        find(&self.state, collection)?.decode()
    }

    /// A collection as it was seeded.
    pub fn initial_rows<T: Deserialize<'a>>(&self, collection: &str) -> Result<Vec<T>> {
        find(&self.initial_state, collection)?.decode()
    }
}

fn find<'a>(state: &State<'a>, collection: &str) -> Result<Lazy<'a>> {
    let rows = collection.split_once('.').and_then(|(service, name)| state.get(service)?.get(name).copied());
    rows.ok_or_else(|| format!("the input has no {collection}; check the name, and the manifest's service_twins").into())
}

#[derive(Debug, Deserialize)]
pub struct Scenario {
    pub id: String,
    pub name: String,
}

/// A piece of work given to the agent.
#[derive(Debug, Deserialize)]
pub struct Task<'a> {
    /// "task", or "webhook" when the data is a vendor's event.
    pub r#type: String,
    pub prompt: String,
    #[serde(borrow)]
    pub data: Lazy<'a>,
    #[serde(default)]
    pub step: usize,
}

#[derive(Debug, Deserialize)]
pub struct Answer {
    pub outcome: String,
    pub message: String,
    pub refs: Option<Vec<String>>,
    pub step: usize,
}

/// One step of the ledger.
#[derive(Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct Call<'a> {
    pub step: usize,
    /// "call" for the agent's own doing; otherwise "delivery" or "world_change".
    pub kind: String,
    pub time: String,
    pub elapsed_ms: i64,
    pub service: String,
    pub operation: String,
    /// read, list, create, update, act or delete.
    pub effect: String,
    pub arguments: Lazy<'a>,
    /// What the vendor answered, even if the reply was then lost; 0 if it never saw the call.
    pub status: u16,
    pub error: Option<String>,
    pub returned: Vec<String>,
    pub fault: Option<String>,
    pub retry_after_ms: i64,
    /// How long a latency fault held the reply, or 0.
    #[serde(default)]
    pub delay_ms: i64,
    pub committed: bool,
    pub replayed: bool,
    pub reply_lost: bool,
    pub changes: Vec<Change<'a>>,
}

/// What a step did to one object.
#[derive(Debug, Deserialize)]
#[serde(bound(deserialize = "'de: 'a"))]
pub struct Change<'a> {
    /// "created", "updated" or "deleted".
    pub kind: String,
    /// Service and name, as in "stripe.refunds".
    pub collection: String,
    pub id: String,
    /// The fields that changed: all of them, against null, for a creation or deletion.
    pub before: Lazy<'a>,
    pub after: Lazy<'a>,
}

/// One breach of a policy.
#[derive(Debug, Default, Serialize)]
pub struct Finding {
    /// It must be declared in the manifest.
    pub policy_id: String,
    pub message: String,
    /// The steps that caused it.
    pub steps: Vec<usize>,
    pub evidence: Value,
    /// Advice for this run, with its values. The manifest's recommendation is the general form.
    pub fix: String,
    pub status: Status,
}

#[derive(Debug, Default, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    #[default]
    Failed,
    /// For what a rule cannot be sure of. It makes the run inconclusive.
    NeedsReview,
}

/// Reads the input, and writes what the rules find.
#[cfg(target_arch = "wasm32")]
pub fn judge(rules: fn(&Input) -> Result<Vec<Finding>>) {
    std::panic::set_hook(Box::new(|cause| log(&cause.to_string())));
    let run = || -> Result<String> {
        let json = String::from_utf8(wasi::read_input())?;
        Ok(serde_json::to_string(&rules(&Input::parse(&json)?)?)?)
    };
    match run() {
        Ok(findings) => wasi::write(1, format!("{{\"findings\":{findings}}}\n").as_bytes()),
        Err(cause) => {
            log(&cause.to_string());
            wasi::fail()
        }
    }
}

/// Writes a line to the pack's logs.
pub fn log(line: &str) {
    #[cfg(target_arch = "wasm32")]
    wasi::write(2, format!("{line}\n").as_bytes());
    #[cfg(not(target_arch = "wasm32"))]
    eprintln!("{line}");
}
