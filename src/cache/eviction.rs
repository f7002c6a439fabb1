//! Keeps the cache under its size cap, by removing what was used longest ago.

use super::{Cache, ENTRIES, NOTES, SEAL, SPEED_UP, lock_entries};
use crate::base::files::paths_in;
use crate::base::units::Bytes;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};
use walkdir::WalkDir;

const NOTES_KEPT_FOR: Duration = Duration::from_secs(30 * 24 * 3600);
/// Where the language table sends Go's own cache, which Go itself keeps small.
const GO_CACHE: &str = "go";

impl Cache {
    pub fn size(&self) -> Bytes {
        Bytes(size_of_tree(&self.home))
    }

    /// Entries in use by a running ojkit stay.
    pub fn clear(&self) {
        self.withdraw_background_build();
        self.evict(Bytes(0), Duration::ZERO);
        let _ = fs::remove_dir_all(self.home.join(GO_CACHE));
    }

    /// Marks a draft as one that only makes other work faster. Such entries are large, so together
    /// they get only a share of the cache. Fails if this one alone is larger than that.
    pub fn mark_as_speed_up(&self, draft: &Path) -> io::Result<()> {
        if size_of_tree(draft) > share_for_speed_ups(self.cap) {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        fs::write(draft.join(SPEED_UP), "")
    }

    pub(super) fn trim(&self) {
        self.evict(self.cap, NOTES_KEPT_FOR);
    }

    fn evict(&self, cap: Bytes, notes_kept_for: Duration) {
        let Ok(_lock) = lock_entries(&self.home) else { return };
        let mut entries: Vec<_> = paths_in(&self.home.join(ENTRIES))
            .map(|path| (modified(&path.join(SEAL)), size_of_entry(&path), path))
            .collect();
        entries.sort();
        let mut total: u64 = entries.iter().map(|(_, size, _)| size).sum();
        let speed_up_size = |size, path: &Path| if path.join(SPEED_UP).exists() { size } else { 0 };
        let mut speed_ups: u64 =
            entries.iter().map(|(_, size, path)| speed_up_size(*size, path)).sum();
        for (_, size, path) in entries {
            let as_speed_up = speed_up_size(size, &path);
            let is_excess =
                total > cap.0 || (as_speed_up > 0 && speed_ups > share_for_speed_ups(cap));
            let seal = File::open(path.join(SEAL));
            let is_in_use = || seal.as_ref().is_ok_and(|seal| seal.try_lock().is_err());
            if is_excess && !is_in_use() && fs::remove_dir_all(&path).is_ok() {
                total -= size;
                speed_ups -= as_speed_up;
            }
        }
        let is_old = |note: &PathBuf| {
            modified(note).is_none_or(|time| time.elapsed().is_ok_and(|age| age >= notes_kept_for))
        };
        for note in paths_in(&self.home.join(NOTES)).filter(is_old) {
            let _ = fs::remove_file(note);
        }
    }
}

/// By default it holds the 400 MB of headers that a C++ solution and a collected problem need.
fn share_for_speed_ups(cap: Bytes) -> u64 {
    cap.0 / 2
}

fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|file| file.modified()).ok()
}

/// From the first line of its seal, since one entry of drawn cases has hundreds of files.
fn size_of_entry(folder: &Path) -> u64 {
    let recorded = || {
        let seal = File::open(folder.join(SEAL)).ok()?;
        let length = seal.metadata().ok()?.len();
        Some(length + BufReader::new(seal).lines().next()?.ok()?.parse::<u64>().ok()?)
    };
    recorded().unwrap_or_else(|| size_of_tree(folder))
}

pub(super) fn size_of_tree(folder: &Path) -> u64 {
    let files =
        WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file());
    files.filter_map(|entry| entry.metadata().ok()).map(|file| file.len()).sum()
}
