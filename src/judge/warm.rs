//! A program that is run on many inputs in a warm runtime, for as long as that can be trusted.
//!
//! A warm run never gives a verdict. It either offers an output, or leaves the input to a fresh
//! process, as it does whenever the program fails or comes anywhere near a limit.

use crate::base::cancel::{Cancel, Cancelled};
use crate::base::scratch::Scratch;
use crate::base::units::Bytes;
use crate::process::{Limits, Resident};
use crate::toolchain::WarmRuntime;
use anyhow::Result;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// A run that takes this many times as long as starting the runtime has little to gain from it.
const PATIENCE_IN_STARTS: u32 = 8;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// Ends a runtime that spins while ojkit is suspended. One that is needed longer is started again.
const LIFETIME_CPU: Duration = Duration::from_secs(60);
const LIFETIME: Duration = Duration::from_secs(3600);
/// Warm runs are given up after this many misses, and one more for each so many runs.
const FIRST_MISSES: u64 = 3;
const RUNS_FOR_A_MISS: u64 = 30;
/// A runtime that needs renewing serves this share of the runs so far, and at least a few.
const RENEWAL_DIVISOR: u64 = 8;
/// The same for a few hundred runs, where each start is a large part of the time.
const SHORT_RUN_RENEWAL_DIVISOR: u64 = 1;
const LEAST_RUNS_TO_RENEWAL: u64 = 4;
/// As much as a worker gives of a fresh run's output, to compare with.
const LARGEST_OUTPUT: Bytes = Bytes::mb(1);
/// Runs 1, 2, 4, 8 and so on are samples, and as many more as take this share of the warm runs' time.
const SAMPLING_SHARE: f64 = 0.125;

pub struct WarmProgram {
    runtime: WarmRuntime,
    /// Those of one fresh run.
    limits: Limits,
    is_guarded: bool,
    renewal_divisor: u64,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Resident>,
    runs: u64,
    misses: u64,
    warm_time: Duration,
    /// Of the fresh runs that warm ones were compared with.
    fresh_time: Duration,
    has_differed: bool,
    is_retired: bool,
}

pub struct WarmRun {
    pub printed: Vec<u8>,
    /// Whether it must be compared with a fresh run, even if nothing seems wrong.
    pub is_sample: bool,
    /// `None` for a runtime's first run, which is slow.
    pub time: Option<Duration>,
}

impl WarmProgram {
    pub(super) fn new(runtime: WarmRuntime, limits: Limits, is_guarded: bool) -> Self {
        Self {
            runtime,
            limits,
            is_guarded,
            renewal_divisor: RENEWAL_DIVISOR,
            state: Mutex::default(),
        }
    }

    pub fn seldom_renewed(self) -> Self {
        Self { renewal_divisor: SHORT_RUN_RENEWAL_DIVISOR, ..self }
    }

    /// `None` where only a fresh process can tell what the program does.
    pub fn run(
        &self,
        args: &[String],
        input: Option<&Path>,
        scratch: &Scratch,
        cancel: &Cancel,
    ) -> Result<Option<WarmRun>> {
        let idle = {
            let mut state = self.state();
            let often_misses = state.misses >= FIRST_MISSES + state.runs / RUNS_FOR_A_MISS;
            if state.has_differed || state.is_retired || often_misses {
                state.idle.clear();
                return Ok(None);
            }
            state.idle.pop()
        };
        let resident = idle.map_or_else(|| self.start(scratch, cancel), Ok);
        match resident.and_then(|resident| self.run_in(resident, args, input, cancel)) {
            // If the machine is at fault, the fresh run will say so.
            Err(error) if !error.is::<Cancelled>() => Ok(None),
            run => run,
        }
    }

    fn run_in(
        &self,
        mut resident: Resident,
        args: &[String],
        input: Option<&Path>,
        cancel: &Cancel,
    ) -> Result<Option<WarmRun>> {
        let patience = LEAST_PATIENCE.max(PATIENCE_IN_STARTS * resident.start_time);
        let began = Instant::now();
        let printed = resident.run(args, input, patience.min(self.limits.cpu / 4), cancel)?;
        let time = (resident.runs > 1).then(|| began.elapsed());

        let mut state = self.state();
        state.runs += u64::from(printed.is_some());
        state.warm_time += time.unwrap_or_default();
        let is_sample = state.runs.is_power_of_two()
            || state.fresh_time < state.warm_time.mul_f64(SAMPLING_SHARE);
        let earlier_runs = state.runs.saturating_sub(resident.runs);
        let is_spent =
            resident.runs >= LEAST_RUNS_TO_RENEWAL.max(earlier_runs / self.renewal_divisor);
        if !(is_spent && self.runtime.needs_renewing()) {
            state.idle.push(resident);
        }
        Ok(printed.map(|printed| WarmRun { printed, is_sample, time }))
    }

    /// Says that a fresh process succeeded where [`Self::run`] offered nothing.
    pub fn count_miss(&self) {
        self.state().misses += 1;
    }

    /// Whether a fresh run, which printed `fresh` if it succeeded, bears out a warm one.
    /// If not, the program runs warm no more.
    pub fn confirm(&self, warm: &WarmRun, fresh: Option<&[u8]>, fresh_time: Duration) -> bool {
        let (mut state, agrees) = (self.state(), fresh == Some(&warm.printed));
        state.has_differed |= !agrees;
        state.fresh_time += fresh_time;
        state.misses += u64::from(warm.time.is_some_and(|time| time > fresh_time));
        agrees
    }

    /// From now on every input is left to a fresh process.
    pub fn retire(&self) {
        self.state().is_retired = true;
    }

    pub fn has_differed(&self) -> bool {
        self.state().has_differed
    }

    fn start(&self, scratch: &Scratch, cancel: &Cancel) -> Result<Resident> {
        let Limits { memory, output, .. } = self.limits;
        let limits = Limits {
            cpu: LIFETIME_CPU,
            wall: LIFETIME,
            // Looks at a running program can miss its peak.
            memory: Bytes(memory.0 / 4 * 3),
            output: output.min(LARGEST_OUTPUT),
            ..self.limits
        };
        Resident::start(&self.runtime.command(memory), limits, self.is_guarded, scratch, cancel)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
