//! Pairs inputs with expected outputs, from file names alone.
//!
//! The usual marks, such as `.in` and `output`, are read here first. They tell a file's role even
//! without its partner, and the names that they give are stored in histories and baselines.
//! The files that they leave unpaired go to the general rule in [`spellings`].

use super::{Case, Suite, spellings};
use crate::base::text::composed;
use anyhow::Result;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum FileRole {
    Input,
    Expected,
}

impl FileRole {
    pub fn of_word(word: &str) -> Option<Self> {
        match word.to_ascii_lowercase().as_str() {
            "in" | "input" | "inputs" => Some(Self::Input),
            "out" | "output" | "outputs" | "ans" | "answer" | "answers" | "expected" => {
                Some(Self::Expected)
            }
            _ => None,
        }
    }
}

/// How a file's role is marked. Files pair only within one layout.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layout {
    /// `1.in`, `1.in.txt`, `a.in.1`
    Extension,
    /// `input1.txt`, `1/expected.txt`
    Word,
    /// `in/1.txt`
    Folder,
    /// `01` and `01.a`
    Polygon,
}

/// By name and layout, an input and its expected output.
type Pairs<'a> = BTreeMap<(String, Layout), [Option<&'a PathBuf>; 2]>;

/// `files` are relative to `root`.
pub fn pair(root: &Path, mut files: Vec<PathBuf>) -> Result<Suite> {
    files.sort();
    let parts: Vec<Vec<String>> =
        files.iter().map(|file| file.iter().map(composed).collect()).collect();
    let neighbours = Neighbours::of(&parts);
    let mut pairs: Pairs = BTreeMap::new();
    for (file, parts) in files.iter().zip(&parts) {
        let Some((name, layout, role)) = neighbours.classify(parts) else { continue };
        if let Some(other) =
            pairs.entry((name.clone(), layout)).or_default()[role as usize].replace(file)
        {
            let [first, second] = [other, file].map(|file| root.join(file));
            let (first, second) = (first.display(), second.display());
            fail!(
                "case {name} has two candidates, {first} and {second}; remove one",
                "케이스 {name}의 파일이 둘입니다: {first}, {second}. 하나를 지우세요"
            );
        }
    }

    join_across_letter_case(&mut pairs);

    let mut uses: HashMap<&str, usize> = HashMap::new();
    pairs
        .iter()
        .filter(|(_, [input, _])| input.is_some())
        .for_each(|((name, _), _)| *uses.entry(name).or_default() += 1);
    let mut suite = Suite::default();
    let mut lone_outputs = Vec::new();
    for ((name, _), files) in &pairs {
        match *files {
            [Some(input), expected] => {
                let is_unique = uses[name.as_str()] == 1;
                let name =
                    if is_unique { name.clone() } else { composed(input).replace('\\', "/") };
                suite.cases.push(Case::new(
                    name,
                    root.join(input),
                    expected.map(|expected| root.join(expected)),
                ));
            }
            [None, Some(expected)] => lone_outputs.push(expected),
            _ => {}
        }
    }

    let whole_pairs = pairs.values().filter(|files| files.iter().all(Option::is_some));
    let paired: HashSet<_> = whole_pairs.flatten().flatten().map(|file| file.as_os_str()).collect();
    let unpaired = files.iter().filter(|file| !paired.contains(file.as_os_str()));
    let answers = add_other_spellings(&mut suite, root, spellings::groups(unpaired));
    for expected in lone_outputs.into_iter().filter(|file| !answers.contains(file)) {
        let expected = expected.display();
        let warning = text!("{expected} has no input file", "{expected}의 입력 파일이 없습니다");
        suite.warnings.push(warning);
    }
    suite.sort();
    Ok(suite)
}

/// Renames none of the cases that are there. Returns the expected outputs that it used.
fn add_other_spellings<'a>(
    suite: &mut Suite,
    root: &Path,
    groups: Vec<spellings::Group<'a>>,
) -> HashSet<&'a PathBuf> {
    let mut answers = HashSet::new();
    if groups.is_empty() {
        return answers;
    }
    let mut names: HashSet<_> = suite.cases.iter().map(|case| case.name.clone()).collect();
    let known: HashMap<_, _> = suite.cases.iter().map(|case| case.input.clone()).zip(0..).collect();
    for group in groups {
        let (&[input], &[expected]) = (&group.inputs[..], &group.expected[..]) else {
            let files = group.inputs.iter().chain(&group.expected);
            let files = files.map(composed).collect::<Vec<_>>().join(", ");
            suite.warnings.push(text!(
                "cannot tell which two of these files are the case: {files}",
                "다음 중 어느 두 파일이 케이스인지 알 수 없습니다: {files}"
            ));
            continue;
        };
        answers.insert(expected);
        let expected = Some(root.join(expected));
        if let Some(&index) = known.get(&root.join(input)) {
            let case: &mut Case = &mut suite.cases[index];
            case.expected = expected;
            continue;
        }
        let is_free = names.insert(group.name.clone());
        let name = if is_free { group.name } else { composed(input).replace('\\', "/") };
        suite.cases.push(Case::new(name, root.join(input), expected));
        suite.otherwise_spelled.insert(root.join(input));
    }
    answers
}

