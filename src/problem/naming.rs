//! Which problem a solution's path names.

use super::path_words::{
    LEAST_DIGITS, is_hub_folder_of_another_judge, is_usual_beside_a_number, marks_baekjoon_number,
    names_upward, numbers, titled_number,
};
use super::{Catalogue, ProblemFormat};
use crate::base::text::composed;
use std::path::{Path, PathBuf};

/// Longer numbers are dates or submissions.
const MOST_DIGITS: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Naming {
    /// The problem's folder, which holds the solution.
    Folder(PathBuf),
    Slug(String),
    /// A slug that rests on a parent folder, or on a number glued to letters, as in `1759A.py`.
    Likely(String),
    /// The number of a problem that no kit has.
    Unknown(String),
    /// One name, and the two problems in it.
    Ambiguous(String, [String; 2]),
    Nothing,
}

impl Naming {
    /// What a folder says of the files in it. `folder` is absolute.
    pub fn of_folder(folder: &Path, catalogue: &Catalogue) -> FolderNaming {
        if let Some(problem) = problem_around(folder) {
            return FolderNaming::Final(Self::Folder(problem.to_owned()));
        }
        let names = names_upward(folder);
        for (depth, name) in names.iter().enumerate() {
            let Some(number) = titled_number(name) else { continue };
            let is_baekjoon =
                !names[depth..].iter().take(3).any(|above| is_hub_folder_of_another_judge(above));
            let listing = if is_baekjoon { catalogue.find(number) } else { None };
            match listing {
                Some(listing) => return FolderNaming::Final(Self::Slug(listing.slug.clone())),
                None if number.len() >= LEAST_DIGITS => {
                    return FolderNaming::Final(Self::Unknown(number.to_owned()));
                }
                None => {}
            }
        }
        let top = FolderNaming::Fallback(Self::Nothing);
        names.iter().rev().fold(top, |above, name| above.enter(&without_handles(name), catalogue))
    }

    fn in_name(name: &str, catalogue: &Catalogue) -> Option<Self> {
        let found: Vec<_> = catalogue.slugs().filter(|slug| has_words(name, slug)).collect();
        // `queens-hard` names that problem, and not also `queens`.
        let is_part =
            |slug| found.iter().any(|other| has_words(other, slug) && !has_words(slug, other));
        let aliased = numbers(name).filter_map(|number| catalogue.with_alias(number));
        let mut slugs = (found.iter().copied().filter(|slug| !is_part(slug)))
            .chain(aliased.map(|listing| listing.slug.as_str()));
        let first = slugs.next()?;
        Some(match slugs.find(|slug| *slug != first) {
            Some(second) => Self::Ambiguous(name.to_owned(), [first, second].map(str::to_owned)),
            None => Self::Slug(first.to_owned()),
        })
    }
}

#[derive(Clone)]
pub enum FolderNaming {
    Final(Naming),
    /// Holds unless a name below it names another known problem.
    Fallback(Naming),
    /// A slug that is an everyday word. It yields to another problem's number: `permutations/1722.py`.
    Topic(String),
}

impl FolderNaming {
    pub fn for_file(&self, name: &str, catalogue: &Catalogue) -> Naming {
        let name = &composed(name);
        let slug = match self.clone().enter(name, catalogue) {
            Self::Fallback(Naming::Slug(slug)) | Self::Topic(slug) => slug,
            Self::Final(naming) | Self::Fallback(naming) => return naming,
        };
        let plain = without_numbers(name, |before, after| {
            [before, after].iter().any(|word| !word.is_empty() && !marks_baekjoon_number(word))
        });
        if Naming::in_name(&plain, catalogue).is_some() {
            Naming::Slug(slug)
        } else {
            Naming::Likely(slug)
        }
    }

    fn enter(self, name: &str, catalogue: &Catalogue) -> Self {
        if matches!(self, Self::Final(_)) {
            return self;
        }
        let number =
            numbers(name).find(|number| (LEAST_DIGITS..=MOST_DIGITS).contains(&number.len()));
        let is_topic = |slug: &str| {
            slug.chars().all(char::is_alphabetic)
                && catalogue.find(slug).is_some_and(|listing| !listing.aliases().is_empty())
        };
        let has_alias = || numbers(name).any(|number| catalogue.with_alias(number).is_some());
        match (Naming::in_name(name, catalogue), number) {
            (Some(Naming::Slug(slug)), _) if is_topic(&slug) && !has_alias() => number
                .map_or(Self::Topic(slug), |number| {
                    Self::Fallback(Naming::Unknown(number.to_owned()))
                }),
            (Some(naming), _) => Self::Fallback(naming),
            (None, Some(number)) if matches!(self, Self::Topic(_)) => {
                Self::Fallback(Naming::Unknown(number.to_owned()))
            }
            (None, _) => self,
        }
    }
}

/// The folder itself, or the package that keeps its solutions there.
fn problem_around(folder: &Path) -> Option<&Path> {
    if ProblemFormat::of_folder(folder).is_some() {
        return Some(folder);
    }
    let parent = folder.parent()?;
    let (package, format) = if folder.ends_with("solutions") {
        (parent, ProblemFormat::Polygon)
    } else if parent.ends_with("submissions") {
        (parent.parent()?, ProblemFormat::Kattis)
    } else {
        return None;
    };
    (ProblemFormat::of_folder(package) == Some(format)).then_some(package)
}

/// A folder such as `kim1182` is a person's, and its number no problem's.
fn without_handles(folder: &str) -> String {
    without_numbers(folder, |before, _| !before.is_empty() && !is_usual_beside_a_number(before))
}

/// Puts 0 for each number of a problem's length for which `is_unwanted` holds, given the letters glued
/// before and after it.
fn without_numbers(name: &str, is_unwanted: impl Fn(&str, &str) -> bool) -> String {
    let letters: Vec<_> = name.chars().collect();
    let kind = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    let runs: Vec<_> = letters.chunk_by(|a, b| kind(a) == kind(b)).map(String::from_iter).collect();
    let word_at = |at: Option<usize>| {
        let run = at.and_then(|at| runs.get(at)).filter(|run| run.starts_with(char::is_alphabetic));
        run.map_or("", String::as_str)
    };
    let kept = runs.iter().enumerate().map(|(at, run)| {
        let is_number = run.len() >= LEAST_DIGITS && run.starts_with(|c: char| c.is_ascii_digit());
        let is_blanked =
            is_number && is_unwanted(word_at(at.checked_sub(1)), word_at(Some(at + 1)));
        if is_blanked { "0" } else { run }
    });
    kept.collect()
}

/// Whether `name` holds the words of `slug` in a row, with any marks between them.
fn has_words(name: &str, slug: &str) -> bool {
    fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
        text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty())
    }
    let mut wanted = words(slug);
    let Some(first) = wanted.next() else { return false };
    let mut rest = words(name);
    while rest.any(|word| word.eq_ignore_ascii_case(first)) {
        let mut ahead = rest.clone();
        if wanted
            .clone()
            .all(|word| ahead.next().is_some_and(|next| next.eq_ignore_ascii_case(word)))
        {
            return true;
        }
    }
    false
}
