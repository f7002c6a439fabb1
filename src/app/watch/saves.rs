//! Notices when files are saved.
//!
//! It looks at their sizes and times, by path. That sees an editor's save by rename as it sees any
//! other, and works on Windows drives under WSL and on shared folders, which send no events.

use crate::base::cancel::{Cancel, Cancelled};
use crate::base::{files, parallel};
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

const INTERVAL: Duration = Duration::from_millis(60);

/// Each file with how it looked when it was added.
#[derive(Default)]
pub struct WatchedFiles(BTreeMap<PathBuf, String>);

impl WatchedFiles {
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.0.entry(path).or_insert_with_key(|path| files::stamp(path));
        }
    }

    /// Cancels `round` if a file changes before `work` ends.
    pub fn during<R>(&self, round: &Cancel, work: impl FnOnce() -> R) -> R {
        let (working, done) = mpsc::channel::<()>();
        let look = move || {
            while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if self.has_changed() {
                    return round.cancel();
                }
            }
        };
        let work_then_stop_looking = || {
            let _working = working;
            work()
        };
        parallel::both(work_then_stop_looking, look).0
    }

    /// Returns once a file has changed and then stayed the same, since a save can take several steps.
    pub fn wait_for_save(&mut self, cancel: &Cancel) -> Result<(), Cancelled> {
        let pause = || {
            thread::sleep(INTERVAL);
            cancel.check()
        };
        cancel.check()?;
        while !self.has_changed() {
            pause()?;
        }
        while self.has_changed() {
            self.0.iter_mut().for_each(|(path, stamp)| *stamp = files::stamp(path));
            pause()?;
        }
        Ok(())
    }

    fn has_changed(&self) -> bool {
        self.0.iter().any(|(path, stamp)| files::stamp(path) != *stamp)
    }
}
