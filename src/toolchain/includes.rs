//! The local files that a source pulls in, as its compiler reports them.

use super::Family;
use super::source::Source;
use crate::cache::Key;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const LISTING: &str = "includes.d";

/// Makes a compiler find the files beside the original source, and list those it reads.
pub fn flags(family: Family, source: &Source) -> Vec<OsString> {
    match family {
        Family::C => {
            let listing = ["-MMD", "-MF", LISTING, "-MT", "program"].map(OsString::from);
            ["-iquote".into(), source.folder().into()].into_iter().chain(listing).collect()
        }
        Family::Rust => {
            let mut shorten = OsString::from("--remap-path-prefix=");
            shorten.extend([source.folder().as_os_str(), "=".as_ref()]);
            vec![
                "--crate-name=main".into(),
                format!("--emit=link,dep-info={LISTING}").into(),
                shorten,
            ]
        }
        _ => Vec::new(),
    }
}

/// A source that asks whether a file is there also depends on the files that it did not find.
pub fn names_in_reach(source: &Source) -> Vec<Vec<u8>> {
    if memchr::memmem::find(&source.text, b"__has_include").is_none() {
        return Vec::new();
    }
    let beside = fs::read_dir(source.folder()).into_iter().flatten().flatten();
    let mut names: Vec<_> = beside.map(|entry| entry.file_name().into_encoded_bytes()).collect();
    names.sort();
    names
}

/// Paths are relative to the source's folder where they can be, so a moved project still hits.
#[derive(Default, serde::Serialize, serde::Deserialize)]
pub struct Includes(Vec<PathBuf>);

impl Includes {
    pub fn listed_in(build_folder: &Path, source: &Source) -> Self {
        let listing = fs::read(build_folder.join(LISTING)).unwrap_or_default();
        let _ = fs::remove_file(build_folder.join(LISTING));
        let files =
            prerequisites(&String::from_utf8_lossy(&listing)).into_iter().map(PathBuf::from);
        // What is relative is in the build folder: the copy of the source.
        let local = files.filter(|file| file.is_absolute() && *file != source.original);
        Self(
            local
                .map(|file| file.strip_prefix(source.folder()).map_or(file.clone(), Path::to_owned))
                .collect(),
        )
    }

    pub fn local_files(&self, source: &Source) -> Vec<PathBuf> {
        self.0.iter().map(|file| source.folder().join(file)).collect()
    }

    /// `key`, extended by what the files hold now. `None` if one cannot be read.
    pub fn extend(&self, key: &Key, source: &Source) -> Option<Key> {
        self.0.iter().try_fold(key.clone().with("includes"), |key, file| {
            let contents = fs::read(source.folder().join(file)).ok()?;
            Some(key.with(file.as_os_str().as_encoded_bytes()).with(contents))
        })
    }

    /// Whether the compiler may have read something other than what the key describes.
    pub fn edited_meanwhile(&self, source: &Source) -> bool {
        let files = self.0.iter().map(|file| source.folder().join(file));
        let edited = |file: PathBuf| {
            let modified = fs::metadata(file).and_then(|file| file.modified());
            modified.is_ok_and(|time| time >= source.read_at && time.elapsed().is_ok())
        };
        files.chain(source.in_place.then(|| source.original.clone())).any(edited)
    }
}

/// The prerequisites of the first rule of a makefile.
fn prerequisites(makefile: &str) -> Vec<String> {
    let joined = makefile.replace("\\\r\n", " ").replace("\\\n", " ");
    let rule =
        joined.lines().next().and_then(|rule| rule.split_once(": ")).map_or("", |(_, files)| files);
    let unescape = |file: &str| file.replace('\0', " ").replace("\\#", "#").replace("$$", "$");
    rule.replace("\\ ", "\0").split(' ').filter(|file| !file.is_empty()).map(unescape).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_listing_may_wrap_and_hold_spaces() {
        let listing = "program: Main.cpp \\\n /a\\ b/여왕\\#1.h /c.h\n\nother: x\n";
        assert_eq!(super::prerequisites(listing), ["Main.cpp", "/a b/여왕#1.h", "/c.h"]);
    }
}
