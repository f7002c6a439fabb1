//! Shares a solution's cases out over the workers.

use super::worker::{Started, Worker};
use super::{CaseResult, Trial};
use crate::{cancel, cases::Case, parallel, scratch::Scratch, text::Text, verdict::Verdict};
use anyhow::Result;
use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// After a run this short, the next case is queued ahead of time. Doing that with long runs would
/// leave one worker idle while another holds two.
const QUICK_RUN: Duration = Duration::from_millis(5);

/// Whether a case with this verdict is the last that is wanted.
pub type StopRule<'a> = &'a (dyn Fn(Verdict) -> bool + Sync);

pub struct Pool {
    scratch: Arc<Scratch>,
    /// Started when first needed, and kept from solution to solution.
    workers: Vec<Option<Worker>>,
}

impl Pool {
    pub fn new(scratch: Arc<Scratch>, jobs: usize) -> Self {
        Self { scratch, workers: (0..jobs).map(|_| None).collect() }
    }

    pub fn jobs(&self) -> usize {
        self.workers.len()
    }

    /// Calls `work` on up to `most` workers at once.
    pub fn each_worker<R: Send>(
        &mut self,
        most: usize,
        work: impl Fn(&mut Worker) -> Result<R> + Sync,
    ) -> Result<Vec<R>> {
        let scratch = &self.scratch;
        let lanes = parallel::each(self.workers.iter_mut().take(most), |seat| {
            let mut worker = seat.take().map_or_else(|| Worker::new(scratch), Ok)?;
            let done = work(&mut worker);
            // A worker that stopped early may still have runs queued, so it is not used again.
            *seat = done.is_ok().then_some(worker);
            done
        });
        cancel::check()?;
        lanes.into_iter().collect()
    }

    /// Results are in case order. They end at the first case that `stops_at` names, for any `-j`.
    pub fn judge(
        &mut self,
        trial: &Trial,
        cases: &[&Case],
        stops_at: Option<StopRule>,
        on_case: &(dyn Fn() + Sync),
    ) -> Result<Vec<CaseResult>> {
        let schedule =
            Schedule { trial, cases, stops_at, on_case, next: 0.into(), end: cases.len().into() };
        let serve = |worker: &mut Worker| {
            schedule.serve(worker).inspect_err(|_| schedule.end.store(0, Relaxed))
        };
        let mut results = parallel::in_order(self.each_worker(cases.len(), serve)?);
        results.truncate(schedule.end.into_inner());
        Ok(results)
    }
}

struct Schedule<'a> {
    trial: &'a Trial<'a>,
    cases: &'a [&'a Case],
    stops_at: Option<StopRule<'a>>,
    on_case: &'a (dyn Fn() + Sync),
    next: AtomicUsize,
    /// Cases from this one on are not wanted.
    end: AtomicUsize,
}

impl<'a> Schedule<'a> {
    fn serve(&self, worker: &mut Worker) -> Result<Vec<(usize, CaseResult)>> {
        let mut results = Vec::new();
        let mut running = VecDeque::new();
        let mut depth = 1;
        loop {
            while running.len() < depth
                && let Some(started) = self.start_next(worker, &mut results)
            {
                running.push_back(started);
            }
            let Some((index, started)) = running.pop_front() else { return Ok(results) };
            let unwanted = || index >= self.end.load(Relaxed);
            let finished = worker.finish(self.trial, &started, &unwanted)?;
            cancel::check()?;
            if unwanted() {
                continue;
            }
            if self.stops_at.is_none() {
                depth = if finished.run.usage.wall < QUICK_RUN { 2 } else { 1 };
                // The next case runs while this one's output is checked.
                if running.is_empty() {
                    running.extend(self.start_next(worker, &mut results));
                }
            }
            let assessed = worker.assess(self.trial, &started, finished);
            self.record(
                index,
                assessed.unwrap_or_else(|error| self.judge_error(index, &error)),
                &mut results,
            );
        }
    }

    /// Passes over, and records, the cases that cannot be run.
    fn start_next(
        &self,
        worker: &mut Worker,
        results: &mut Vec<(usize, CaseResult)>,
    ) -> Option<(usize, Started<'a>)> {
        loop {
            let index = self.next.fetch_add(1, Relaxed);
            if index >= self.end.load(Relaxed) {
                return None;
            }
            let case = self.cases[index];

            let result =
                match self.trial.task.can_judge(case).then(|| worker.start(self.trial, case)) {
                    Some(Ok(started)) => return Some((index, started)),
                    Some(Err(error)) => self.judge_error(index, &error),
                    None => {
                        let input = case.input.file_name().unwrap_or_default().display();
                        let why = text!(
                            "{input} has no expected output",
                            "{input}의 정답 파일이 없습니다"
                        );
                        CaseResult::not_run(&case.name, Verdict::Skip, why)
                    }
                };
            self.record(index, result, results);
        }
    }

    fn judge_error(&self, index: usize, error: &anyhow::Error) -> CaseResult {
        CaseResult::not_run(&self.cases[index].name, Verdict::Je, Text::from(error))
    }

    fn record(&self, index: usize, result: CaseResult, results: &mut Vec<(usize, CaseResult)>) {
        if self.stops_at.is_some_and(|stops_at| stops_at(result.verdict)) {
            self.end.fetch_min(index + 1, Relaxed);
        }
        results.push((index, result));
        (self.on_case)();
    }
}
