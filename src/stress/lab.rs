//! Judges a solution on inputs that are made on the spot.

use crate::judge::{CaseResult, Pool, Tool, Trial, Worker};
use crate::{cancel, cases::Case, parallel, text::Text, verdict::Verdict};
use anyhow::{Context, Result};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, path::Path};

/// A run cut off before this is not worth a mention.
const LONG_RUN: Duration = Duration::from_secs(1);

pub struct Lab<'a> {
    pub trial: Trial<'a>,
    /// Only an interactive problem can do without.
    pub reference: Option<&'a Tool>,
    pub generator: Option<&'a Tool>,
    pub validator: Option<&'a Tool>,
}

pub enum Candidate {
    Text(Vec<u8>),
    /// For the generator.
    Seed(u64),
}

pub struct Failure {
    pub input: Vec<u8>,
    pub expected: Vec<u8>,
    pub output: Vec<u8>,
    pub result: CaseResult,
}

pub struct Sweep<'a> {
    pub deadline: Instant,
    /// Only this verdict counts as a failure; without it, any does.
    pub verdict: Option<Verdict>,
    /// The first valid input is judged to its end, so that a solution that always hangs gets its TLE.
    pub first_may_overrun: bool,
    pub on_input: &'a (dyn Fn() + Sync),
}

#[derive(Default)]
pub struct Swept {
    /// How many of the first candidates were dealt with; a failure is the last of them.
    pub settled: usize,
    /// Those of them that were valid.
    pub tried: u64,
    pub failure: Option<Failure>,
    pub unfinished: Option<Vec<u8>>,
    /// Why the validator rejected the first input that it did.
    pub objection: Option<String>,
}

enum Attempt {
    Passed,
    Invalid(String),
    Failed(Box<Failure>),
    /// With the input, if the solution had been running for long.
    Abandoned(Option<Vec<u8>>),
}

