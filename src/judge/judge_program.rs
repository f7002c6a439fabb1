//! The judge's own programs that make or check data: references, generators and validators.

use super::WarmProgram;
use super::lazy_supervisor::LazySupervisor;
use crate::base::cancel::Cancel;
use crate::base::error::Context;
use crate::base::files::{cannot_read, cannot_write};
use crate::base::scratch;
use crate::base::text::Text;
use crate::base::units::{self, Bytes};
use crate::base::verdict::Verdict;
use crate::check::{Checker, Files, Ruling, nudged_towards};
use crate::problem::Problem;
use crate::process::{self, Command, Ending, Limit, Limits, NamedFiles, Run, Supervisor};
use crate::toolchain::{Program, Role, Toolchain};
use anyhow::Result;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::Duration;

const TIME_LIMIT: Duration = Duration::from_secs(30);
/// However little time a search has, a runtime needs some to start.
const LEAST_TIME_LIMIT: Duration = Duration::from_secs(5);
/// Every disk gives out space in multiples of this.
const DISK_BLOCK: u64 = 512;

pub struct JudgeProgram {
    /// Such as "the generator gen.py".
    pub name: Text,
    command: Command,
    time_limit: Duration,
    /// Those of a solution, in place of a tool's.
    strict_limits: Option<Limits>,
    is_foreign: bool,
    program: Program,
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
    /// For other people's programs.
    guarded: LazySupervisor,
}

impl Workbench {
    pub fn new(folder: &Path) -> Self {
        let supervisor = LazySupervisor::new(folder.join("tools"), Vec::new());
        let guarded = LazySupervisor::new(folder.join("guarded"), Vec::new());
        Self { folder: folder.to_owned(), supervisor, guarded }
    }

    /// A path for a scratch file.
    pub fn file(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }

    pub fn supervisor(&mut self) -> Result<&mut Supervisor> {
        self.supervisor.get(false)
    }

    fn supervisor_for(&mut self, is_foreign: bool) -> Result<&mut Supervisor> {
        if is_foreign { self.guarded.get(true) } else { self.supervisor() }
    }

    /// A collection's checker expects no blanks at the ends of lines, and no last line break.
    pub fn check(&mut self, checker: &Checker, files: &Files, cancel: &Cancel) -> Result<Ruling> {
        if !checker.is_foreign {
            return checker.check(self.supervisor()?, files, cancel);
        }
        let (output, answer) = (self.file("trimmed.out"), self.file("trimmed.ans"));
        write_trimmed(files.output, &output)?;
        files.answer.map(|original| write_trimmed(original, &answer)).transpose()?;
        let files = Files { output: &output, answer: files.answer.and(Some(&*answer)), ..*files };
        let ruling = checker.check(self.supervisor_for(true)?, &files, cancel)?;
        let nudged = || {
            let answer = fs::read_to_string(files.answer?).ok()?;
            nudged_towards(&fs::read_to_string(&output).ok()?, &answer)
        };
        let Some(nudged) = (ruling.verdict == Verdict::Wa).then(nudged).flatten() else {
            return Ok(ruling);
        };
        fs::write(&output, nudged).context(|| cannot_write(&output))?;
        let second = checker.check(self.supervisor_for(true)?, &files, cancel)?;
        Ok(if second.verdict == Verdict::Ac { second } else { ruling })
    }
}

fn write_trimmed(original: &Path, copy: &Path) -> Result<()> {
    let text = fs::read(original).context(|| cannot_read(original))?;
    let lines = text.trim_ascii_end().split(|&byte| byte == b'\n').map(<[u8]>::trim_ascii_end);
    let mut trimmed = Vec::with_capacity(text.len());
    for line in lines {
        trimmed.extend(line);
        trimmed.push(b'\n');
    }
    trimmed.pop();
    fs::write(copy, trimmed).context(|| cannot_write(copy))
}

impl JudgeProgram {
    /// What it prints may be read into memory.
    pub const OUTPUT_LIMIT: Bytes = Bytes::mb(256);

    pub fn build(role: Role, path: &Path, toolchain: &Toolchain) -> Result<Self> {
        Ok(Self::of(toolchain.build_trusted(role, path)?, role, path, toolchain))
    }

    /// For a program that was built from `path` in a way of its own.
    pub(super) fn of(program: Program, role: Role, path: &Path, toolchain: &Toolchain) -> Self {
        Self {
            name: role.with_file(path),
            command: program.command(Limits::TOOL_MEMORY),
            time_limit: TIME_LIMIT,
            strict_limits: None,
            is_foreign: toolchain.is_foreign(path),
            program,
        }
    }

