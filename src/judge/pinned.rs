//! Expected outputs that are too large to keep. The case holds only their SHA-256; the problem's
//! reference solution makes them on first use, into the cache.

use super::{Tool, Worker};
use crate::cache::{Cache, Entry, Key};
use crate::cases::{self, Case, Cleaning};
use crate::files;
use crate::settings;
use anyhow::{Context, Result, anyhow, bail};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

const FILE_NAME: &str = "expected";

pub struct PinnedOutputs {
    reference: Option<Tool>,
    cache: Arc<Cache>,
    /// Keeps them in the cache while they are in use.
    held: Mutex<Vec<Entry>>,
}

impl PinnedOutputs {
    pub fn new(reference: Option<Tool>, cache: Arc<Cache>) -> Self {
        Self { reference, cache, held: Mutex::default() }
    }

    /// The file that `pin` stands for.
    pub fn path(&self, case: &Case, pin: &Path, worker: &mut Worker) -> Result<PathBuf> {
        let pinned =
            settings::read(pin)?.split_whitespace().next().unwrap_or_default().to_lowercase();
        let input = cases::open(&case.input, Cleaning::Whole, &worker.file("pinned.in"))?;
        let key = Key::of("expected output").with(&pinned).with(fs::read(&input.path)?);
        let entry = self.cache.get_or_make(&key, |folder| {
            self.make(&folder.join(FILE_NAME), &input.path, (pin, &pinned), worker)
        })?;
        let path = entry.path.join(FILE_NAME);
        let mut held = self.held.lock().unwrap_or_else(PoisonError::into_inner);
        if held.iter().all(|other| other.path != entry.path) {
            held.push(entry);
        }
        Ok(path)
    }

    fn make(
        &self,
        output: &Path,
        input: &Path,
        (pin, pinned): (&Path, &str),
        worker: &mut Worker,
    ) -> Result<()> {
        let pin = pin.file_name().unwrap_or_default().display();
        let missing = || {
            format!(
                "{pin} holds only a hash, so it needs its problem's reference solution; pass -p"
            )
        };
        let reference = self.reference.as_ref().with_context(missing)?;
        reference.run(worker, &[], Some(input), output, &|| false)?.map_err(|why| anyhow!(why))?;
        if files::sha256(output)? != pinned {
            bail!(
                "what {} prints does not have the hash in {pin}; the case or that solution has changed",
                reference.name
            );
        }
        Ok(())
    }
}
