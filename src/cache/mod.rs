//! A store of folders named by a hash of what they were made from, shared by every ojkit running.
//!
//! An entry is built aside and renamed into place, so it is never seen half made. Its seal records
//! its size, and each file's size and time, so a damaged entry is noticed and made again.

mod background;
mod eviction;
mod place;

pub use background::BackgroundBuild;

use crate::base::error::Context;
use crate::base::files::{self, hex, stamp};
use crate::base::scratch::Scratch;
use crate::base::units::Bytes;
use anyhow::Result;
use sha2::{Digest, Sha256};
use std::fmt::{self, Write as _};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError, Weak};
use std::time::SystemTime;
use tempfile::TempDir;
use walkdir::WalkDir;

const ENTRIES: &str = "entries";
const NOTES: &str = "notes";
const DRAFTS: &str = "drafts";
const SEAL: &str = ".seal";
/// In an entry that only makes other work faster.
const SPEED_UP: &str = ".speed-up";

#[derive(Clone, Default)]
pub struct Key(Sha256);

impl Key {
    pub fn of(kind: &str) -> Self {
        Self::default().with(env!("CARGO_PKG_VERSION")).with(kind)
    }

    pub fn with(mut self, part: impl AsRef<[u8]>) -> Self {
        // The length keeps "ab", "c" apart from "a", "bc".
        self.0.update((part.as_ref().len() as u64).to_le_bytes());
        self.0.update(part);
        self
    }

    pub fn with_all(self, parts: impl IntoIterator<Item: AsRef<[u8]>>) -> Self {
        parts.into_iter().fold(self, Self::with).with([])
    }

    pub fn name(&self) -> String {
        hex(&self.0.clone().finalize()[..16])
    }
}

pub struct Cache {
    root: PathBuf,
    /// The user's cache folder, even if this job cannot use it: it can still be measured and cleared.
    home: PathBuf,
    pub cap: Bytes,
    /// Made when something is first stored, so it also says that the cache may have grown.
    drafts: OnceLock<Scratch>,
    in_use: Mutex<Vec<Weak<Inventory>>>,
}

/// A finished folder. No ojkit removes it while this value lives.
#[derive(Debug)]
pub struct Entry {
    pub path: PathBuf,
    /// Its locked seal, or the draft of one that was never stored.
    _keeper: Box<dyn fmt::Debug + Send + Sync>,
    inventory: Option<Arc<Inventory>>,
}

impl Entry {
    /// One that no other job can find, and that is removed with this value.
    pub fn unstored(draft: TempDir) -> Self {
        Self { path: draft.path().to_owned(), _keeper: Box::new(draft), inventory: None }
    }

    /// Leaves it out of [`Cache::ensure_undisturbed`], which looks at every file after each failed
    /// run. This is for many files that ojkit opens itself, and so notices the loss of.
    pub fn unwatched(mut self) -> Self {
        self.inventory = None;
        self
    }
}

/// The files in a folder, by their paths from it, each with its stamp.
#[derive(Debug)]
struct Inventory {
    folder: PathBuf,
    files: Vec<(PathBuf, String)>,
}

impl Cache {
    /// Falls back to `spare` when `preferred` is read-only, full or cannot run programs: that costs
    /// speed, not verdicts.
    pub fn open(preferred: Option<&Path>, spare: &Path, cap: Bytes) -> Result<Self> {
        let is_usable = |root: &&Path| {
            place::prepare(root).is_ok() && !place::is_worse(root, spare.parent().unwrap_or(spare))
        };
        let root = match preferred.filter(is_usable) {
            Some(root) => root,
            None => place::prepare(spare).map(|()| spare).context(|| {
                let spare = spare.display();
                text!("cannot make a cache in {spare}", "{spare}에 캐시를 만들 수 없습니다")
            })?,
        };
        let home = preferred.filter(|home| home.is_dir()).unwrap_or(root).to_owned();
        let (drafts, in_use) = Default::default();
        Ok(Self { root: root.to_owned(), home, cap, drafts, in_use })
    }

    pub fn home(&self) -> &Path {
        &self.home
    }

