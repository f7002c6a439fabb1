//! How a slow solution's work grows with the input's first number, N.

use crate::base::encoding;
use crate::base::text::Text;
use crate::base::units::{self, grouped};
use crate::base::verdict::Verdict;
use crate::bench::Growth;
use crate::cases::Case;
use crate::explain::{Explanation, FailingInput, Finding, Inquiry, Kind};
use crate::judge::Head;
use anyhow::Result;
use std::collections::BTreeMap;
use std::fs::File;
use std::time::Duration;

const SIZES_SHOWN: usize = 4;
/// Counting makes a run slower, in Python many times so.
const LONGEST_COUNTED: Duration = Duration::from_millis(400);

pub fn finding(
    inquiry: &mut Inquiry,
    failing: &FailingInput,
    explanation: &Explanation,
) -> Result<Option<Finding>> {
    let shape = inquiry.config.task.problem.as_ref().and_then(|problem| problem.shape.as_ref());
    let Some(too_large) = size_of(&failing.case) else { return Ok(None) };
    if shape.is_some_and(|shape| !shape.starts_with_a_number()) {
        return Ok(None);
    }
    inquiry.progress.begin(&text!("timing smaller inputs", "더 작은 입력의 시간을 재는 중"), 0);
    let slowest = slowest_of_each_size(inquiry, explanation, too_large)?;
    let Some((&passes, _)) = slowest.last_key_value() else { return Ok(None) };

    let (mut line, mut counts) = (None, Vec::new());
    let quick = slowest.iter().rev().filter(|(_, (_, time))| *time <= LONGEST_COUNTED);
    for (size, (case, _)) in quick.take(if explanation.has_recursion { SIZES_SHOWN } else { 0 }) {
        let Some(recording) = inquiry.trace(&case.input, inquiry.config.allowance.time)? else {
            break;
        };
        if recording.totals.are_exact {
            line = line.or(recording
                .functions
                .iter()
                .max_by_key(|function| function.calls)
                .map(|function| function.line));
            counts.insert(0, format!("N={size}: {}", grouped(recording.totals.calls)));
        }
    }
    let mut evidence = Vec::new();
    if counts.len() >= 2 {
        let counts = counts.join(", ");
        evidence.push(text!("Calls for {counts}.", "호출 횟수는 {counts}."));
    }
    let points: Vec<_> = slowest.iter().map(|(size, (_, time))| (*size, *time)).collect();
    let last = &points[points.len().saturating_sub(SIZES_SHOWN)..];
    let times: Vec<_> =
        last.iter().map(|(size, time)| format!("N={size}: {}", units::measured(*time))).collect();
    let (times, limit) = (times.join(", "), inquiry.config.allowance.time);
    evidence.push(text!("Time for {times}.", "실행 시간은 {times}."));

    // Without a curve, the time may have nothing to do with N: one input may make it loop for ever.
    let Growth::Fitted { largest, .. } = Growth::fit(&points, limit, Some(too_large)) else {
        return Ok(None);
    };
    if !matches!(Growth::fit(&points, 2 * limit / 3, None), Growth::Fitted { largest, .. } if largest <= too_large)
    {
        return Ok(None);
    }
    let (fits, limit) = (largest.max(passes), units::seconds(limit));
    let message = text!(
        "By the measured growth, N up to about {fits} fits in {limit}, and this input has N = {too_large}. Prune sooner, or use a method that does less work.",
        "측정한 증가율로 보면 {limit} 안에 되는 N은 {fits} 정도까지인데, 이 입력의 N은 {too_large}입니다. 더 일찍 가지치기하거나 계산이 적은 방법을 쓰세요."
    );
    Ok(Some(Finding {
        kind: Kind::Growth,
        line,
        message,
        evidence: Text::join(evidence, " "),
        patch: None,
    }))
}

/// Of the passing cases below that size, judging those that have not been judged.
fn slowest_of_each_size(
    inquiry: &mut Inquiry,
    explanation: &Explanation,
    too_large: u64,
) -> Result<BTreeMap<u64, (Case, Duration)>> {
    let mut smaller = inquiry.cases();
    smaller.retain(|case| size_of(case).is_some_and(|size| size < too_large));
    smaller.sort_by_cached_key(size_of);
    let mut results = explanation.judgement.cases.clone();
    let is_unjudged = |case: &&Case| results.iter().all(|result| result.name != case.name);
    let unjudged: Vec<_> = smaller.iter().filter(is_unjudged).cloned().collect();
    results.extend(inquiry.judge_until_failure(inquiry.config, &unjudged)?);

    let mut slowest = BTreeMap::new();
    for case in smaller {
        let Some(result) = results.iter().find(|result| result.name == case.name) else { continue };
        let (Some(size), time) = (size_of(&case), result.usage.unwrap_or_default().cpu) else {
            continue;
        };
        if result.verdict != Verdict::Ac {
            slowest.remove(&size);
            break;
        }
        if slowest.get(&size).is_none_or(|(_, longest)| time > *longest) {
            slowest.insert(size, (case, time));
        }
    }
    Ok(slowest)
}

fn size_of(case: &Case) -> Option<u64> {
    let head = Head::of(File::open(&case.input).ok()?);
    encoding::decode(&head.bytes).split_whitespace().next()?.parse().ok()
}
