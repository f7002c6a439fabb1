//! The judge's own programs that make or check data: references, generators and validators.

use super::Worker;
use crate::process::{self, Command, Ending, Limits};
use crate::toolchain::{Program, Toolchain};
use crate::{cancel, escape};
use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::{path::Path, time::Duration};

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct Tool {
    /// Such as "the generator gen.py".
    pub name: String,
    pub command: Command,
    /// Holds its files in the cache.
    _program: Program,
}

impl Tool {
    pub fn build(role: &str, path: &Path, toolchain: &Toolchain) -> Result<Self> {
        let program = toolchain.build_trusted(role, path)?;
        let name = format!("the {role} {}", path.file_name().unwrap_or_default().display());
        Ok(Self { name, command: program.command(Limits::TOOL_MEMORY), _program: program })
    }

    /// Replaces the scratch file `output` with what it prints. The inner error says how it failed.
    pub fn run(
        &self,
        worker: &mut Worker,
        args: &[String],
        input: Option<&Path>,
        output: &Path,
        abandon: &dyn Fn() -> bool,
    ) -> Result<Result<(), String>> {
        let _ = fs::remove_file(output);
        let stdout =
            File::create(output).with_context(|| format!("cannot write {}", output.display()))?;
        let stdin = input.map_or_else(process::no_input, open)?;
        let supervisor = worker.tools()?;
        supervisor.start(
            &self.command.clone().args(args),
            Limits::tool(TIME_LIMIT),
            &stdin,
            &stdout,
        )?;
        let run = supervisor.wait(abandon)?;
        cancel::check()?;
        Ok(if run.succeeded() { Ok(()) } else { Err(format!("{} {}", self.name, run.failure())) })
    }

    /// As a validator: it reads the input on stdin, and exits with 0 (or Kattis's 42) if that is valid.
    /// The inner error is its objection.
    pub fn validate(&self, worker: &mut Worker, input: &Path) -> Result<Result<(), String>> {
        let run = worker.tools()?.run(
            &self.command,
            Limits::tool(TIME_LIMIT),
            &open(input)?,
            &process::no_output()?,
        )?;
        let said = escape::clip(escape::block(&run.stderr).lines().last().unwrap_or_default(), 200);
        Ok(match run.ending {
            Ending::Exited(0 | 42) => Ok(()),
            Ending::Exceeded(_) => bail!("{} {}", self.name, run.failure()),
            _ if said.is_empty() => Err(format!("{} {}", self.name, run.failure())),
            _ => Err(said),
        })
    }
}

fn open(path: &Path) -> Result<File> {
    File::open(path).with_context(|| format!("cannot read {}", path.display()))
}
