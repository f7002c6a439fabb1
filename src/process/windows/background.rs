//! A copy of ojkit that outlives the command, and the programs that it runs.

use super::{Supervisor, own_executable};
use crate::base::cancel::Cancel;
use crate::process::{Command, Guard, Limits, no_input, no_output};
use anyhow::Result;
use std::ffi::OsStr;
use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Stdio;
use std::time::Duration;
use windows_sys::Win32::Foundation::{HANDLE_FLAG_INHERIT, SetHandleInformation};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, CREATE_NO_WINDOW, IDLE_PRIORITY_CLASS,
};

/// The caller's token ends a program long before this.
const BACKSTOP: Duration = Duration::from_secs(3600);

/// Starts ojkit in `folder`, and does not wait for it.
pub fn start(args: &[&OsStr], folder: &Path) -> io::Result<()> {
    // A child inherits these even when it is given others, and would hold the user's pipes open.
    for stream in
        [io::stdin().as_raw_handle(), io::stdout().as_raw_handle(), io::stderr().as_raw_handle()]
    {
        // SAFETY: the call takes no pointers, and only fails if the handle is not open.
        unsafe { SetHandleInformation(stream, HANDLE_FLAG_INHERIT, 0) };
    }
    std::process::Command::new(own_executable()?)
        .args(args)
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        // It gets a hidden console. With none, each compiler that it starts would open a window.
        .creation_flags(CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP | IDLE_PRIORITY_CLASS)
        .spawn()
        .map(drop)
}

/// [`start`] has done all that is needed.
pub fn detach() -> io::Result<()> {
    Ok(())
}

/// Runs a program in `folder`, and returns whether it succeeded. A job cannot be paused, so here
/// only its low priority keeps it out of the way.
pub fn run(
    command: &Command,
    folder: &Path,
    _must_pause: impl Fn() -> bool,
    cancel: &Cancel,
) -> Result<bool> {
    let (command, limits) = (command.clone().dir(folder), Limits::tool(BACKSTOP));
    let mut supervisor = Supervisor::new(folder, &Guard::Off)?;
    Ok(supervisor.run(&command, limits, &no_input()?, &no_output()?, cancel)?.succeeded())
}
