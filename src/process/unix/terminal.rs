//! A pseudo-terminal, which makes a program print each line at once, and its prompt before it reads.
//!
//! It is nobody's controlling terminal, so a program can read it from its own process group, and
//! whatever the program does to it leaves the user's terminal as it was.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::FdFlags;
use rustix::pty::{self, OpenptFlags};
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex};
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::os::unix::ffi::OsStrExt;
use std::path::PathBuf;

const READ_PATIENCE: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };

pub struct Terminal {
    /// Writing to it types. It never blocks.
    pub own_end: File,
    pub program_end: File,
    pub path: PathBuf,
}

impl Terminal {
    /// Ctrl-D.
    pub const END_OF_INPUT: u8 = 4;

    /// `None` where the system has none to give.
    pub fn open() -> Option<Self> {
        let own_end = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).ok()?;
        rustix::io::fcntl_setfd(&own_end, FdFlags::CLOEXEC).ok()?;
        pty::grantpt(&own_end).and_then(|()| pty::unlockpt(&own_end)).ok()?;
        let name = pty::ptsname(&own_end, Vec::new()).ok()?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let program_end = rustix::fs::open(&name, flags, Mode::empty()).ok()?;
        rustix::fs::fcntl_setfl(&own_end, OFlags::NONBLOCK).ok()?;

        // The user's terminal has echoed and edited each line already. Only Ctrl-D keeps its meaning.
        let mut settings = termios::tcgetattr(&program_end).ok()?;
        settings.make_raw();
        settings.local_modes |= LocalModes::ICANON;
        settings.special_codes[SpecialCodeIndex::VEOF] = Self::END_OF_INPUT;
        termios::tcsetattr(&program_end, OptionalActions::Now, &settings).ok()?;
        let path = OsStr::from_bytes(name.as_bytes()).into();
        Some(Self { own_end: own_end.into(), program_end: program_end.into(), path })
    }

    /// Reads nothing if the program prints nothing for a moment.
    pub fn read(&self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut sources = [PollFd::new(&self.own_end, PollFlags::IN)];
        rustix::io::retry_on_intr(|| poll(&mut sources, Some(&READ_PATIENCE)))?;
        match (&self.own_end).read(buffer) {
            Err(error) if error.kind() == io::ErrorKind::WouldBlock => Ok(0),
            read => read,
        }
    }
}
