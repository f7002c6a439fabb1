//! The general rule of pairing: two files are a case when their paths are the same but for a word
//! that means input in one and expected output in the other.
//!
//! Both files must be there. One name alone, such as `입력1.txt`, says too little to be reported.

use super::pairing::{FileRole, hyphenated, without_txt};
use crate::base::text::composed;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// These count even inside a longer word, as in `예제입력1` or `sampleinput1`.
const LONG_WORDS: [(&str, FileRole); 6] = [
    ("input", FileRole::Input),
    ("입력", FileRole::Input),
    ("output", FileRole::Expected),
    ("answer", FileRole::Expected),
    ("출력", FileRole::Expected),
    ("정답", FileRole::Expected),
];
/// These count only as the extension of a numbered file: `sol` alone is a compiled solution.
const ANSWER_EXTENSIONS: [&str; 3] = ["sol", "exp", "ok"];

/// Files whose paths differ only in their role words.
#[derive(Default)]
pub struct Group<'a> {
    pub name: String,
    pub inputs: Vec<&'a PathBuf>,
    pub expected: Vec<&'a PathBuf>,
}

/// The groups that have both an input and an expected output.
pub fn groups<'a>(files: impl Iterator<Item = &'a PathBuf>) -> Vec<Group<'a>> {
    let mut groups: BTreeMap<String, Group> = BTreeMap::new();
    for file in files {
        let Some(Reading { pattern, name, role }) = read(file) else { continue };
        let group = groups.entry(pattern).or_default();
        match role {
            FileRole::Input => {
                group.name = name;
                group.inputs.push(file);
            }
            FileRole::Expected => group.expected.push(file),
        }
    }
    let has_both = |group: &Group| !group.inputs.is_empty() && !group.expected.is_empty();
    groups.into_values().filter(has_both).collect()
}

struct Reading {
    /// The path in lower case, with `*` for each role word.
    pattern: String,
    /// The path without its role words.
    name: String,
    /// That of the last role word.
    role: FileRole,
}

fn read(path: &Path) -> Option<Reading> {
    let file = composed(path.file_name()?);
    let file = without_txt(&file);
    let file = file.strip_suffix(".dat").unwrap_or(file);
    let mut parts: Vec<_> = path.parent()?.iter().map(|part| Part::of(&composed(part))).collect();
    let is_in_role_folder = parts.iter().any(|part| part.role.is_some() && part.rest.is_empty());
    let is_numbered = file.contains(|c: char| c.is_ascii_digit());
    let mut last = Part::of(file);
    match file.rsplit_once('.') {
        Some((stem, end)) if is_numbered && ANSWER_EXTENSIONS.contains(&&*end.to_lowercase()) => {
            last = Part::of(&format!("{stem}.out"));
        }
        // As `in1` in `s.in1`.
        Some((_, end)) if role_of(end.trim_end_matches(char::is_numeric)).is_some() => {}
        // `input1.py` and `output1.py` are no case.
        Some((_, end)) if !end.starts_with(char::is_numeric) => return None,
        _ if is_numbered || is_in_role_folder || last.rest.is_empty() => {}
        _ if super::is_sample_name(&last.rest) => {}
        // Nor are notes, such as `입력 형식.txt` and `출력 형식.txt`.
        _ => return None,
    }
    if last.role.is_none() && !is_in_role_folder {
        return None;
    }
    parts.push(last);
    let role = parts.iter().rev().find_map(|part| part.role)?;
    let pattern: Vec<_> = parts.iter().map(|part| part.pattern.as_str()).collect();
    let names = parts.iter().map(|part| part.rest.as_str()).filter(|rest| !rest.is_empty());
    let name = names.collect::<Vec<_>>().join("/");
    let name = if name.is_empty() { "input".to_owned() } else { name };
    Some(Reading { pattern: pattern.join("/"), name, role })
}

/// The name of one folder or file.
struct Part {
    pattern: String,
    rest: String,
    role: Option<FileRole>,
}

impl Part {
    fn of(name: &str) -> Self {
        let (mut pattern, mut rest, mut role) = (String::new(), String::new(), None);
        for word in words(name) {
            match find_role(&word) {
                Some((before, found, after)) => {
                    pattern += &format!("{before}*{after}");
                    rest += &format!("{before}-{after}");
                    role = Some(found);
                }
                None => {
                    pattern += &word;
                    rest += &word;
                }
            }
        }
        if role.is_some() {
            rest = hyphenated(&rest);
        }
        Self { pattern: pattern.to_lowercase(), rest, role }
    }
}

