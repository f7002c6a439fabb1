//! Starts children with `fork`, and waits for the exec.

use libc::pid_t;
use rustix::process::WaitOptions;
use std::io::{self, Read, Write};

pub struct Forker;

impl Forker {
    pub fn new() -> Self {
        Self
    }

    /// `exec` runs in the child, and returns only if it fails.
    pub fn fork(&mut self, exec: &dyn Fn() -> io::Result<()>) -> io::Result<pid_t> {
        // An exec closes this pipe. A failure is written to it, and so never looks like an exit code.
        let (mut failure, mut failure_writer) = io::pipe()?;
        // SAFETY: the helper has no other thread, and the child never returns from this function.
        let pid = unsafe { libc::fork() };
        if pid < 0 {
            return Err(io::Error::last_os_error());
        }
        if pid == 0 {
            let code = exec().err().and_then(|error| error.raw_os_error()).unwrap_or(libc::EINVAL);
            let _ = failure_writer.write_all(&code.to_ne_bytes());
            // SAFETY: this ends the child without running the helper's destructors.
            unsafe { libc::_exit(127) };
        }
        drop(failure_writer);
        let mut code = [0; size_of::<i32>()];
        if failure.read_exact(&mut code).is_err() {
            return Ok(pid);
        }
        let _ = rustix::io::retry_on_intr(|| rustix::process::wait(WaitOptions::empty()));
        Err(io::Error::from_raw_os_error(i32::from_ne_bytes(code)))
    }
}
