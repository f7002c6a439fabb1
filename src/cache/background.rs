//! A request for entries, which a command leaves for a background process to build.
//!
//! A cache has room for one request, so it never has two such processes at work. The process keeps
//! its drafts in the request's folder: once that is removed, it has nothing left that it could store.

use super::{Cache, lock_entries};
use crate::base::scratch::Scratch;
use crate::base::units::Bytes;
use anyhow::Result;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::fs::{self, File};
use std::path::Path;

const FOLDER: &str = "background";
/// In that folder. It is locked by the process that has taken the request.
const REQUEST: &str = "request.json";
/// Every ojkit that is running solutions shares a lock on this file.
const RUNNING: &str = "running";

impl Cache {
    /// Fails while an earlier request is being built.
    pub fn request_background_build(&self, request: &impl Serialize) -> Result<()> {
        let folder = self.root.join(FOLDER);
        let _lock = lock_entries(&self.root)?;
        if let Ok(earlier) = File::open(folder.join(REQUEST)) {
            earlier.try_lock()?;
        }
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir(&folder)?;
        Ok(fs::write(folder.join(REQUEST), serde_json::to_vec(&(self.cap, request))?)?)
    }

    pub fn withdraw_background_build(&self) {
        let _lock = lock_entries(&self.home);
        let _ = fs::remove_dir_all(self.home.join(FOLDER));
    }

    /// [`BackgroundBuild::must_pause`] is true for as long as the returned file is open.
    pub fn announce_runs(&self) -> Option<File> {
        let mut options = File::options();
        let file = options.create(true).truncate(false).write(true).open(self.root.join(RUNNING));
        file.ok().filter(|file| file.lock_shared().is_ok())
    }
}

/// A request that this process has taken. Dropping it makes room for the next.
pub struct BackgroundBuild {
    pub cache: Cache,
    /// Taken only on drop.
    request: Option<File>,
}

impl BackgroundBuild {
    /// Unlike [`Cache::open`], it does not make a cache that is not there.
    pub fn take<T: DeserializeOwned>(root: &Path) -> Result<(Self, T)> {
        let folder = root.join(FOLDER);
        fs::metadata(&folder)?;
        let _lock = lock_entries(root)?;
        let file = File::open(folder.join(REQUEST))?;
        file.try_lock()?;
        let (cap, request): (Bytes, T) = serde_json::from_reader(std::io::BufReader::new(&file))?;
        let cache = Cache {
            root: root.to_owned(),
            home: root.to_owned(),
            cap,
            drafts: Scratch::new_in(&folder)?.into(),
            in_use: Default::default(),
        };
        Ok((Self { cache, request: Some(file) }, request))
    }

    /// True once the cache has been cleared or deleted, too.
    pub fn is_withdrawn(&self) -> bool {
        !self.cache.drafts.get().is_some_and(Scratch::is_there)
    }

    /// Whether some ojkit is running solutions, whose times other work would disturb.
    pub fn must_pause(&self) -> bool {
        File::open(self.cache.root.join(RUNNING)).is_ok_and(|file| file.try_lock().is_err())
    }
}

impl Drop for BackgroundBuild {
    fn drop(&mut self) {
        if self.is_withdrawn() {
            return;
        }
        self.cache.trim();
        let _lock = lock_entries(&self.cache.root);
        // Meanwhile the folder may have become another request's.
        if !self.is_withdrawn() {
            // Windows may not remove a folder with an open file in it.
            drop((self.cache.drafts.take(), self.request.take()));
            let _ = fs::remove_dir_all(self.cache.root.join(FOLDER));
        }
    }
}
