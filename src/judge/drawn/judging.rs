//! Judges a solution on the drawn cases, once it has been through the fixed ones.

use super::{DrawnCases, SMALL};
use crate::base::cancel::Cancelled;
use crate::base::parallel;
use crate::base::text::{Text, counted};
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::judge::pool::Announce;
use crate::judge::{CaseResult, Cutoff, Pool, RunConfig, WarmProgram};
use crate::process::Usage;
use crate::toolchain::Toolchain;
use anyhow::Result;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// A small input can be slow, as for counting queens. None is begun after this long.
const TIME_FOR_SMALL_CASES: Duration = Duration::from_secs(3);

/// How a solution did on many small cases.
#[derive(Default)]
pub struct SmallCases {
    pub passed: usize,
    /// The most that a fresh process used on those.
    usage: Option<Usage>,
    /// On the shortest that failed.
    pub failure: Option<CaseResult>,
}

/// The small cases that pass share one result, and the first failure is the last result. After a
/// failure among the fixed cases, only a smaller one is looked for. Also returns how many small
/// cases passed.
pub fn judge_drawn(
    cases: &DrawnCases,
    has_failed: bool,
    config: &RunConfig,
    (pool, toolchain): (&mut Pool, &Toolchain),
    announce: Announce,
) -> Result<(Vec<CaseResult>, usize)> {
    let small = SmallCases::of(&cases.small, config, pool, toolchain)?;
    let mut results = Vec::from_iter(small.passes().into_iter().chain(small.failure.clone()));
    results.iter().try_for_each(announce)?;
    if !has_failed && small.failure.is_none() {
        let large = Vec::from_iter(&cases.large);
        results.extend(pool.judge(
            config,
            &large,
            Some(&Verdict::is_failure),
            announce,
            toolchain,
        )?);
    }
    Ok((results, small.passed))
}

impl SmallCases {
    /// Warm, where the solution's language has a runtime for that.
    pub fn of(
        cases: &[Case],
        config: &RunConfig,
        pool: &mut Pool,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let warm = config.warm(toolchain).map(WarmProgram::seldom_renewed);
        let small = Self::with(warm.as_ref(), cases, config, pool, toolchain)?;
        if warm.is_some_and(|warm| warm.has_differed()) {
            return Self::with(None, cases, config, pool, toolchain);
        }
        Ok(small)
    }

    fn with(
        warm: Option<&WarmProgram>,
        cases: &[Case],
        config: &RunConfig,
        pool: &mut Pool,
        toolchain: &Toolchain,
    ) -> Result<Self> {
        let (next, cutoff) = (AtomicUsize::new(0), Cutoff::new(&pool.cancel));
        let deadline = Instant::now() + TIME_FOR_SMALL_CASES;
        let lanes = pool.each_worker(cases.len(), |worker| {
            let mut results = Vec::new();
            loop {
                let ticket = cutoff.ticket(next.fetch_add(1, Relaxed));
                let is_wanted = Instant::now() < deadline && !ticket.cancel.is_cancelled();
                let Some(case) = cases.get(ticket.number).filter(|_| is_wanted) else {
                    return Ok(results);
                };
                let result = match worker.judge_warm_first(config, warm, case, &ticket.cancel) {
                    Err(error) if error.is::<Cancelled>() => return Ok(results),
                    result => result?,
                };
                let confirm = |it| worker.confirmed(it, config, case, toolchain, &ticket.cancel);
                let result = match result.map(confirm).transpose() {
                    Err(error) if error.is::<Cancelled>() => return Ok(results),
                    result => result?,
                };
                if result.as_ref().is_some_and(|result| result.verdict.is_failure()) {
                    cutoff.cut_after(ticket.number, Instant::now());
                }
                results.push((ticket.number, result));
            }
        })?;
        let mut small = Self::default();
        for result in parallel::in_order(lanes) {
            match result {
                None => small.passed += 1,
                Some(CaseResult { verdict: Verdict::Skip, .. }) => {}
                Some(CaseResult { verdict: Verdict::Ac, usage, .. }) => {
                    small.passed += 1;
                    small.usage = small.usage.into_iter().chain(usage).reduce(Usage::most_of_each);
                }
                failure => return Ok(Self { failure, ..small }),
            }
        }
        Ok(small)
    }

    fn passes(&self) -> Option<CaseResult> {
        let (count, inputs) = (self.passed, counted(self.passed, "small input"));
        let message: Text = text!("{inputs}", "작은 입력 {count}개");
        let result = CaseResult::not_run(SMALL, Verdict::Ac, message);
        (count > 0).then_some(CaseResult { usage: self.usage, ..result })
    }
}