    /// Holds it to limits, as if it were a solution.
    pub(super) fn within(self, time: Duration, memory: Bytes) -> Self {
        let command = self.program.command(memory).files(self.command.files.clone());
        let strict_limits = Some(Limits::solution(time, memory, Self::OUTPUT_LIMIT));
        Self { command, strict_limits, ..self }
    }

    /// Changes when the program is built anew, since the command names its place in the cache.
    pub(super) fn identity(&self) -> String {
        format!("{:?} {:?}", self.command.program, self.command.args)
    }

    /// Gives one run no longer than the whole search that it is part of.
    pub fn for_search_of(self, duration: Duration) -> Self {
        Self { time_limit: duration.clamp(LEAST_TIME_LIMIT, TIME_LIMIT), ..self }
    }

    /// What went wrong with a run, and the limit if it met one.
    pub(super) fn failure(&self, run: &Run) -> Text {
        let (time, size) = (units::seconds(self.time_limit), Self::OUTPUT_LIMIT);
        let limit = match run.ending {
            Ending::Exceeded(Limit::Output) => {
                text!("it may print at most {size}", "{size}까지만 출력할 수 있습니다")
            }
            Ending::Exceeded(Limit::Cpu | Limit::Wall) if self.time_limit < TIME_LIMIT => text!(
                "it may take {time}; a longer --duration gives it more",
                "{time} 안에 끝나야 합니다. --duration을 늘리면 더 기다립니다"
            ),
            Ending::Exceeded(Limit::Cpu | Limit::Wall) => {
                text!("it may take {time}", "{time} 안에 끝나야 합니다")
            }
            _ => return run.failure(&self.name),
        };
        text!("{what} ({limit})", "{what} ({limit})", what = run.failure(&self.name), limit = limit)
    }

    pub fn build_if_any(
        role: Role,
        path: Option<&PathBuf>,
        toolchain: &Toolchain,
    ) -> Result<Option<Self>> {
        path.map(|path| Self::build(role, path, toolchain)).transpose()
    }

    /// The problem's own `files` apply to it, and `--files` does not.
    pub fn build_reference(
        path: Option<&PathBuf>,
        problem: &Problem,
        toolchain: &Toolchain,
    ) -> Result<Option<Self>> {
        let files = problem.files.clone().map(NamedFiles::for_reference);
        let function = problem.function.as_ref().map(|function| &*function.name);
        let build = |path: &PathBuf| {
            let program = toolchain.build_trusted_function(Role::Reference, path, function);
            program.map(|program| Self::of(program, Role::Reference, path, toolchain))
        };
        let built = path.map(build).transpose()?;
        Ok(built.map(|built| Self { command: built.command.files(files), ..built }))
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
        let run = self.run_into(workbench, args, input, output, cancel)?;
        if run.succeeded() {
            return Ok(ProgramRun::Succeeded);
        }
        Ok(ProgramRun::Failed(self.failure(&run)))
    }

    /// As [`Self::write_output`], for a caller that must know how it ended.
    pub(super) fn run_into(
        &self,
        workbench: &mut Workbench,
        args: &[String],
        input: Option<&Path>,
        output: &Path,
        cancel: &Cancel,
    ) -> Result<Run> {
        let _ = fs::remove_file(output);
        let stdout = File::create(output).context(|| cannot_write(output))?;
        let run = self.run(workbench, args, input, &stdout, cancel)?;
        // Most programs never notice a failed write. A full disk cuts a file at the end of a block.
        if stdout.metadata()?.len().is_multiple_of(DISK_BLOCK)
            && output.parent().is_some_and(scratch::is_full)
        {
            return Err(io::Error::from(ErrorKind::StorageFull)).context(|| cannot_write(output));
        }
        Ok(run)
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
            Some(path) => File::open(path).context(|| cannot_read(path))?,
            None => process::no_input()?,
        };
        let command = self.command.clone().args(args);
        let supervisor = workbench.supervisor_for(self.is_foreign)?;
        supervisor.run(&command, self.limits(), &stdin, stdout, cancel)
    }

    pub fn warm(&self, toolchain: &Toolchain) -> Option<WarmProgram> {
        if self.command.files.is_some() {
            return None;
        }
        Some(WarmProgram::new(
            toolchain.warm_runtime(&self.program)?,
            self.limits(),
            self.is_foreign,
        ))
    }

    /// Whether it comes from a collection.
    pub fn is_foreign(&self) -> bool {
        self.is_foreign
    }

    fn limits(&self) -> Limits {
        let roomy = Limits { output: Self::OUTPUT_LIMIT, ..Limits::tool(self.time_limit) };
        self.strict_limits.unwrap_or(roomy)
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
