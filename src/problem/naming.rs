//! Which problem a solution's path names.

use super::{Catalogue, manifest};
use std::path::{Path, PathBuf};

/// BaekjoonHub files other judges' problems the same way, under these folders.
const OTHER_JUDGES: [&str; 4] = ["프로그래머스", "Programmers", "SWEA", "goormlevel"];
/// Baekjoon's numbers start at 1000, so `3. Backtracking` is a chapter and not a problem.
const LEAST_DIGITS: usize = 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    /// Its `problem.toml` is beside the solution.
    Folder(PathBuf),
    Slug(String),
    /// A `NUMBER. title` folder, of a problem that no kit has.
    Unknown(String),
    /// One name, and the two problems in it.
    Ambiguous(String, [String; 2]),
    Nothing,
}

impl Naming {
    /// What a folder says of the files in it. `folder` is absolute.
    pub fn of_folder(folder: &Path, catalogue: &Catalogue) -> FolderNaming {
        if folder.join(manifest::FILE_NAME).is_file() {
            return FolderNaming::Final(Self::Folder(folder.to_owned()));
        }
        // A user name such as kim1987 says nothing of the problem.
        let below_home = std::env::home_dir().and_then(|home| folder.strip_prefix(home).ok());
        let names: Vec<_> =
            below_home.unwrap_or(folder).iter().rev().map(|name| name.to_string_lossy()).collect();
        for (depth, name) in names.iter().enumerate() {
            let Some(number) = titled_number(name) else { continue };
            let is_baekjoon =
                !names[depth..].iter().take(3).any(|above| OTHER_JUDGES.contains(&&**above));
            match catalogue.find(number).filter(|_| is_baekjoon) {
                Some(listing) => return FolderNaming::Final(Self::Slug(listing.slug.clone())),
                None if number.len() >= LEAST_DIGITS => {
                    return FolderNaming::Final(Self::Unknown(number.to_owned()));
                }
                None => {}
            }
        }
        FolderNaming::Fallback(
            names.iter().find_map(|name| Self::in_name(name, catalogue)).unwrap_or(Self::Nothing),
        )
    }

    fn in_name(name: &str, catalogue: &Catalogue) -> Option<Self> {
        let spaced = |text: &str| {
            format!(" {} ", text.to_lowercase().replace(|c: char| !c.is_alphanumeric(), " "))
        };
        let words = spaced(name);
        let mut slugs: Vec<_> =
            catalogue.slugs().filter(|slug| words.contains(&spaced(slug))).collect();
        // `queens-hard` names that problem, and not also `queens`.
        let all = slugs.clone();
        slugs.retain(|slug| {
            !all.iter().any(|other| other != slug && spaced(other).contains(&spaced(slug)))
        });
        let numbers = name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
        slugs.extend(
            numbers
                .filter_map(|number| catalogue.with_alias(number))
                .map(|listing| listing.slug.as_str()),
        );
        let first = *slugs.first()?;
        Some(match slugs.iter().find(|slug| **slug != first) {
            Some(second) => Self::Ambiguous(name.to_owned(), [first, second].map(str::to_owned)),
            None => Self::Slug(first.to_owned()),
        })
    }
}

pub enum FolderNaming {
    Final(Naming),
    /// Holds unless the file's own name says otherwise.
    Fallback(Naming),
}

impl FolderNaming {
    pub fn for_file(&self, name: &str, catalogue: &Catalogue) -> Naming {
        match self {
            Self::Final(naming) => naming.clone(),
            Self::Fallback(naming) => {
                Naming::in_name(name, catalogue).unwrap_or_else(|| naming.clone())
            }
        }
    }
}

/// The number of `9663. N-Queen`, with any kind of space.
fn titled_number(name: &str) -> Option<&str> {
    let (number, title) = name.split_once('.')?;
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && title.starts_with(char::is_whitespace)).then_some(number)
}
