//! When no edit mends a solution: what its failures have in common, over many inputs.

mod inputs;
mod known_mistake;
mod leftovers;
mod outputs;

use crate::base::cancel::Cancelled;
use crate::base::diagnostic::{Diagnostic, Kind};
use crate::base::parallel;
use crate::base::text::Text;
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::judge::WarmProgram;
use crate::repair::{FailingInput, Trials, is_short};
use crate::variant::CopyRunner;
use anyhow::Result;
use std::fs;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

const CONDITION: Kind = Kind::new("condition", "what the failures share", "틀리는 경우의 공통점");
const SURVEY_TIME: Duration = Duration::from_secs(3);
/// Fewer failures than this share many things by accident.
const LEAST_FAILURES: usize = 5;
const LEAST_PASSES: usize = 10;

/// How the solution did on one short input.
struct Observed {
    case: Case,
    input: String,
    expected: String,
    /// Empty where it passed.
    output: String,
    verdict: Verdict,
}

pub fn findings(
    runner: &mut CopyRunner,
    trials: &mut Trials,
    failing: &FailingInput,
) -> Result<Vec<Diagnostic>> {
    if let Some(finding) = leftovers::finding(runner, failing)? {
        return Ok(vec![finding]);
    }
    let mut cases = Trials::known(runner)?;
    cases.extend_from_slice(trials.fresh(runner)?);
    cases.retain(is_short);
    runner.progress.begin(&text!("comparing the failures", "틀리는 입력을 비교하는 중"), 0);
    let observed = survey(runner, &cases)?;
    if let Some(finding) = known_mistake::finding(runner, &observed)? {
        return Ok(vec![finding]);
    }
    let (passes, failures): (Vec<_>, Vec<_>) =
        observed.iter().partition(|it| it.verdict == Verdict::Ac);
    let mut shared = Vec::from_iter(outputs::shared(&failures));
    shared.extend(inputs::shared(&failures, &passes));
    if failures.is_empty() && passes.len() >= LEAST_PASSES && !is_short(&failing.case) {
        let count = passes.len();
        shared.push(text!(
            "It passes all {count} short inputs that were tried, and fails only on a long one. Look at the sizes of arrays, the range of types and the depth of recursion.",
            "시험한 짧은 입력 {count}개는 모두 통과하고, 긴 입력에서만 틀립니다. 배열의 크기, 자료형의 범위, 재귀의 깊이를 살펴보세요."
        ));
    }
    Ok(Vec::from_iter(
        (!shared.is_empty()).then(|| Diagnostic::new(CONDITION, Text::join(shared, " "))),
    ))
}

/// As many of `cases` as time allows, but none whose answer is in doubt.
fn survey(runner: &mut CopyRunner, cases: &[Case]) -> Result<Vec<Observed>> {
    let CopyRunner { config, toolchain, .. } = *runner;
    let warm = config.warm(toolchain).map(WarmProgram::seldom_renewed);
    let next = AtomicUsize::new(0);
    let cancel = runner.pool.cancel.child_until(Instant::now() + 2 * SURVEY_TIME);
    let deadline = Instant::now() + SURVEY_TIME;
    let read = |path: &std::path::Path| {
        String::from_utf8_lossy(&fs::read(path).unwrap_or_default()).into_owned()
    };
    let lanes = runner.pool.each_worker(usize::MAX, |worker| {
        let mut observed = Vec::new();
        // By a large step, so that the few that time allows are of every size.
        while let turn = next.fetch_add(1, Relaxed)
            && turn < cases.len()
            && Instant::now() < deadline
        {
            let at = turn * 7919 % cases.len();
            let case = &cases[at];
            let judged =
                worker.judge_warm_first(config, warm.as_ref(), case, &cancel).and_then(|result| {
                    let Some(result) = result.filter(|it| it.verdict != Verdict::Ac) else {
                        return Ok((Verdict::Ac, Vec::new()));
                    };
                    let output = worker.last_output();
                    Ok((
                        worker.confirmed(result, config, case, toolchain, &cancel)?.verdict,
                        output,
                    ))
                });
            let (verdict, output) = match judged {
                Err(error) if error.is::<Cancelled>() => break,
                judged => judged?,
            };
            let (input, expected) =
                (read(&case.input), case.expected.as_deref().map(read).unwrap_or_default());
            let output = String::from_utf8_lossy(&output).into_owned();
            if !matches!(verdict, Verdict::Skip | Verdict::Je) {
                observed
                    .push((at, Observed { case: case.clone(), input, expected, output, verdict }));
            }
        }
        Ok(observed)
    })?;
    Ok(parallel::in_order(lanes))
}

#[cfg(test)]
impl Observed {
    fn of(input: &str, expected: &str, output: &str) -> Self {
        let verdict = if expected == output { Verdict::Ac } else { Verdict::Wa };
        let [input, expected, output] = [input, expected, output].map(str::to_owned);
        Self { case: Case::new("", Default::default(), None), input, expected, output, verdict }
    }
}
