//! The report for programs. Messages are English in every locale.

use crate::judge::{CaseResult, Judgement};
use crate::{text::Text, units::milliseconds, verdict::Verdict};
use anyhow::Result;
use serde::Serialize;

const SCHEMA: u32 = 1;

/// Any JSON report: the schema's version, then the command's own fields.
pub fn document(body: impl Serialize) -> Result<String> {
    #[derive(Serialize)]
    struct Document<T> {
        schema: u32,
        #[serde(flatten)]
        body: T,
    }
    Ok(serde_json::to_string(&Document { schema: SCHEMA, body })? + "\n")
}

pub fn judgement(judgement: &Judgement) -> Result<serde_json::Value> {
    Ok(serde_json::to_value(Solution::from(judgement))?)
}

pub fn judgements(judgements: &[Judgement]) -> Result<String> {
    #[derive(Serialize)]
    struct Body<'a> {
        results: Vec<Solution<'a>>,
    }
    document(Body { results: judgements.iter().map(Solution::from).collect() })
}

#[derive(Serialize)]
struct Solution<'a> {
    solution: &'a str,
    problem: Option<&'a str>,
    language: Option<&'a str>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a [Verdict]>,
    message: Option<&'a str>,
    notes: Vec<&'a str>,
    time_limit_ms: Option<u128>,
    memory_limit_kb: Option<u64>,
    cases: Vec<Case<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    name: &'a str,
    verdict: Verdict,
    cpu_ms: f64,
    wall_ms: f64,
    memory_kb: u64,
    message: Option<String>,
}

impl<'a> From<&'a Judgement> for Solution<'a> {
    fn from(judgement: &'a Judgement) -> Self {
        Self {
            solution: &judgement.solution,
            problem: judgement.problem.as_deref(),
            language: judgement.language.as_ref().map(|(id, _)| id.as_str()),
            verdict: judgement.verdict,
            expected: judgement.expected.as_deref(),
            message: judgement.message.as_ref().map(english),
            notes: judgement.notes.iter().map(english).collect(),
            time_limit_ms: judgement.allowance.map(|allowance| allowance.time.as_millis()),
            memory_limit_kb: judgement.allowance.map(|allowance| allowance.memory.as_kb()),
            cases: judgement.cases.iter().map(Case::from).collect(),
        }
    }
}

impl<'a> From<&'a CaseResult> for Case<'a> {
    fn from(case: &'a CaseResult) -> Self {
        let usage = case.usage.unwrap_or_default();
        Self {
            name: &case.name,
            verdict: case.verdict,
            cpu_ms: milliseconds(usage.cpu),
            wall_ms: milliseconds(usage.wall),
            memory_kb: usage.memory.as_kb(),
            message: case.explanation(),
        }
    }
}

fn english(text: &Text) -> &str {
    &text.en
}
