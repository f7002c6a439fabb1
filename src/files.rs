//! File operations that need care: reading a user's file whole, and changing one that is held open.

use crate::{encoding, units::Bytes};
use anyhow::{Context, Result, bail};
use std::{fs, io, path::Path, thread, time::Duration};

/// Never waits on a pipe or fills memory.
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

/// Windows will not move or remove what is open, and a virus scanner opens every new file for a
/// moment. So there, a change that fails is tried again for about a second.
pub fn once_released(change: impl Fn() -> io::Result<()>) -> io::Result<()> {
    let retries = if cfg!(windows) { 10 } else { 0 };
    (0..retries).fold(change(), |outcome, attempt| {
        outcome.or_else(|_| {
            thread::sleep(Duration::from_millis(1 << attempt));
            change()
        })
    })
}
