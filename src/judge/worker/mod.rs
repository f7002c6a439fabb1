//! One lane of judging: runs a solution on a case, then checks what it printed.

mod assessment;
mod seat;
mod slot;

use super::interaction::{self, Dialogue};
use super::{CaseResult, Trial};
use crate::cases::{self, Case, Opened};
use crate::process::{Ending, Limits, Run, Supervisor};
use crate::{cancel, scratch::Scratch, units::Bytes};
use anyhow::Result;
use seat::Seat;
use slot::Slot;
use std::io::{Read, Seek};
use std::{fs::File, path::PathBuf, sync::Arc, time::Instant};

/// Freeing less than this cannot hide that the disk was full.
const SMALL_OUTPUT: Bytes = Bytes::kb(4);

pub struct Worker {
    solutions: Seat,
    /// For checkers, interactors and the like.
    tools: Seat,
    /// Two, so that one output is checked while the next is written.
    slots: [Slot; 2],
    started: usize,
    scratch: Arc<Scratch>,
    /// Last, so that it is removed after the programs in it have ended.
    folder: tempfile::TempDir,
}

/// A case whose files are open, and on which the solution has been started unless it is interactive.
pub struct Started<'a> {
    case: &'a Case,
    input: Opened,
    expected: Option<Opened>,
    checker_args: Vec<String>,
    limits: Limits,
    slot: usize,
    time: Instant,
}

pub struct Finished {
    pub run: Run,
    dialogue: Option<Dialogue>,
}

impl Worker {
    pub fn new(scratch: &Arc<Scratch>) -> Result<Self> {
        let folder = scratch.folder("worker")?;
        let slots = [Slot::new(folder.path(), 'a')?, Slot::new(folder.path(), 'b')?];
        let [solutions, tools] = ["run", "tools"].map(|name| Seat::new(folder.path().join(name)));
        Ok(Self { folder, solutions, tools, slots, started: 0, scratch: scratch.clone() })
    }

    /// A path in this worker's own folder.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn tools(&mut self) -> Result<&mut Supervisor> {
        self.tools.supervisor(None)
    }

    /// One case from start to verdict; `None` if it was abandoned.
    pub fn judge(
        &mut self,
        trial: &Trial,
        case: &Case,
        abandon: &(dyn Fn() -> bool + Sync),
    ) -> Result<Option<CaseResult>> {
        let started = self.start(trial, case)?;
        let finished = self.finish(trial, &started, abandon)?;
        cancel::check()?;
        if finished.run.ending == Ending::Cancelled && abandon() {
            return Ok(None);
        }
        self.assess(trial, &started, finished).map(Some)
    }

    /// The first megabyte that the solution printed on the case last started.
    pub fn last_output(&self) -> Vec<u8> {
        let (slot, mut output) = (&self.slots[(self.started + 1) % self.slots.len()], Vec::new());
        let _ = File::open(&slot.output_path)
            .and_then(|file| file.take(Bytes::mb(1).0).read_to_end(&mut output));
        output
    }

    /// At most two cases may be started and not yet assessed.
    pub fn start<'a>(&mut self, trial: &Trial, case: &'a Case) -> Result<Started<'a>> {
        let time = Instant::now();
        let made = case.pin().map(|pin| trial.task.pinned.path(case, pin, self)).transpose()?;
        let number = self.started % self.slots.len();
        let slot = &mut self.slots[number];
        let [for_input, for_expected] = trial.task.cleaning(case)?;
        let input = cases::open(&case.input, for_input, &slot.clean_input)?;
        let expected = made
            .as_ref()
            .or(case.expected.as_ref())
            .map(|path| cases::open(path, for_expected, &slot.clean_expected))
            .transpose()?;
        let limits = trial.limits(expected.as_ref().map_or(0, |expected| expected.length));
        if slot.output.metadata()?.len() > SMALL_OUTPUT.0 {
            self.scratch.look_at_disk();
        }
        slot.output.set_len(0)?;
        slot.output.rewind()?;
        if trial.task.interactor.is_none() {
            let supervisor = self.solutions.supervisor(trial.is_guarded.then_some(&self.slots))?;
            supervisor.start(&trial.command, limits, &input.file, &self.slots[number].output)?;
        }
        self.started += 1;
        Ok(Started {
            case,
            input,
            expected,
            checker_args: trial.task.checker_args(case),
            limits,
            slot: number,
            time,
        })
    }

    /// Takes cases in the order in which they were started.
    pub fn finish(
        &mut self,
        trial: &Trial,
        started: &Started,
        abandon: &(dyn Fn() -> bool + Sync),
    ) -> Result<Finished> {
        let supervisor = self.solutions.supervisor(trial.is_guarded.then_some(&self.slots))?;
        let Some(interactor) = &trial.task.interactor else {
            return Ok(Finished { run: supervisor.wait(abandon)?, dialogue: None });
        };
        let solution = interaction::Side { supervisor, command: &trial.command };
        let tools = self.tools.supervisor(None)?;
        let files = self.slots[started.slot].files(started);
        let (run, dialogue) =
            interaction::converse(solution, started.limits, tools, interactor, &files, abandon)?;
        Ok(Finished { run, dialogue: Some(dialogue) })
    }
}