impl Lab<'_> {
    /// Finds the first candidate that fails: the same one for any number of workers.
    pub fn first_failure(
        &self,
        pool: &mut Pool,
        candidates: impl Iterator<Item = Candidate> + Send,
        sweep: &Sweep,
    ) -> Result<Swept> {
        let workers = candidates.size_hint().1.unwrap_or(usize::MAX);
        let candidates = Mutex::new(candidates.enumerate());
        let [first_valid, first_failed] = [usize::MAX; 2].map(AtomicUsize::new);
        let lanes = pool.each_worker(workers, |worker| {
            let mut attempts = Vec::new();
            loop {
                let Some((index, candidate)) =
                    candidates.lock().unwrap_or_else(PoisonError::into_inner).next()
                else {
                    break;
                };
                let is_moot = |last_spared| {
                    let is_spared = sweep.first_may_overrun && index <= last_spared;
                    index > first_failed.load(Relaxed)
                        || (Instant::now() > sweep.deadline && !is_spared)
                };
                if is_moot(0) {
                    break;
                }
                let abandon = || is_moot(first_valid.load(Relaxed));
                let on_valid = || _ = first_valid.fetch_min(index, Relaxed);
                let attempt = match self.attempt(worker, candidate, &abandon, &on_valid)? {
                    Attempt::Failed(failure)
                        if sweep.verdict.is_some_and(|wanted| wanted != failure.result.verdict) =>
                    {
                        Attempt::Passed
                    }
                    attempt => attempt,
                };
                if matches!(attempt, Attempt::Failed(_)) {
                    first_failed.fetch_min(index, Relaxed);
                }
                attempts.push((index, (index, attempt)));
                (sweep.on_input)();
            }
            Ok(attempts)
        })?;

        let mut swept = Swept::default();
        for (index, attempt) in parallel::in_order(lanes) {
            match attempt {
                Attempt::Abandoned(input) => swept.unfinished = swept.unfinished.or(input),
                Attempt::Failed(failure) => {
                    return Ok(Swept {
                        settled: index + 1,
                        tried: swept.tried + 1,
                        failure: Some(*failure),
                        ..Swept::default()
                    });
                }
                Attempt::Passed => {
                    swept.settled += usize::from(index == swept.settled);
                    swept.tried += 1;
                }
                Attempt::Invalid(why) => {
                    swept.settled += usize::from(index == swept.settled);
                    swept.objection.get_or_insert(why);
                }
            }
        }
        Ok(swept)
    }

    /// What the generator makes from these seeds that is shorter than `length`, in seed order.
    pub fn generate_shorter(
        &self,
        pool: &mut Pool,
        seeds: impl Iterator<Item = u64> + Send,
        length: usize,
        deadline: Instant,
    ) -> Result<Vec<Vec<u8>>> {
        let seeds = Mutex::new(seeds.enumerate().take_while(|_| Instant::now() < deadline));
        let lanes = pool.each_worker(usize::MAX, |worker| {
            let (path, mut shorter) = (worker.file("made.in"), Vec::new());
            while let Some((index, seed)) =
                { seeds.lock().unwrap_or_else(PoisonError::into_inner).next() }
            {
                let made = self.write_input(worker, &Candidate::Seed(seed), &path, &|| {
                    Instant::now() > deadline
                })?;
                shorter.extend(
                    made.ok().filter(|input| input.len() < length).map(|input| (index, input)),
                );
            }
            Ok(shorter)
        })?;
        Ok(parallel::in_order(lanes))
    }

    fn attempt(
        &self,
        worker: &mut Worker,
        candidate: Candidate,
        abandon: &(dyn Fn() -> bool + Sync),
        on_valid: &dyn Fn(),
    ) -> Result<Attempt> {
        let (input_path, expected_path) = (worker.file("made.in"), worker.file("made.out"));
        let judge_error = |input: Vec<u8>, why: String| {
            let result = CaseResult::not_run("", Verdict::Je, Text::verbatim(why));
            let failure = Failure { input, expected: Vec::new(), output: Vec::new(), result };
            Ok(if abandon() {
                Attempt::Abandoned(None)
            } else {
                Attempt::Failed(Box::new(failure))
            })
        };
        let input = match self.write_input(worker, &candidate, &input_path, abandon)? {
            Ok(input) => input,
            Err(why) => return judge_error(Vec::new(), why),
        };
        if let Some(validator) = self.validator {
            match (validator.validate(worker, &input_path)?, candidate) {
                (Ok(()), _) => {}
                (Err(why), Candidate::Text(_)) => return Ok(Attempt::Invalid(why)),
                (Err(why), Candidate::Seed(seed)) => {
                    return judge_error(
                        input,
                        format!("the generator's input for seed {seed} is not valid: {why}"),
                    );
                }
            }
        }
        on_valid();
        if let Some(reference) = self.reference
            && let Err(why) =
                reference.run(worker, &[], Some(&input_path), &expected_path, abandon)?
        {
            return judge_error(input, why);
        }
        let case = Case::new("", input_path, self.reference.map(|_| expected_path.clone()));
        let began = Instant::now();
        let result = worker.judge(&self.trial, &case, abandon)?;
        cancel::check()?;
        Ok(match result {
            None => Attempt::Abandoned((began.elapsed() > LONG_RUN).then_some(input)),
            Some(result) if result.verdict == Verdict::Ac => Attempt::Passed,
            Some(result) => {
                let expected = fs::read(expected_path).unwrap_or_default();
                Attempt::Failed(Box::new(Failure {
                    input,
                    expected,
                    output: worker.last_output(),
                    result,
                }))
            }
        })
    }

    /// The inner error is the generator's failure.
    fn write_input(
        &self,
        worker: &mut Worker,
        candidate: &Candidate,
        path: &Path,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Result<Vec<u8>, String>> {
        match candidate {
            Candidate::Text(text) => {
                // Truncating it instead would make ext4 write it to disk.
                let _ = fs::remove_file(path);
                fs::write(path, text)
                    .with_context(|| format!("cannot write {}", path.display()))?;
                Ok(Ok(text.clone()))
            }
            Candidate::Seed(seed) => match self.generator.context("there is no generator")?.run(
                worker,
                &[seed.to_string()],
                None,
                path,
                abandon,
            )? {
                Ok(()) => Ok(Ok(fs::read(path)?)),
                Err(why) => Ok(Err(format!("with seed {seed}, {why}"))),
            },
        }
    }
}
