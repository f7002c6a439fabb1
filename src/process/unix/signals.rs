//! The helper's signals, turned into a pipe that `poll` can wait on, and the names of a child's.

use crate::process::{Ending, Fault, Limit};
use libc::c_int;
use std::io::{self, PipeReader, Read};
use std::os::fd::{AsFd, BorrowedFd, IntoRawFd};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicI32};

static WAKE_PIPE: AtomicI32 = AtomicI32::new(-1);
static TOLD_TO_END: AtomicBool = AtomicBool::new(false);

/// Readable when a child has ended or the helper is told to end.
pub struct Signals(PipeReader);

impl Signals {
    pub fn install() -> io::Result<Self> {
        let (reader, writer) = io::pipe()?;
        rustix::io::ioctl_fionbio(&reader, true)?;
        rustix::io::ioctl_fionbio(&writer, true)?;
        WAKE_PIPE.store(writer.into_raw_fd(), Relaxed);
        // SAFETY: the structures are zeroed as C expects, and `wake` only does signal-safe work.
        unsafe {
            // Ignored and blocked signals survive exec, and programs must start with neither.
            for signal in 1..32 {
                libc::signal(signal, libc::SIG_DFL);
            }
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigemptyset(&mut action.sa_mask);
            libc::sigprocmask(libc::SIG_SETMASK, &action.sa_mask, std::ptr::null_mut());
            action.sa_sigaction = wake as extern "C" fn(c_int) as usize;
            for signal in [libc::SIGCHLD, libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT]
            {
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
        Ok(Self(reader))
    }

    pub fn clear(&self) {
        let _ = (&self.0).read(&mut [0; 256]);
    }

    pub fn told_to_end() -> bool {
        TOLD_TO_END.load(Relaxed)
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

extern "C" fn wake(signal: c_int) {
    if signal != libc::SIGCHLD {
        TOLD_TO_END.store(true, Relaxed);
    }
    // SAFETY: the descriptor is never closed. rustix leaves the interrupted code's errno alone.
    let pipe = unsafe { BorrowedFd::borrow_raw(WAKE_PIPE.load(Relaxed)) };
    let _ = rustix::io::write(pipe, &[0]);
}

/// A write past `ulimit -f` then fails with an error that can be reported, and does not kill ojkit.
pub fn survive_file_size_limit() {
    // SAFETY: no handler is installed.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

/// What a status from `wait4` means.
pub fn ending(status: c_int) -> Ending {
    if libc::WIFEXITED(status) {
        return Ending::Exited(libc::WEXITSTATUS(status));
    }
    let (fault, name) = match libc::WTERMSIG(status) {
        // The kernel's count of CPU time can run ahead of the measured time, which alone decides.
        libc::SIGXCPU => {
            return Ending::Hindered(text!(
                "the system stopped it with SIGXCPU while it was within its time limit; try again, and check `ulimit -t`",
                "시간 제한을 넘지 않았는데 시스템이 SIGXCPU로 중단했습니다. 다시 실행해 보고 `ulimit -t`도 확인하세요"
            ));
        }
        libc::SIGXFSZ => return Ending::Exceeded(Limit::Output),
        libc::SIGSEGV => (Fault::BadAddress, "SIGSEGV"),
        libc::SIGBUS => (Fault::BadAddress, "SIGBUS"),
        libc::SIGFPE => (Fault::Arithmetic, "SIGFPE"),
        libc::SIGABRT => (Fault::Abort, "SIGABRT"),
        libc::SIGILL => (Fault::IllegalInstruction, "SIGILL"),
        libc::SIGTRAP => (Fault::IllegalInstruction, "SIGTRAP"),
        libc::SIGPIPE => (Fault::BrokenPipe, "SIGPIPE"),
        libc::SIGKILL => (Fault::Other, "SIGKILL"),
        libc::SIGTERM => (Fault::Other, "SIGTERM"),
        libc::SIGINT => (Fault::Other, "SIGINT"),
        libc::SIGHUP => (Fault::Other, "SIGHUP"),
        libc::SIGQUIT => (Fault::Other, "SIGQUIT"),
        libc::SIGALRM => (Fault::Other, "SIGALRM"),
        libc::SIGSYS => (Fault::Other, "SIGSYS"),
        libc::SIGUSR1 => (Fault::Other, "SIGUSR1"),
        libc::SIGUSR2 => (Fault::Other, "SIGUSR2"),
        other => return Ending::Crashed { fault: Fault::Other, name: format!("signal {other}") },
    };
    Ending::Crashed { fault, name: name.into() }
}
