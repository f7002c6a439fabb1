//! The helper process: takes requests until ojkit goes away.

use super::signals::Signals;
use super::spawn::{Launcher, memory_hindrance};
use super::{kernel, watch, wire};
use crate::base::text::Text;
use crate::process::named_files::Exchange;
use crate::process::{Command, Ending, Guard, Limits, Run, workdir};
use anyhow::Result;
use std::env;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind};
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const SUBCOMMAND: &str = "__helper";
const GUARDED: &str = "guarded";
/// Unlike ojkit's, so that `pkill -9 ojkit` leaves the helper to clean up.
pub const NAME: &str = "oj-helper";

pub fn arguments<'a>(folder: &'a Path, guard: &'a Guard) -> Vec<&'a OsStr> {
    let mut arguments = vec![SUBCOMMAND.as_ref(), folder.as_os_str()];
    if let Guard::On { outputs } = guard {
        arguments.push(GUARDED.as_ref());
        arguments.extend(outputs.iter().map(|path| path.as_os_str()));
    }
    arguments
}

/// Does the helper's whole work if this process was started as one.
pub fn serve_if_helper() -> Option<ExitCode> {
    let mut args = env::args_os().skip(1);
    if args.next()? != SUBCOMMAND {
        return None;
    }
    let folder = args.next()?.into();
    let guard =
        args.next().map_or(Guard::Off, |_| Guard::On { outputs: args.map(Into::into).collect() });
    let served = serve(folder, &guard);
    Some(if served.is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn serve(folder: PathBuf, guard: &Guard) -> Result<()> {
    kernel::become_helper(NAME)?;
    let socket = UnixStream::from(io::stdout().as_fd().try_clone_to_owned()?);
    let mut helper = Helper::new(folder, guard);
    let mut number = 0;
    while !Signals::told_to_end() {
        let ((command, limits), files) = match wire::receive(&socket) {
            Ok(request) => request,
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(_) => break,
        };
        let reply = match &mut helper {
            Ok(helper) => {
                helper.run(number, &command, limits, files).map_err(|error| Text::from(&error))
            }
            Err(error) => Err(text!(
                "cannot prepare to run programs: {cause}",
                "프로그램을 실행할 준비를 하지 못했습니다: {cause}",
                cause = Text::from(&*error)
            )),
        };
        wire::send(&socket, &reply, &[])?;
        number += 1;
    }
    Ok(())
}

struct Helper {
    folder: PathBuf,
    launcher: Launcher,
    signals: Signals,
    lifeline: File,
}

impl Helper {
    fn new(folder: PathBuf, guard: &Guard) -> Result<Self> {
        let launcher = Launcher::new(&folder, guard)?;
        if let Guard::On { outputs } = guard {
            kernel::confine(&[&outputs[..], std::slice::from_ref(&folder)].concat());
        }
        Ok(Self {
            launcher,
            signals: Signals::install()?,
            lifeline: io::stdin().as_fd().try_clone_to_owned()?.into(),
            folder,
        })
    }

    fn run(
        &mut self,
        number: u64,
        command: &Command,
        limits: Limits,
        files: Vec<OwnedFd>,
    ) -> Result<Run> {
        let mut files = files.into_iter();
        let (Some(stdin), Some(stdout), given_stderr) = (files.next(), files.next(), files.next())
        else {
            fail!(
                "too many open files; raise `ulimit -n` or lower --jobs",
                "열린 파일이 너무 많습니다. `ulimit -n`을 늘리거나 --jobs를 줄이세요"
            );
        };
        let (exchange, [stdin, stdout]) =
            Exchange::begin(command, &self.folder, [stdin.into(), stdout.into()])?;
        let (stderr, stderr_writer) = io::pipe()?;
        let program_stderr = given_stderr.as_ref().map_or(stderr_writer.as_fd(), OwnedFd::as_fd);
        let child = self
            .launcher
            .spawn(command, &limits, [stdin.as_fd(), stdout.as_fd(), program_stderr])
            .map_err(|error| cannot_run(command, &error))?;
        // A pipe is let go, so that its reader sees the end when the program closes it.
        let stdout = Some(stdout).filter(|file| file.metadata().is_ok_and(|kind| kind.is_file()));
        let watched = watch::Watched { number, child, limits, stdout, stderr };
        let run = watched.until_end(&self.signals, &self.lifeline);
        let run = run.and_then(|run| exchange.end(run, &limits));
        if command.dir.is_none() {
            workdir::empty(&self.folder)?;
        }
        let mut run = run?;
        let lacked_memory = || memory_hindrance(&run, || watched.start_of_stdout());
        if let Some(why) = self.launcher.hindrance(&run, &limits).or_else(lacked_memory) {
            run.ending = Ending::Hindered(why);
        }
        Ok(run)
    }
}

fn cannot_run(command: &Command, error: &io::Error) -> Text {
    // For a script, the system's "not found" is about its interpreter.
    let cause = if error.kind() == ErrorKind::NotFound && Path::new(&command.program).is_file() {
        text!(
            "its interpreter is missing; check its #! line, and that its lines do not end in CRLF",
            "인터프리터를 찾을 수 없습니다. 첫 줄의 #!가 맞는지, 줄 끝이 CRLF는 아닌지 확인하세요"
        )
    } else {
        Text::from(error)
    };
    Text::join([command.cannot_run(), cause], ": ")
}