/// `myIn_12` is `my`, `In` and `_12`.
fn words(name: &str) -> Vec<String> {
    let runs_on = |a: &char, b: &char| {
        a.is_alphabetic() == b.is_alphabetic()
            && a.is_ascii() == b.is_ascii()
            && !(a.is_lowercase() && b.is_uppercase())
    };
    name.chars().collect::<Vec<_>>().chunk_by(runs_on).map(String::from_iter).collect()
}

fn role_of(word: &str) -> Option<FileRole> {
    match word.to_ascii_lowercase().as_str() {
        "inp" | "stdin" | "입력" => Some(FileRole::Input),
        "outp" | "stdout" | "expect" | "출력" | "정답" | "답" => Some(FileRole::Expected),
        _ => FileRole::of_word(word),
    }
}

/// The role that `word` marks, between the letters before and after the mark.
fn find_role(word: &str) -> Option<(&str, FileRole, &str)> {
    if let Some(role) = role_of(word) {
        return Some(("", role, ""));
    }
    let lower = word.to_ascii_lowercase();
    LONG_WORDS.into_iter().find_map(|(mark, role)| {
        let start = lower.find(mark)?;
        Some((&word[..start], role, &word[start + mark.len()..]))
    })
}

#[cfg(test)]
mod tests {
    use crate::cases::{Suite, pairing};
    use std::path::{Path, PathBuf};

    fn paired(files: &[&str]) -> Suite {
        pairing::pair(Path::new(""), files.iter().map(PathBuf::from).collect()).unwrap()
    }

    fn names(files: &[&str]) -> Vec<String> {
        paired(files).cases.into_iter().map(|case| case.name).collect()
    }

    #[test]
    fn names_that_differ_only_in_their_role_word_pair() {
        for (input, expected, name) in [
            ("입력1.txt", "출력1.txt", "1"),
            ("입력.txt", "정답.txt", "input"),
            ("예제 입력 1", "예제 출력 1", "예제-1"),
            ("예제입력.txt", "예제출력.txt", "예제"),
            ("입력예시2.txt", "출력예시2.txt", "예시2"),
            ("입력/가.txt", "출력/가.txt", "가"),
            ("a/1/입력.txt", "a/1/출력.txt", "a/1"),
            ("s.in1", "s.ans1", "s-1"),
            ("SUM.INP", "sum.out", "SUM"),
            ("1.in", "1.sol", "1"),
            ("sampleIn1.txt", "sampleOut1.txt", "sample-1"),
            ("testinput1.txt", "testoutput1.txt", "test-1"),
            ("input1.dat", "output1.dat", "1"),
            ("input1.in", "output1.out", "input1"),
        ] {
            let suite = paired(&[input, expected]);
            let [case] = &suite.cases[..] else { panic!("{input}: {:?}", suite.cases) };
            assert_eq!(case.name, name);
            assert_eq!((&case.input, &case.expected), (&input.into(), &Some(expected.into())));
            assert!(suite.warnings.is_empty(), "{input}");
        }
    }

    #[test]
    fn stray_files_make_no_case() {
        for files in [
            ["입력1.py", "출력1.py"],
            ["input1.png", "output1.png"],
            ["입력 형식.txt", "출력 형식.txt"],
            ["입력/1.cpp", "출력/1.cpp"],
            ["입력 연습/1.txt", "출력 연습/1.txt"],
            ["login1.txt", "logout1.txt"],
            ["a1.i", "a1.o"],
            ["입력1.txt", "출력2.txt"],
            ["s.in1", "t.ans1"],
            ["in", "sol"],
            ["1.in", "1.res"],
        ] {
            assert!(paired(&files).cases.iter().all(|case| case.expected.is_none()), "{files:?}");
        }
    }

    #[test]
    fn a_usual_pair_keeps_its_name_and_its_files() {
        assert_eq!(names(&["입력1.in", "입력1.out"]), ["입력1"]);
        assert_eq!(names(&["1.in", "1.out", "입력1.txt", "출력1.txt"]), ["1", "입력1.txt"]);
        assert_eq!(paired(&["1.in", "1.out", "1.sol"]).cases[0].expected, Some("1.out".into()));
    }

    #[test]
    fn of_two_possible_answers_neither_is_chosen() {
        let suite = paired(&["s.in1", "s.ans1", "s.out1"]);
        assert!(suite.cases.is_empty());
        assert!(suite.warnings[0].en.contains("s.in1, s.ans1, s.out1"));
    }
}
