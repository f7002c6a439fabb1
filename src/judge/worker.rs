//! One lane of judging: runs a solution on a case, then checks what it printed.

use super::task::Check;
use super::{Allowance, CaseResult, Evidence, Head, Task, diagnosis};
use crate::check::{Files, Finding};
use crate::process::{Command, Ending, Limits, Run, Supervisor};
use crate::{
    cases::Case, escape, folders::Scratch, toolchain::Program, units::Bytes, verdict::Verdict,
};
use anyhow::{Context, Result};
use std::fs::{self, File};
use std::io::Seek;
use std::path::{Path, PathBuf};

const LEAST_OUTPUT_LIMIT: Bytes = Bytes::mb(64);

/// A solution, ready to be run on any of its task's cases.
pub struct Trial<'a> {
    pub task: &'a Task,
    pub program: &'a Program,
    pub allowance: Allowance,
    command: Command,
}

impl<'a> Trial<'a> {
    pub fn new(task: &'a Task, program: &'a Program, allowance: Allowance) -> Self {
        Self { task, program, allowance, command: program.command() }
    }

    fn limits(&self, expected: &File) -> Result<Limits> {
        let roomy = Bytes(2 * expected.metadata()?.len()).max(LEAST_OUTPUT_LIMIT);
        Ok(Limits::solution(
            self.allowance.time,
            self.allowance.memory,
            self.task.output_limit.unwrap_or(roomy),
        ))
    }
}

pub struct Worker {
    folder: PathBuf,
    solutions: Supervisor,
    /// For checkers; started when first needed.
    tools: Option<Supervisor>,
    /// Two, so that one output is checked while the next is written.
    outputs: [Output; 2],
    started: usize,
}

/// Stays open from run to run: on ext4, closing a file that was truncated writes it to disk.
struct Output {
    path: PathBuf,
    file: File,
}

/// A case that the solution has been started on.
pub struct Started<'a> {
    case: &'a Case,
    answer: &'a Path,
    expected: File,
    limits: Limits,
    slot: usize,
}

impl Worker {
    pub fn new(scratch: &Scratch) -> Result<Self> {
        let folder = scratch.folder("worker")?;
        let output = |name: &str| -> Result<Output> {
            let path = folder.join(name);
            let file = File::create_new(&path)
                .with_context(|| format!("cannot make {}", path.display()))?;
            Ok(Output { path, file })
        };
        let outputs = [output("output-a")?, output("output-b")?];
        let solutions = supervisor_in(&folder.join("run"))?;
        Ok(Self { folder, solutions, tools: None, outputs, started: 0 })
    }

    /// At most two cases may be started and not yet assessed.
    pub fn start<'a>(
        &mut self,
        trial: &Trial,
        case: &'a Case,
        answer: &'a Path,
    ) -> Result<Started<'a>> {
        let open = |path: &Path| {
            File::open(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let (input, expected) = (open(&case.input)?, open(answer)?);
        let limits = trial.limits(&expected)?;
        let slot = self.started % self.outputs.len();
        let mut output = &self.outputs[slot].file;
        output.set_len(0)?;
        output.rewind()?;
        self.solutions.start(&trial.command, limits, &input, output)?;
        self.started += 1;
        Ok(Started { case, answer, expected, limits, slot })
    }

    /// Waits for the oldest case that was started.
    pub fn wait(&mut self, abandon: &dyn Fn() -> bool) -> Result<Run> {
        self.solutions.wait(abandon)
    }

    pub fn assess(&mut self, trial: &Trial, started: &Started, run: &Run) -> Result<CaseResult> {
        let stderr = trial.program.restore_name(&escape::block(&run.stderr));
        let finding = match run.ending {
            Ending::Exited(0) => self.check(trial, started)?,
            _ => diagnosis::of_failed_run(run, &started.limits, &stderr),
        };
        let mut result = CaseResult {
            name: started.case.name.clone(),
            verdict: finding.verdict,
            usage: Some(run.usage),
            message: finding.message,
            hint: None,
            evidence: None,
        };
        if result.verdict != Verdict::Ac {
            result.hint = diagnosis::hint(result.verdict, run, trial.program, &stderr);
            let head = |path: &Path| File::open(path).map(Head::of).unwrap_or_default();
            let shows_output = run.succeeded() && finding.difference.is_none();
            result.evidence = Some(Box::new(Evidence {
                input: head(&started.case.input),
                output: shows_output.then(|| head(&self.outputs[started.slot].path)),
                difference: finding.difference,
                stderr: diagnosis::shortened(&stderr),
            }));
        }
        Ok(result)
    }

    fn check(&mut self, trial: &Trial, started: &Started) -> Result<Finding> {
        let output = &self.outputs[started.slot];
        match &trial.task.check {
            Check::Compare(comparison) => {
                (&output.file).rewind()?;
                let compared = comparison.check(&mut &started.expected, &mut &output.file);
                compared.with_context(|| format!("cannot read {}", started.answer.display()))
            }
            Check::Checker(checker) => {
                let tools = match &mut self.tools {
                    Some(tools) => tools,
                    none => none.insert(supervisor_in(&self.folder.join("tools"))?),
                };
                checker.check(
                    tools,
                    &Files {
                        input: &started.case.input,
                        output: &output.path,
                        answer: started.answer,
                    },
                )
            }
        }
    }
}

fn supervisor_in(folder: &Path) -> Result<Supervisor> {
    fs::create_dir(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    Supervisor::new(folder)
}
