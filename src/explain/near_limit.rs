//! Slow input or output in a solution that passes, but with little time to spare.

use super::experiments::{self, Change, Subject};
use super::finding::patch;
use super::{Explanation, Finding, Inquiry, Kind};
use crate::base::units;
use crate::base::verdict::Verdict;
use crate::judge::{CaseResult, RunConfig};
use crate::syntax::Functions;
use crate::toolchain::{CompileError, SourceCopy};
use anyhow::Result;
use std::time::Duration;

/// The most of the time that an edit may leave. A smaller gain could be noise.
const CLEARLY_FASTER: f64 = 0.6;

pub(super) fn finding(inquiry: &mut Inquiry, explanation: &Explanation) -> Result<Option<Finding>> {
    let (config, toolchain, source) = (inquiry.config, inquiry.toolchain, &explanation.source);
    let (limit, cases) = (config.allowance.time, inquiry.cases());
    let slowest = explanation.judgement.cases.iter().max_by_key(|result| time(result));
    let Some(slowest) = slowest.filter(|result| time(result) > limit / 2) else { return Ok(None) };
    let (Some(case), Some(syntax)) =
        (cases.iter().find(|case| case.name == slowest.name), inquiry.syntax_of(source))
    else {
        return Ok(None);
    };
    let proposals = experiments::proposals(&Subject {
        functions: &Functions::of(&syntax),
        program: &config.program,
        result: &CaseResult { verdict: Verdict::Tle, ..slowest.clone() },
        input_length: std::fs::metadata(&case.input)?.len(),
        is_interactive: config.task.interactor.is_some(),
        languages: &toolchain.languages,
    });
    inquiry.progress.begin(&text!("trying edits on a copy", "사본을 고쳐서 시험하는 중"), 0);
    for proposal in proposals {
        let (Kind::SlowInput | Kind::SlowOutput, Change::Source(edited)) =
            (proposal.kind, &proposal.change)
        else {
            continue;
        };
        let copy = match toolchain.build_copy(&config.program, SourceCopy::of(edited.clone())) {
            Err(error) if error.is::<CompileError>() => continue,
            built => RunConfig::new(&config.task, built?),
        };
        let results = inquiry.judge_until_failure(&copy, &cases)?;
        let after = results.iter().map(time).max().unwrap_or_default();
        if results.iter().any(|result| result.verdict != Verdict::Ac) {
            continue;
        }
        // The first time may have been a slow moment of the machine.
        let again = inquiry.judge_until_failure(config, std::slice::from_ref(case))?;
        let before = again.iter().map(time).fold(time(slowest), Duration::min);
        if before <= limit / 2 || after > before.mul_f64(CLEARLY_FASTER) {
            continue;
        }
        let (before, after) = (units::measured(before), units::measured(after));
        let limit = units::seconds(limit);
        return Ok(Some(Finding {
            kind: proposal.kind,
            line: proposal.line,
            message: proposal.message,
            evidence: text!(
                "It passes here in {before} of {limit}, so a slower judge may give TLE. With this, every case passes within {after}.",
                "여기서는 {limit} 중 {before}에 통과하지만 더 느린 채점 서버에서는 시간 초과일 수 있습니다. 이렇게 고치면 모든 케이스를 {after} 안에 통과합니다."
            ),
            patch: Some(patch(inquiry.label, source, edited)),
        }));
    }
    Ok(None)
}

fn time(result: &CaseResult) -> Duration {
    result.usage.unwrap_or_default().cpu
}
