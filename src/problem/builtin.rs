//! The kit that is built into the binary.

use super::manifest;
use anyhow::{Context, Result};
use std::fs;
use std::path::{Path, PathBuf};

static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/kit_files.rs"));

/// Each problem's slug and the text of its manifest.
pub fn manifests() -> impl Iterator<Item = (&'static str, &'static str)> {
    FILES.iter().filter_map(|(path, contents)| {
        let slug =
            path.strip_prefix("problems/")?.strip_suffix(manifest::FILE_NAME)?.strip_suffix('/')?;
        Some((slug, str::from_utf8(contents).ok()?))
    })
}

/// Writes one problem out as a kit in `root`, so that the rest of ojkit deals only with files.
/// Returns the problem's folder.
pub fn unpack(slug: &str, root: &Path) -> Result<PathBuf> {
    let mut made = PathBuf::new();
    for (name, contents) in FILES.iter().filter(|(path, _)| path.split('/').nth(1) == Some(slug)) {
        let path = root.join(name);
        let folder = path.parent().unwrap_or(root);
        if folder != made {
            fs::create_dir_all(folder)
                .with_context(|| format!("cannot make {}", folder.display()))?;
            made = folder.to_owned();
        }
        fs::write(&path, contents).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(root.join("problems").join(slug))
}