    /// Fails if something else has deleted or changed files that this job is using. A program that
    /// failed meanwhile may have failed for that reason alone.
    pub fn ensure_undisturbed(&self) -> Result<()> {
        let in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner).clone();
        if self.drafts.get().is_none_or(Scratch::is_there)
            && in_use.iter().filter_map(Weak::upgrade).all(|inventory| inventory.still_holds())
        {
            return Ok(());
        }
        let root = self.root.display();
        fail!(
            "files in the cache {root} were deleted or changed while ojkit was using them; run the command again",
            "ojkit이 쓰고 있던 캐시 {root}의 파일이 지워지거나 바뀌었습니다. 명령을 다시 실행하세요"
        )
    }

    /// Where this job keeps its entries.
    pub fn root(&self) -> &Path {
        &self.root
    }

    pub fn get(&self, key: &Key) -> Option<Entry> {
        let path = self.root.join(ENTRIES).join(key.name());
        let mut seal = File::options().read(true).write(true).open(path.join(SEAL)).ok()?;
        let _ = seal.lock_shared();
        let mut recorded = String::new();
        seal.read_to_string(&mut recorded).ok()?;
        // The seal's own time says when the entry was last used.
        let _ = seal.set_modified(SystemTime::now());
        let inventory = Arc::new(Inventory::of(&path).ok()?);
        let (_size, listing) = recorded.split_once('\n')?;
        if listing != inventory.listing() {
            return None;
        }
        let mut in_use = self.in_use.lock().unwrap_or_else(PoisonError::into_inner);
        in_use.retain(|inventory| inventory.strong_count() > 0);
        in_use.push(Arc::downgrade(&inventory));
        Some(Entry { path, _keeper: Box::new(seal), inventory: Some(inventory) })
    }

    /// `fill` is given an empty folder, and is called only if the entry is not there yet.
    pub fn get_or_make(&self, key: &Key, fill: impl FnOnce(&Path) -> Result<()>) -> Result<Entry> {
        if let Some(entry) = self.get(key) {
            return Ok(entry);
        }
        let draft = self.draft()?;
        fill(draft.path())?;
        self.put(key, draft)
    }

    /// An empty folder in which to make an entry whose key is not known beforehand.
    pub fn draft(&self) -> Result<TempDir> {
        if let Some(drafts) = self.drafts.get() {
            return drafts.folder("draft");
        }
        let parent = self.root.join(DRAFTS);
        let drafts = Scratch::new_in(&parent).context(|| {
            let parent = parent.display();
            text!("cannot write in {parent}", "{parent} 폴더에 쓸 수 없습니다")
        })?;
        self.drafts.get_or_init(|| drafts).folder("draft")
    }

    pub fn put(&self, key: &Key, draft: TempDir) -> Result<Entry> {
        let path = self.root.join(ENTRIES).join(key.name());
        let stored = || -> Result<Entry> {
            let size = eviction::size_of_tree(draft.path());
            let listing = Inventory::of(draft.path())?.listing();
            fs::write(draft.path().join(SEAL), format!("{size}\n{listing}"))?;
            let _lock = lock_entries(&self.root)?;
            if let Some(theirs) = self.get(key) {
                return Ok(theirs);
            }
            let _ = fs::remove_dir_all(&path).or_else(|_| fs::remove_file(&path));
            files::once_released(|| fs::rename(draft.path(), &path))?;
            self.get(key).context(|| {
                text!("it changed as it was stored", "저장하는 동안 내용이 바뀌었습니다")
            })
        };
        stored().context(|| {
            let path = path.display();
            text!("cannot store {path} in the cache", "{path}을(를) 캐시에 저장할 수 없습니다")
        })
    }

    /// A small value that is cheap to work out again.
    pub fn note<T: serde::de::DeserializeOwned>(&self, key: &Key) -> Option<T> {
        serde_json::from_slice(&fs::read(self.root.join(NOTES).join(key.name())).ok()?).ok()
    }

    pub fn write_note(&self, key: &Key, value: &impl serde::Serialize) {
        let written = || -> Result<()> {
            let draft = self.draft()?;
            let note = draft.path().join("note");
            fs::write(&note, serde_json::to_vec(value)?)?;
            Ok(fs::rename(note, self.root.join(NOTES).join(key.name()))?)
        };
        // A lost note costs only the time to work it out again.
        let _ = written();
    }
}

/// Entries come and go one ojkit at a time, so that none removes what another has just stored.
fn lock_entries(root: &Path) -> io::Result<File> {
    let file = File::options().create(true).truncate(false).write(true).open(root.join("lock"))?;
    let _ = file.lock();
    Ok(file)
}

impl Drop for Cache {
    fn drop(&mut self) {
        if self.drafts.get().is_some_and(Scratch::is_there) {
            self.trim();
        }
    }
}

impl Inventory {
    fn of(folder: &Path) -> io::Result<Self> {
        let mut files = Vec::new();
        for entry in WalkDir::new(folder).sort_by_file_name() {
            let entry = entry.map_err(io::Error::other)?;
            if !entry.file_type().is_dir() && entry.file_name() != SEAL {
                files.push((entry.relative_path().to_owned(), stamp(entry.path())));
            }
        }
        Ok(Self { folder: folder.to_owned(), files })
    }

    /// As a seal holds it, after the line with the entry's size.
    fn listing(&self) -> String {
        let mut listing = String::new();
        for (path, stamp) in &self.files {
            let _ = writeln!(listing, "{path:?} {stamp}");
        }
        listing
    }

    /// Files that were added, such as Python's `__pycache__`, do no harm.
    fn still_holds(&self) -> bool {
        self.files.iter().all(|(path, recorded)| stamp(&self.folder.join(path)) == *recorded)
    }
}
