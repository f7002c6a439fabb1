//! Notices when files are saved.
//!
//! It looks at their sizes and times, by path. That sees an editor's save by rename as it sees any
//! other, and works on Windows drives under WSL and on shared folders, which send no events.

use crate::{cancel, cancel::Cancelled, files};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{collections::BTreeMap, path::PathBuf, thread, time::Duration};

const INTERVAL: Duration = Duration::from_millis(60);

/// Each file with how it looked when it was added.
#[derive(Default)]
pub struct Watch(BTreeMap<PathBuf, String>);

impl Watch {
    pub fn add(&mut self, paths: impl IntoIterator<Item = PathBuf>) {
        for path in paths {
            self.0.entry(path).or_insert_with_key(|path| files::stamp(path));
        }
    }

    /// Cancels `work` if a file changes meanwhile.
    pub fn during<R>(&self, work: impl FnOnce() -> R) -> R {
        let (working, done) = mpsc::channel::<()>();
        let result = thread::scope(|scope| {
            scope.spawn(move || {
                while done.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    if self.has_changed() {
                        return cancel::set_out_of_date(true);
                    }
                }
            });
            let _working = working;
            work()
        });
        cancel::set_out_of_date(false);
        result
    }

    /// Returns once a file has changed and then stayed the same, since a save can take several steps.
    pub fn wait(&mut self) -> Result<(), Cancelled> {
        for changing in [false, true] {
            while self.has_changed() == changing {
                if changing {
                    self.0.iter_mut().for_each(|(path, stamp)| *stamp = files::stamp(path));
                }
                thread::sleep(INTERVAL);
                cancel::check()?;
            }
        }
        Ok(())
    }

    fn has_changed(&self) -> bool {
        self.0.iter().any(|(path, stamp)| files::stamp(path) != *stamp)
    }
}
