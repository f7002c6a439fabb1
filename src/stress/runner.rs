//! Judges a solution on inputs that are made on the spot.

use crate::base::cancel::{Cancel, Cancelled};
use crate::base::error::Explain;
use crate::base::files::cannot_write;
use crate::base::parallel;
use crate::base::text::Text;
use crate::base::verdict::Verdict;
use crate::cases::Case;
use crate::judge::{
    CaseResult, Cutoff, JudgeProgram, Pool, ProgramRun, RunConfig, Validation, Workbench, Worker,
};
use anyhow::Result;
use std::fs;
use std::path::Path;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

/// A run cut off before this is not worth a mention.
const LONG_RUN: Duration = Duration::from_secs(1);

pub struct StressRunner {
    pub config: RunConfig,
    /// Only an interactive problem can do without.
    pub reference: Option<JudgeProgram>,
    pub generator: Option<JudgeProgram>,
    pub validator: Option<JudgeProgram>,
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

impl Sweep<'_> {
    fn counts(&self, failure: &Failure) -> bool {
        self.verdict.is_none_or(|wanted| wanted == failure.result.verdict)
    }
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
    pub objection: Option<Text>,
}

struct Attempted {
    /// Its place among the candidates.
    number: usize,
    attempt: Attempt,
}

enum Attempt {
    Passed,
    Invalid(Text),
    Failed(Box<Failure>),
    /// With the input, if the solution had been running for long.
    Abandoned(Option<Vec<u8>>),
}

