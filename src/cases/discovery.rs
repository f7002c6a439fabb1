//! Walks a folder for case files.

use super::{Suite, pairing};
use crate::cancel;
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::{fs, io::ErrorKind};
use walkdir::WalkDir;

/// Finds the cases at any depth below `folder`. Finding none is an error.
pub fn discover(folder: &Path) -> Result<Suite> {
    let shown = folder.display();
    if !fs::metadata(folder)
        .with_context(|| format!("cannot open the cases folder {shown}"))?
        .is_dir()
    {
        bail!("{shown} is a file; cases are given as the folder that holds them");
    }
    let suite = pairing::pair(&std::path::absolute(folder)?, files_below(folder)?)?;
    if suite.cases.is_empty() {
        bail!("no cases in {shown}; save each as a pair of files, such as 1.in and 1.out");
    }
    Ok(suite)
}

/// Paths relative to `folder`.
fn files_below(folder: &Path) -> Result<Vec<PathBuf>> {
    let walk = WalkDir::new(folder).follow_links(true).min_depth(1).into_iter();
    let mut files = Vec::new();
    for entry in walk.filter_entry(|entry| !is_litter(&entry.file_name().to_string_lossy())) {
        cancel::check()?;
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {}
            Ok(entry) => files.push(entry.relative_path().to_owned()),
            Err(error) if error.loop_ancestor().is_some() => {}
            Err(error) => match (error.path(), error.io_error().map(|error| error.kind())) {
                // A broken link may be a case, which must then be reported and not passed over.
                (Some(link), Some(ErrorKind::NotFound)) => {
                    let name = link.file_name().unwrap_or_default().to_string_lossy();
                    files.extend(
                        link.strip_prefix(folder)
                            .ok()
                            .filter(|_| !is_litter(&name))
                            .map(Path::to_owned),
                    );
                }
                _ => {
                    return Err(error)
                        .with_context(|| format!("cannot read the cases in {}", folder.display()));
                }
            },
        }
    }
    Ok(files)
}

fn is_litter(name: &str) -> bool {
    name.starts_with('.')
        || ["~", "#", ".swp", ".bak", ".orig", ".tmp", ":Zone.Identifier"]
            .iter()
            .any(|end| name.ends_with(end))
        || ["__MACOSX", "__pycache__", "node_modules", "Thumbs.db", "desktop.ini"].contains(&name)
}