/// `Test1.in` goes with `test1.out`, unless either has a partner of exactly its own name.
fn join_across_letter_case(pairs: &mut Pairs) {
    let mut lone_inputs = BTreeMap::new();
    let mut lone_outputs = Vec::new();
    for (key @ (name, layout), files) in pairs.iter() {
        let folded = (name.to_lowercase(), *layout);
        match files {
            [Some(_), None] => drop(lone_inputs.insert(folded, key.clone())),
            [None, Some(_)] => lone_outputs.push((folded, key.clone())),
            _ => {}
        }
    }
    for (folded, key) in lone_outputs {
        if let Some(input) = lone_inputs.remove(&folded)
            && let Some([_, expected]) = pairs.remove(&key)
        {
            pairs.entry(input).or_default()[FileRole::Expected as usize] = expected;
        }
    }
}

/// The layouts that cannot be told from one file alone.
#[derive(Default)]
struct Neighbours<'a> {
    /// Each folder that holds an `in/` or an `out/`.
    role_folders: HashSet<(&'a [String], FileRole)>,
    polygon_folders: HashSet<&'a [String]>,
}

impl<'a> Neighbours<'a> {
    fn of(files: &'a [Vec<String>]) -> Self {
        let mut neighbours = Self::default();
        for (name, folders) in files.iter().filter_map(|parts| parts.split_last()) {
            let roles = folders.iter().enumerate().filter_map(|(depth, folder)| {
                Some((&folders[..depth], FileRole::of_word(folder)?))
            });
            neighbours.role_folders.extend(roles);
            if matches!(polygon(name), Some((_, FileRole::Expected))) {
                neighbours.polygon_folders.insert(folders);
            }
        }
        neighbours
    }

    fn classify(&self, parts: &[String]) -> Option<(String, Layout, FileRole)> {
        let (file, folders) = parts.split_last()?;
        let mut path: Vec<&str> = folders.iter().map(String::as_str).collect();
        let has_both = |depth: usize| {
            [FileRole::Input, FileRole::Expected]
                .iter()
                .all(|&role| self.role_folders.contains(&(&folders[..depth], role)))
        };
        let role_folder = (0..folders.len()).rev().find_map(|depth| {
            let role = FileRole::of_word(&folders[depth])?;
            has_both(depth).then_some((depth, role))
        });
        let marked = by_extension(file)
            .map(|(name, role)| (name, Layout::Extension, role))
            .or_else(|| by_word(file).map(|(name, role)| (name, Layout::Word, role)));
        let (name, layout, role) = match (role_folder, marked) {
            (Some((depth, role)), marked) => {
                path.remove(depth);
                let stem = file.rsplit_once('.').map_or(file.as_str(), |(stem, _)| stem);
                (marked.map_or(stem.to_owned(), |(name, ..)| name), Layout::Folder, role)
            }
            (None, Some(marked)) => marked,
            (None, None) if self.polygon_folders.contains(folders) => {
                let (name, role) = polygon(file)?;
                (name.to_owned(), Layout::Polygon, role)
            }
            (None, None) => return None,
        };
        // A file that is only `input.txt` takes its folder's name.
        if !name.is_empty() {
            path.push(&name);
        }
        Some((if path.is_empty() { "input".into() } else { path.join("/") }, layout, role))
    }
}

/// Also drops a second `.txt`, which Windows adds unseen.
pub fn without_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("txt") => without_txt(stem),
        _ => name,
    }
}

fn by_extension(file: &str) -> Option<(String, FileRole)> {
    let (stem, last) = without_txt(file).rsplit_once('.')?;
    if let Some(role) = FileRole::of_word(last) {
        return Some((stem.to_owned(), role));
    }
    if last == super::PIN_EXTENSION {
        return by_extension(stem).filter(|(_, role)| *role == FileRole::Expected);
    }
    // Such as `1` or `2b`, and not `bak` or `py`.
    if !last.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let (stem, marker) = stem.rsplit_once('.')?;
    Some((format!("{stem}.{last}"), FileRole::of_word(marker)?))
}

fn by_word(file: &str) -> Option<(String, FileRole)> {
    let stem = without_txt(file);
    if stem
        .rsplit_once('.')
        .is_some_and(|(_, extension)| !extension.starts_with(|c: char| c.is_ascii_digit()))
    {
        return None;
    }
    let characters: Vec<_> = stem.chars().collect();
    let runs = characters
        .chunk_by(|a, b| a.is_ascii_alphabetic() == b.is_ascii_alphabetic())
        .map(String::from_iter);
    let (markers, rest): (Vec<_>, Vec<_>) = runs.partition(|run| FileRole::of_word(run).is_some());
    let role = FileRole::of_word(markers.last()?)?;
    Some((hyphenated(&rest.concat()), role))
}

/// What is left of a name without its role word: `sample__1` becomes `sample-1`.
pub fn hyphenated(rest: &str) -> String {
    let words: Vec<_> = rest.split(['_', '-', ' ', '.']).filter(|word| !word.is_empty()).collect();
    words.join("-")
}

fn polygon(file: &str) -> Option<(&str, FileRole)> {
    let (name, role) = match file.strip_suffix(".a").or(file.strip_suffix(".A")) {
        Some(name) => (name, FileRole::Expected),
        None => (file, FileRole::Input),
    };
    name.trim_start_matches("example.")
        .bytes()
        .all(|byte| byte.is_ascii_digit())
        .then_some((name, role))
}
