//! UTF-8 copies of the headers and modules that a source pulls in.
//!
//! A compiler that cannot read a file lists nothing, so they are found by reading the sources.
//! Copies are made only if one of them needs it, and are laid out as the originals are.

use super::Family;
use super::source::{self, Source};
use crate::base::encoding;
use crate::base::files::{self, without_dots};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Component, Path, PathBuf};

/// In the build folder.
pub const FOLDER: &str = "utf8-copies";
const MOST_FILES: usize = 300;

/// What each file's copy holds, by the file's path. Empty if the compiler can read the originals.
#[derive(Default)]
pub struct Copies(pub BTreeMap<PathBuf, Vec<u8>>);

impl Copies {
    pub fn of(source: &Source, family: Family, header_folders: &[PathBuf]) -> Result<Self> {
        let mut waiting = match family {
            Family::C => {
                let text = String::from_utf8_lossy(&source.text);
                headers(&text, source.folder(), source, header_folders)
            }
            Family::Rust => vec![Mention { file: source.original.clone(), is_text: true }],
            _ => Vec::new(),
        };
        let (mut copies, mut are_needed) = (BTreeMap::new(), false);
        while let Some(Mention { file, is_text }) = waiting.pop() {
            let file = without_dots(&file);
            if copies.contains_key(&file) || copies.len() == MOST_FILES {
                continue;
            }
            let Ok(mut contents) = source::read(&file) else { continue };
            if is_text {
                source::refuse_bare_utf16(&file, &contents)?;
                let text = encoding::decode(&contents).into_owned();
                waiting.extend(match family {
                    Family::C => headers(&text, &file.with_file_name(""), source, header_folders),
                    _ => modules(&text, &file),
                });
                // The compilers skip UTF-8's BOM themselves.
                if encoding::detect(&contents).is_some_and(|saved| saved != encoding_rs::UTF_8) {
                    (contents, are_needed) = (text.into_bytes(), true);
                }
            }
            copies.insert(file, contents);
        }
        Ok(if are_needed { Self(copies) } else { Self::default() })
    }

    pub fn write_to(&self, build_folder: &Path) -> Result<()> {
        self.0.iter().try_for_each(|(file, contents)| {
            files::write_with_folders(&build_folder.join(place_of(file)), contents)
        })
    }
}

/// Where the copy of a file or folder is, from the build folder.
pub fn place_of(original: &Path) -> PathBuf {
    let original = without_dots(original);
    let names = original.components().filter(|part| matches!(part, Component::Normal(_)));
    Path::new(FOLDER).components().chain(names).collect()
}

struct Mention {
    file: PathBuf,
    is_text: bool,
}

fn headers(text: &str, beside: &Path, source: &Source, folders: &[PathBuf]) -> Vec<Mention> {
    let find = |line: &str| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let quoted = directive.strip_prefix("include")?.trim_start();
        let name = quoted.strip_prefix(['"', '<'])?.split(['"', '>']).next()?;
        let near = if quoted.starts_with('"') { &[beside, source.folder()][..] } else { &[] };
        let folders = near.iter().copied().chain(folders.iter().map(PathBuf::as_path));
        folders.map(|folder| folder.join(name)).find(|file| file.is_file())
    };
    text.lines().filter_map(find).map(|file| Mention { file, is_text: true }).collect()
}

/// Every file that a `mod` or an `include!` in `file` could mean.
fn modules(text: &str, file: &Path) -> Vec<Mention> {
    let beside = file.with_file_name("");
    let mut folders = vec![beside.clone(), file.with_extension("")];
    let mut mentions = Vec::new();
    for rest in text.split("mod ").skip(1) {
        let Some(end) = rest.find([';', '{']) else { continue };
        let name = rest[..end].trim().trim_start_matches("r#");
        let inside: Vec<_> = folders.iter().map(|folder| folder.join(name)).collect();
        if rest[end..].starts_with('{') {
            folders.extend(inside.into_iter().filter(|folder| folder.is_dir()).take(MOST_FILES));
            folders.truncate(MOST_FILES);
        } else {
            let files = inside.iter().flat_map(|it| [it.with_extension("rs"), it.join("mod.rs")]);
            mentions.extend(files.map(|file| Mention { file, is_text: true }));
        }
    }
    for mark in ["#[path", "include!", "include_str!", "include_bytes!"] {
        let names = text.split(mark).skip(1).filter_map(|rest| rest.split('"').nth(1));
        let is_text = mark != "include_bytes!";
        mentions.extend(names.map(|name| Mention { file: beside.join(name), is_text }));
    }
    mentions
}
