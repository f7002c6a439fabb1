//! What happens while solutions are judged. Every report is made from these events.

use super::{CaseResult, Judgement, serialized};
use crate::base::progress::Progress;
use anyhow::Result;
use serde::Serialize;

/// First `Plan`; then for each solution `Start`, its `Case`s in order and `Result`; last `Finish`.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event<'a> {
    /// The solutions to come, none of them judged yet.
    Plan {
        solutions: &'a [Judgement],
    },
    Start {
        #[serde(flatten, serialize_with = "serialized::heading")]
        solution: &'a Judgement,
        case_count: usize,
    },
    Case {
        #[serde(serialize_with = "serialized::name")]
        solution: &'a Judgement,
        #[serde(flatten)]
        case: &'a CaseResult,
    },
    Result(&'a Judgement),
    Finish {
        results: &'a [Judgement],
    },
}

pub trait Observer: Progress {
    /// An error, such as a closed output, ends the judging.
    fn hear(&self, event: Event) -> Result<()>;
}
