//! One lane of judging: runs a solution on a case, then checks what it printed.

use super::diagnosis::{self, Symptoms};
use super::interaction::{self, Dialogue};
use super::{Allowance, CaseResult, Evidence, Head, Task, hints, task::Check};
use crate::cases::{self, Case, Opened};
use crate::check::{Files, Finding};
use crate::process::{Command, Ending, Guard, Limits, Run, Supervisor};
use crate::{cancel, escape, scratch::Scratch, toolchain::Program, units::Bytes, verdict::Verdict};
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::{sync::Arc, time::Instant};

const LEAST_OUTPUT_LIMIT: Bytes = Bytes::mb(64);
/// Freeing less than this cannot hide that the disk was full.
const SMALL_OUTPUT: Bytes = Bytes::kb(4);

/// A solution, ready to be run on any of its task's cases.
pub struct Trial<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub allowance: Allowance,
    command: Command,
    is_guarded: bool,
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task, program: &'a Program, allowance: Allowance) -> Self {
        let command = program.command(allowance.memory);
        // A command line runs among the user's files, on purpose.
        let is_guarded = task.is_guarded() && command.dir.is_none();
        Self { task, program, allowance, command, is_guarded }
    }

    fn limits(&self, expected_length: u64) -> Limits {
        let roomy = Bytes(2 * expected_length).max(LEAST_OUTPUT_LIMIT);
        Limits::solution(
            self.allowance.time,
            self.allowance.memory,
            self.task.output_limit.unwrap_or(roomy),
        )
    }
}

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

/// The scratch files of one case.
struct Slot {
    /// Stays open from run to run: on ext4, closing a file that was truncated writes it to disk.
    output: File,
    output_path: PathBuf,
    clean_input: PathBuf,
    clean_expected: PathBuf,
    feedback: PathBuf,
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

impl Slot {
    fn new(folder: &Path, letter: char) -> Result<Self> {
        let [output_path, clean_input, clean_expected, feedback] =
            ["output", "input", "expected", "feedback"]
                .map(|name| folder.join(format!("{name}-{letter}")));
        let output = File::create_new(&output_path)
            .with_context(|| format!("cannot make {}", output_path.display()))?;
        Ok(Self { output, output_path, clean_input, clean_expected, feedback })
    }

    fn files<'a>(&'a self, started: &'a Started) -> Files<'a> {
        Files {
            input: &started.input.path,
            output: &self.output_path,
            answer: started.expected.as_ref().map(|expected| &*expected.path),
            feedback: &self.feedback,
            args: &started.checker_args,
        }
    }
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

    pub fn assess(
        &mut self,
        trial: &Trial,
        started: &Started,
        finished: Finished,
    ) -> Result<CaseResult> {
        let Finished { run, dialogue } = finished;
        let is_interactive = dialogue.is_some();
        let (objection, last_lines) =
            dialogue.map(|dialogue| (dialogue.objection, dialogue.last_lines)).unwrap_or_default();
        let symptoms = Symptoms {
            run: &run,
            limits: &started.limits,
            program: trial.program,
            stderr: trial.program.restore_name(escape::block(&run.stderr)),
            is_interactive,
        };
        let finding = match objection {
            Some(objection) => objection,
            None if run.succeeded() => self.check(trial, started)?,
            None => diagnosis::of_failed_run(&symptoms),
        };
        let Finding { verdict, message, difference } = finding;
        if verdict != Verdict::Ac && self.scratch.was_full_since(started.time) {
            let folder = self.scratch.path().parent().unwrap_or(self.scratch.path()).display();
            bail!(
                "no space is left on the disk that holds {folder}; free some, or set {} to another",
                crate::process::TEMPORARY_VARIABLE
            );
        }
        let name = started.case.name.clone();
        let mut result = CaseResult {
            name,
            verdict,
            usage: Some(run.usage),
            message,
            hint: None,
            evidence: None,
        };
        if verdict != Verdict::Ac {
            // The program shared this file's position.
            let ignored_stdin =
                started.input.length > 0 && (&started.input.file).stream_position()? == 0;
            result.hint = hints::after(verdict, &symptoms, ignored_stdin);
            let head = |path: &Path| File::open(path).map(Head::of).unwrap_or_default();
            let shows_output = run.succeeded() && difference.is_none() && !is_interactive;
            result.evidence = Some(Box::new(Evidence {
                input: head(&started.input.path),
                output: shows_output.then(|| head(&self.slots[started.slot].output_path)),
                difference,
                dialogue: last_lines,
                stderr: diagnosis::shortened(&symptoms.stderr),
            }));
        }
        Ok(result)
    }

    fn check(&mut self, trial: &Trial, started: &Started) -> Result<Finding> {
        let slot = &self.slots[started.slot];
        if let Check::Checker(checker) = &trial.task.check {
            return checker.check(self.tools.supervisor(None)?, &slot.files(started));
        }
        let comparison =
            trial.task.comparison(started.case)?.filter(|_| trial.task.interactor.is_none());
        let (Some(comparison), Some(expected), Some(path)) =
            (comparison, &started.expected, &started.case.expected)
        else {
            // The interactor has accepted, and there is nothing more to check.
            return Ok(Finding::ACCEPTED);
        };
        let compare = |mut expected: &File| {
            (&slot.output).rewind()?;
            comparison.check(&mut expected, &mut &slot.output)
        };
        let mut finding = compare(&expected.file);
        // A program built on Korean Windows prints the same CP949 that the file was saved in.
        if expected.was_cp949
            && finding.as_ref().is_ok_and(|finding| finding.verdict == Verdict::Wa)
        {
            let raw = File::open(path).and_then(|raw| compare(&raw));
            finding = raw.ok().filter(|raw| raw.verdict != Verdict::Wa).map_or(finding, Ok);
        }
        finding.with_context(|| format!("cannot read {}", path.display()))
    }
}

/// A supervisor that is started when first needed, and again only if the guard changes.
struct Seat {
    folder: PathBuf,
    taken: Option<(bool, Supervisor)>,
}

impl Seat {
    fn new(folder: PathBuf) -> Self {
        Self { folder, taken: None }
    }

    /// With `guarded`, programs may write only in the seat's folder and to those slots' outputs.
    fn supervisor(&mut self, guarded: Option<&[Slot]>) -> Result<&mut Supervisor> {
        let taken =
            match self.taken.take().filter(|(is_guarded, _)| *is_guarded == guarded.is_some()) {
                Some(taken) => taken,
                None => {
                    let outputs = |slots: &[Slot]| {
                        slots.iter().map(|slot| slot.output_path.clone()).collect()
                    };
                    let guard =
                        guarded.map_or(Guard::Off, |slots| Guard::On { outputs: outputs(slots) });
                    fs::create_dir_all(&self.folder)
                        .with_context(|| format!("cannot make {}", self.folder.display()))?;
                    (guarded.is_some(), Supervisor::new(&self.folder, &guard)?)
                }
            };
        Ok(&mut self.taken.insert(taken).1)
    }
}
