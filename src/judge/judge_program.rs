//! The judge's own programs that make or check data: references, generators and validators.

use super::lazy_supervisor::LazySupervisor;
use crate::base::cancel::Cancel;
use crate::base::error::Explain;
use crate::base::files::{cannot_read, cannot_write};
use crate::base::text::Text;
use crate::process::{self, Command, Limits, Run, Supervisor};
use crate::toolchain::{Program, Role, Toolchain};
use anyhow::Result;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(30);

pub struct JudgeProgram {
    /// Such as "the generator gen.py".
    pub name: Text,
    command: Command,
    /// Holds its files in the cache.
    _program: Program,
}

#[must_use]
pub enum ProgramRun {
    Succeeded,
    Failed(Text),
}

/// Where the judge's own programs run, with room for their files.
pub struct Workbench {
    folder: PathBuf,
    supervisor: LazySupervisor,
}

impl Workbench {
    pub fn new(folder: &Path) -> Self {
        let supervisor = LazySupervisor::new(folder.join("tools"), Vec::new());
        Self { folder: folder.to_owned(), supervisor }
    }

    /// A path for a scratch file.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn supervisor(&mut self) -> Result<&mut Supervisor> {
        self.supervisor.get(false)
    }
}

impl JudgeProgram {
    pub fn build(role: Role, path: &Path, toolchain: &Toolchain) -> Result<Self> {
        let program = toolchain.build_trusted(role, path)?;
        let command = program.command(Limits::TOOL_MEMORY);
        Ok(Self { name: role.with_file(path), command, _program: program })
    }

    pub fn build_if_any(
        role: Role,
        path: Option<&PathBuf>,
        toolchain: &Toolchain,
    ) -> Result<Option<Self>> {
        path.map(|path| Self::build(role, path, toolchain)).transpose()
    }

    /// Replaces the scratch file `output` with what it prints.
    pub fn write_output(
        &self,
        workbench: &mut Workbench,
        args: &[String],
        input: Option<&Path>,
        output: &Path,
        cancel: &Cancel,
    ) -> Result<ProgramRun> {
        let _ = fs::remove_file(output);
        let stdout = File::create(output).explain(|| cannot_write(output))?;
        let run = self.run(workbench, args, input, &stdout, cancel)?;
        if run.succeeded() {
            return Ok(ProgramRun::Succeeded);
        }
        Ok(ProgramRun::Failed(run.failure(&self.name)))
    }

    pub(super) fn run(
        &self,
        workbench: &mut Workbench,
        args: &[String],
        input: Option<&Path>,
        stdout: &File,
        cancel: &Cancel,
    ) -> Result<Run> {
        let stdin = match input {
            Some(path) => File::open(path).explain(|| cannot_read(path))?,
            None => process::no_input()?,
        };
        let command = self.command.clone().args(args);
        workbench.supervisor()?.run(&command, Limits::tool(TIME_LIMIT), &stdin, stdout, cancel)
    }
}

impl ProgramRun {
    /// For callers that cannot go on after a failure.
    pub fn or_error(self) -> Result<()> {
        match self {
            Self::Succeeded => Ok(()),
            Self::Failed(why) => Err(why.into()),
        }
    }
}