impl StressRunner {
    /// Finds the first candidate that fails: the same one for any number of workers.
    pub fn first_failure(
        &self,
        pool: &mut Pool,
        candidates: impl Iterator<Item = Candidate> + Send,
        sweep: &Sweep,
    ) -> Result<Swept> {
        let workers = candidates.size_hint().1.unwrap_or(usize::MAX);
        let candidates = Mutex::new(candidates.enumerate());
        let cutoff = Cutoff::new(&pool.cancel);
        let job = pool.cancel.clone();
        let lanes = pool.each_worker(workers, |worker| {
            let mut attempts = Vec::new();
            while let Some((number, candidate)) =
                { candidates.lock().unwrap_or_else(PoisonError::into_inner).next() }
            {
                let ticket = cutoff.ticket(number);
                let is_late = Instant::now() > sweep.deadline && number > 0;
                if !sweep.first_may_overrun {
                    ticket.cancel.cancel_at(sweep.deadline);
                }
                if is_late || ticket.cancel.is_cancelled() {
                    break;
                }
                let on_valid = || cutoff.cut_after(number, sweep.deadline);
                // A generator that hangs must meet its own limit: the deadline would hide it.
                let making = if sweep.first_may_overrun { &job } else { &ticket.cancel };
                let attempt =
                    match self.attempt(worker, &candidate, making, &ticket.cancel, &on_valid) {
                        Err(error) if error.is::<Cancelled>() => Attempt::Abandoned(None),
                        Ok(Attempt::Failed(failure)) if !sweep.counts(&failure) => Attempt::Passed,
                        attempt => attempt?,
                    };
                if matches!(attempt, Attempt::Failed(_)) {
                    cutoff.cut_after(number, Instant::now());
                }
                attempts.push(Attempted { number, attempt });
                (sweep.on_input)();
            }
            Ok(attempts)
        })?;
        let mut attempts: Vec<_> = lanes.into_iter().flatten().collect();
        attempts.sort_by_key(|attempted| attempted.number);

        let mut swept = Swept::default();
        for Attempted { number, attempt } in attempts {
            match attempt {
                Attempt::Abandoned(input) => swept.unfinished = swept.unfinished.or(input),
                Attempt::Failed(failure) => {
                    return Ok(Swept {
                        settled: number + 1,
                        tried: swept.tried + 1,
                        failure: Some(*failure),
                        ..Swept::default()
                    });
                }
                Attempt::Passed => {
                    swept.settled += usize::from(number == swept.settled);
                    swept.tried += 1;
                }
                Attempt::Invalid(why) => {
                    swept.settled += usize::from(number == swept.settled);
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
        let cancel = pool.cancel.child_until(deadline);
        let bytes_kept = AtomicU64::new(0);
        let seeds = Mutex::new(seeds.enumerate().take_while(|_| !cancel.is_cancelled()));
        let lanes = pool.each_worker(usize::MAX, |worker| {
            let (path, mut shorter) = (worker.workbench.file("made.in"), Vec::new());
            while let Some((index, seed)) =
                { seeds.lock().unwrap_or_else(PoisonError::into_inner).next() }
            {
                match self.write_input(
                    &mut worker.workbench,
                    &Candidate::Seed(seed),
                    &path,
                    &cancel,
                ) {
                    Ok(ProgramRun::Succeeded) if fs::metadata(&path)?.len() < length as u64 => {
                        let input = fs::read(&path)?;
                        if bytes_kept.fetch_add(input.len() as u64, Relaxed)
                            > JudgeProgram::OUTPUT_LIMIT.0
                        {
                            break;
                        }
                        shorter.push((index, input));
                    }
                    Err(error) if !error.is::<Cancelled>() => return Err(error),
                    _ => {}
                }
            }
            Ok(shorter)
        })?;
        Ok(parallel::in_order(lanes))
    }

    fn attempt(
        &self,
        worker: &mut Worker,
        candidate: &Candidate,
        cancel_making: &Cancel,
        cancel: &Cancel,
        on_valid: &dyn Fn(),
    ) -> Result<Attempt> {
        let workbench = &mut worker.workbench;
        let (input_path, expected_path) = (workbench.file("made.in"), workbench.file("made.out"));
        let judge_error = |input: Vec<u8>, why: Text| {
            let result = CaseResult::not_run("", Verdict::Je, why);
            let failure = Failure { input, expected: Vec::new(), output: Vec::new(), result };
            Ok(Attempt::Failed(Box::new(failure)))
        };
        if let ProgramRun::Failed(why) =
            self.write_input(workbench, candidate, &input_path, cancel_making)?
        {
            return judge_error(Vec::new(), why);
        }
        let input = || fs::read(&input_path);
        if let Some(validator) = &self.validator
            && let Validation::Invalid(why) =
                validator.validate(workbench, &input_path, cancel_making)?
        {
            let Candidate::Seed(seed) = candidate else { return Ok(Attempt::Invalid(why)) };
            let why = text!(
                "the generator's input for seed {seed} is not valid: {why}",
                "입력 생성기가 시드 {seed}(으)로 만든 입력이 올바르지 않습니다: {why}",
                why = why
            );
            return judge_error(input()?, why);
        }
        on_valid();
        if let Some(reference) = &self.reference
            && let ProgramRun::Failed(why) =
                reference.write_output(workbench, &[], Some(&input_path), &expected_path, cancel)?
        {
            return judge_error(input()?, why);
        }
        let expected = self.reference.is_some().then(|| expected_path.clone());
        let began = Instant::now();
        match worker.judge(&self.config, &Case::new("", input_path.clone(), expected), cancel) {
            Ok(result) if result.verdict == Verdict::Ac => Ok(Attempt::Passed),
            Ok(result) => {
                let (input, output) = (input()?, worker.last_output());
                let expected = fs::read(expected_path).unwrap_or_default();
                Ok(Attempt::Failed(Box::new(Failure { input, expected, output, result })))
            }
            Err(error) if error.is::<Cancelled>() && began.elapsed() > LONG_RUN => {
                Ok(Attempt::Abandoned(Some(input()?)))
            }
            Err(error) => Err(error),
        }
    }

    fn write_input(
        &self,
        workbench: &mut Workbench,
        candidate: &Candidate,
        path: &Path,
        cancel: &Cancel,
    ) -> Result<ProgramRun> {
        let seed = match candidate {
            Candidate::Text(text) => {
                // Truncating it instead would make ext4 write it to disk.
                let _ = fs::remove_file(path);
                fs::write(path, text).explain(|| cannot_write(path))?;
                return Ok(ProgramRun::Succeeded);
            }
            Candidate::Seed(seed) => seed,
        };
        let generator = self
            .generator
            .as_ref()
            .explain(|| text!("there is no generator", "입력 생성기가 없습니다"))?;
        Ok(match generator.write_output(workbench, &[seed.to_string()], None, path, cancel)? {
            ProgramRun::Succeeded => ProgramRun::Succeeded,
            ProgramRun::Failed(why) => ProgramRun::Failed(text!(
                "with seed {seed}, {why}",
                "시드 {seed}에서 {why}",
                why = why
            )),
        })
    }
}
