//! Waits until a program has read all that was written to its pipe.

use std::fs::File;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// On Unix it holds a copy of the pipe's reading end: macOS tells nothing at the writing end.
pub struct Backlog(Mutex<Option<File>>);

impl Backlog {
    pub fn of(reading_end: &File) -> io::Result<Self> {
        let copy = if cfg!(unix) { Some(reading_end.try_clone()?) } else { None };
        Ok(Self(Mutex::new(copy)))
    }

    /// Must be called when the program ends, or a write to its full pipe would wait for ever.
    pub fn reader_has_ended(&self) {
        *self.reading_end() = None;
    }

    /// Also returns once the program has ended.
    #[cfg(unix)]
    pub fn wait_until_read(&self, _writing_end: &File) {
        let has_unread = |pipe: &File| rustix::io::ioctl_fionread(pipe).is_ok_and(|left| left > 0);
        while self.reading_end().as_ref().is_some_and(has_unread) {
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }

    /// Flushing a pipe waits until it has been read, or its reader has ended.
    #[cfg(windows)]
    pub fn wait_until_read(&self, writing_end: &File) {
        let _ = writing_end.sync_all();
    }

    fn reading_end(&self) -> MutexGuard<'_, Option<File>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
