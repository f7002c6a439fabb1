//! A copy of ojkit that outlives the command, and the programs that it runs.

use super::kernel;
use crate::base::cancel::Cancel;
use crate::process::Command;
use anyhow::Result;
use rustix::process::{Pid, Signal, kill_process_group};
use std::ffi::OsStr;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use std::{io, thread};

const NAME: &str = "oj-precompile";
const LOWEST_PRIORITY: i32 = 19;
const POLL: Duration = Duration::from_millis(10);

/// Starts ojkit in `folder`, and does not wait for it. It must call [`detach`] first of all.
pub fn start(args: &[&OsStr], folder: &Path) -> io::Result<()> {
    let mut child =
        silent(kernel::own_executable()?.as_ref(), folder).arg0(NAME).args(args).spawn()?;
    // Under `--watch` this ojkit lives on, and must collect it.
    thread::Builder::new().spawn(move || child.wait()).map(drop)
}

/// Lets go of the user's terminal and pipes, and takes the lowest priority.
pub fn detach() -> io::Result<()> {
    kernel::become_helper(NAME)?;
    rustix::process::setsid()?;
    // Linux may share the processor between sessions first, whatever their processes' priorities.
    #[cfg(target_os = "linux")]
    let _ = std::fs::write("/proc/self/autogroup", LOWEST_PRIORITY.to_string());
    // It fails only where the priority is lower still.
    let _ = rustix::process::setpriority_process(None, LOWEST_PRIORITY);
    Ok(())
}

/// Runs a program in `folder`, and holds it still while `must_pause`. Returns whether it succeeded.
pub fn run(
    command: &Command,
    folder: &Path,
    must_pause: impl Fn() -> bool,
    cancel: &Cancel,
) -> Result<bool> {
    let mut program = silent(&command.program, folder);
    let mut child =
        program.args(&command.args).envs(command.env.iter().cloned()).process_group(0).spawn()?;
    let group = Pid::from_child(&child);
    let mut is_paused = false;
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success());
        }
        if let Err(cancelled) = cancel.check() {
            let _ = kill_process_group(group, Signal::KILL);
            child.wait()?;
            return Err(cancelled.into());
        }
        if must_pause() != is_paused {
            is_paused = !is_paused;
            let _ = kill_process_group(group, if is_paused { Signal::STOP } else { Signal::CONT });
        }
        thread::sleep(POLL);
    }
}

fn silent(program: &OsStr, folder: &Path) -> std::process::Command {
    let mut command = std::process::Command::new(program);
    command.current_dir(folder).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    command
}
