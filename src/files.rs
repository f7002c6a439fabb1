//! Reading a user's file whole, without waiting on a pipe or filling memory.

use crate::{encoding, units::Bytes};
use anyhow::{Context, Result, bail};
use std::{fs, path::Path};

pub fn read(path: &Path, most: Bytes) -> Result<Vec<u8>> {
    let cannot = || format!("cannot read {}", path.display());
    let file = fs::metadata(path).with_context(cannot)?;
    if !file.is_file() {
        bail!("{} is not a regular file", path.display());
    }
    if file.len() > most.0 {
        bail!("{} is larger than {most}, the most that such a file may be", path.display());
    }
    fs::read(path).with_context(cannot)
}

/// As UTF-8 with LF, however it was saved.
pub fn read_text(path: &Path, most: Bytes) -> Result<String> {
    Ok(encoding::decode(&read(path, most)?).replace("\r\n", "\n").replace('\r', "\n"))
}
