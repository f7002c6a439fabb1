//! Test cases: finding them in a folder, and reading them.

mod archive;
mod discovery;
pub mod examples;
mod ownership;
mod pairing;
#[cfg(test)]
mod properties;
mod reading;
mod saved;
mod spellings;

pub use discovery::{
    discover, discover_any, discover_beside, discover_given, discover_nearby, discover_only,
    seen_beside,
};
pub use ownership::ADDED_STEM;
pub use reading::{Cleaning, Opened, open};
pub use saved::{
    ProblemOrigin, SavedRules, folder_of_saved, is_saved_for_another_judge, read_saved,
    saved_file_of,
};

use crate::base::error::Context;
use crate::base::files::Draft;
use crate::base::text::{self, Text};
use crate::cache::Entry;
use anyhow::Result;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{fs, io};

pub const PIN_EXTENSION: &str = "sha256";

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// The path below the cases folder, without the part that marks a file as input or output.
    pub name: String,
    pub input: PathBuf,
    pub expected: Option<PathBuf>,
    /// In a Kattis package, what its group adds to the validator's arguments.
    pub checker_args: Vec<String>,
    /// Its expected output is only the word of someone else's reference solution.
    pub needs_confirming: bool,
}

/// Writes a case in `folder` under the first free name `STEM-1`, `STEM-2`, …, and returns its input's path.
/// `answer_extension` is `out` or `ans`.
pub fn save(
    folder: &Path,
    stem: &str,
    answer_extension: &str,
    input: &[u8],
    expected: &[u8],
) -> Result<PathBuf> {
    let path = |number: u32, extension: &str| folder.join(format!("{stem}-{number}.{extension}"));
    let is_free = |number: &u32| {
        ["in", "out", "ans"].iter().all(|extension| !path(*number, extension).exists())
    };
    let write_both = |number: u32| -> io::Result<PathBuf> {
        let input = Draft::new(&path(number, "in"), input)?;
        Draft::new(&path(number, answer_extension), expected)?.create()?;
        input.create().inspect_err(|_| drop(fs::remove_file(path(number, answer_extension))))?;
        Ok(path(number, "in"))
    };
    // Another ojkit may take a name between the look and the write.
    let is_taken = |written: &io::Result<PathBuf>| {
        written.as_ref().is_err_and(|error| error.kind() == io::ErrorKind::AlreadyExists)
    };
    let write = || {
        fs::create_dir_all(folder)?;
        let mut attempts = (1..).filter(is_free).map(write_both);
        attempts
            .find(|written| !is_taken(written))
            .unwrap_or(Err(io::ErrorKind::AlreadyExists.into()))
    };
    let shown = folder.display();
    write().context(|| {
        text!("cannot save the case in {shown}", "{shown}에 케이스를 저장할 수 없습니다")
    })
}

impl Case {
    pub fn new(name: impl Into<String>, input: PathBuf, expected: Option<PathBuf>) -> Self {
        Self {
            name: name.into(),
            input,
            expected,
            checker_args: Vec::new(),
            needs_confirming: false,
        }
    }

    /// The expected file, if it holds only the hash of the output.
    pub fn pin(&self) -> Option<&Path> {
        self.expected
            .as_deref()
            .filter(|path| path.extension().is_some_and(|extension| extension == PIN_EXTENSION))
    }

    pub fn is_sample(&self) -> bool {
        self.name.split('/').any(is_sample_name)
    }
}

fn is_sample_name(name: &str) -> bool {
    let name = name.to_lowercase();
    ["sample", "example", "예제"].iter().any(|word| name.starts_with(word))
}

#[derive(Clone, Debug, Default)]
pub struct Suite {
    /// Samples first, then in natural order.
    pub cases: Vec<Case>,
    pub warnings: Vec<Text>,
    pub rules: SavedRules,
    /// The user chose these, so no others are added.
    pub is_selection: bool,
    /// Whether it is known to have a case of its problem's largest size.
    pub reaches_full_size: bool,
    /// Holds the files of a zip in the cache.
    unpacked: Option<Arc<Entry>>,
    /// The inputs of the cases that have none of the usual marks.
    otherwise_spelled: HashSet<PathBuf>,
}

impl Suite {
    pub fn add(&mut self, cases: Vec<Case>) {
        self.cases.extend(cases);
        self.sort();
    }

    fn sort(&mut self) {
        self.cases.sort_by(|a, b| natord::compare(&a.name, &b.name));
        self.cases.sort_by_cached_key(|case| !case.is_sample());
    }

    /// Keeps the cases that `--case` names: by full name, else by last part or by folder,
    /// in any letter case.
    pub fn select(&mut self, wanted: &[String]) -> Result<()> {
        let mut kept = vec![wanted.is_empty(); self.cases.len()];
        for name in wanted {
            let name = &text::composed(name.trim_end_matches('/'));
            let exact = self.cases.iter().any(|case| case.name == *name);
            let between_slashes = |name: &str| format!("/{}/", name.to_lowercase());
            let wanted = between_slashes(name);
            let has_part = |case: &str| case.starts_with(&wanted) || case.ends_with(&wanted);
            // A collection has `sample_1` where others have `sample/1`.
            let is_a_part = self.cases.iter().any(|case| has_part(&between_slashes(&case.name)));
            let loosely = |case: String| {
                has_part(&case) || (!is_a_part && case.replacen('_', "/", 1).starts_with(&wanted))
            };
            let matches = |case: &Case| {
                if exact { case.name == *name } else { loosely(between_slashes(&case.name)) }
            };
            if !self.cases.iter().any(matches) {
                let names = || self.cases.iter().map(|case| case.name.as_str());
                let example = text::nearest(name, names()).or(names().next()).unwrap_or_default();
                fail!(
                    "--case {name}: there is no such case; one of them is {example}",
                    "--case {name}: 없는 케이스입니다. {example}처럼 지정하세요"
                );
            }
            kept.iter_mut().zip(&self.cases).for_each(|(kept, case)| *kept |= matches(case));
        }
        self.is_selection = !wanted.is_empty();
        self.reaches_full_size &= !kept.contains(&false);
        let mut kept = kept.into_iter();
        self.cases.retain(|_| kept.next() == Some(true));
        Ok(())
    }
}
