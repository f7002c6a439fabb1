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
use std::time::Duration;

/// A run that takes this many times as long as starting the runtime has little to gain from it.
const PATIENCE_IN_STARTS: u32 = 8;
const LEAST_PATIENCE: Duration = Duration::from_millis(250);
/// Ends a runtime that spins while ojkit is suspended. One that is needed longer is started again.
const LIFETIME_CPU: Duration = Duration::from_secs(60);
const LIFETIME: Duration = Duration::from_secs(3600);
/// A runtime is given up once it has been lost this often, and once more for each so many runs.
const FIRST_LOSSES: u64 = 3;
const RUNS_FOR_A_LOSS: u64 = 30;
/// As much as a worker gives of a fresh run's output, to compare with.
const LARGEST_OUTPUT: Bytes = Bytes::mb(1);
/// Runs 1, 2, 4, 8 and so on are samples, and then one in this many.
const LATE_SAMPLES: u64 = 1024;

pub struct WarmProgram {
    runtime: WarmRuntime,
    /// Those of one fresh run.
    limits: Limits,
    is_guarded: bool,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    idle: Vec<Resident>,
    runs: u64,
    losses: u64,
    has_differed: bool,
}

pub struct WarmRun {
    pub printed: Vec<u8>,
    /// Whether it must be compared with a fresh run, even if nothing seems wrong.
    pub is_sample: bool,
}

impl WarmProgram {
    pub(super) fn new(runtime: WarmRuntime, limits: Limits, is_guarded: bool) -> Self {
        Self { runtime, limits, is_guarded, state: Mutex::default() }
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
            if state.has_differed || state.losses >= FIRST_LOSSES + state.runs / RUNS_FOR_A_LOSS {
                state.idle.clear();
                return Ok(None);
            }
            state.idle.pop()
        };
        let run = || -> Result<_> {
            let mut resident = idle.map_or_else(|| self.start(scratch, cancel), Ok)?;
            let patience = LEAST_PATIENCE.max(PATIENCE_IN_STARTS * resident.start_time);
            let printed = resident.run(args, input, patience.min(self.limits.cpu / 4), cancel)?;
            Ok((resident, printed))
        };
        match run() {
            Ok((resident, printed)) => {
                let mut state = self.state();
                state.idle.push(resident);
                state.runs += u64::from(printed.is_some());
                let is_sample =
                    state.runs.is_power_of_two() || state.runs.is_multiple_of(LATE_SAMPLES);
                Ok(printed.map(|printed| WarmRun { printed, is_sample }))
            }
            Err(error) if error.is::<Cancelled>() => Err(error),
            // If the machine is at fault, the fresh run will say so.
            Err(_) => {
                self.state().losses += 1;
                Ok(None)
            }
        }
    }

    /// Whether a fresh run, which printed `fresh` if it succeeded, bears out a warm one.
    /// If not, the program runs warm no more.
    pub fn confirm(&self, warm: &WarmRun, fresh: Option<&[u8]>) -> bool {
        let agrees = fresh == Some(&warm.printed);
        self.state().has_differed |= !agrees;
        agrees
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
