//! A supervisor that is started when first needed, and again only if the guard changes.

use super::Slot;
use crate::process::{Guard, Supervisor};
use anyhow::{Context, Result};
use std::{fs, path::PathBuf};

pub struct Seat {
    folder: PathBuf,
    taken: Option<(bool, Supervisor)>,
}

impl Seat {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, taken: None }
    }

    /// With `guarded`, programs may write only in the seat's folder and to those slots' outputs.
    pub fn supervisor(&mut self, guarded: Option<&[Slot]>) -> Result<&mut Supervisor> {
        let taken =
            match self.taken.take().filter(|(is_guarded, _)| *is_guarded == guarded.is_some()) {
                Some(taken) => taken,
                None => {
                    let outputs = |slots: &[Slot]| {
                        slots.iter().map(|slot| slot.output_path.clone()).collect()
                    };
                    let guard =
                        guarded.map_or(Guard::Off, |slots| Guard::On { outputs: outputs(slots) });
                    fs::create_dir_all(&self.folder)
                        .with_context(|| format!("cannot make {}", self.folder.display()))?;
                    (guarded.is_some(), Supervisor::new(&self.folder, &guard)?)
                }
            };
        Ok(&mut self.taken.insert(taken).1)
    }
}
