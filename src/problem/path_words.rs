//! The words and numbers in a path, and what each says of the problem.

use crate::base::text::composed;
use std::path::Path;

/// Baekjoon's numbers start at 1000, so `3. Backtracking` is a chapter and not a problem.
pub const LEAST_DIGITS: usize = 4;

const BAEKJOON: [&str; 5] = ["boj", "bj", "baekjoon", "acmicpc", "백준"];
/// As in `9663번`.
const NUMBER_ENDINGS: [&str; 2] = ["번", "번문제"];
/// Other words that people put before a problem's number, as in `prob9663`.
const PROBLEM_WORDS: [&str; 12] =
    ["b", "n", "p", "q", "no", "prob", "problem", "main", "sol", "solution", "task", "문제"];
/// BaekjoonHub files other judges' problems as it does Baekjoon's, under exactly these names.
const HUB_JUDGES: [&str; 4] = ["프로그래머스", "Programmers", "SWEA", "goormlevel"];
const OTHER_JUDGES: [&str; 20] = [
    "pgs",
    "codeforces",
    "cf",
    "leetcode",
    "lc",
    "리트코드",
    "atcoder",
    "jungol",
    "정올",
    "codeup",
    "코드업",
    "softeer",
    "소프티어",
    "codetree",
    "poj",
    "uva",
    "cses",
    "luogu",
    "hdu",
    "timus",
];

pub fn names_baekjoon(word: &str) -> bool {
    is_one_of(word, &BAEKJOON) || word.eq_ignore_ascii_case("baekjoonhub")
}

pub fn names_another_judge(word: &str) -> bool {
    is_one_of(word, &HUB_JUDGES) || is_one_of(word, &OTHER_JUDGES)
}

pub fn is_hub_folder_of_another_judge(name: &str) -> bool {
    HUB_JUDGES.contains(&name)
}

/// A number that is glued to such a word is surely Baekjoon's.
pub fn marks_baekjoon_number(word: &str) -> bool {
    is_one_of(word, &BAEKJOON) || is_one_of(word, &NUMBER_ENDINGS)
}

pub fn is_usual_beside_a_number(word: &str) -> bool {
    marks_baekjoon_number(word) || is_one_of(word, &PROBLEM_WORDS)
}

fn is_one_of(word: &str, words: &[&str]) -> bool {
    words.iter().any(|other| word.eq_ignore_ascii_case(other))
}

pub fn numbers(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty())
}

/// Stops at the home folder: a user name such as kim1987 says nothing of the problem.
pub fn names_upward(path: &Path) -> Vec<String> {
    let below_home = std::env::home_dir().and_then(|home| path.strip_prefix(home).ok());
    below_home.unwrap_or(path).iter().rev().map(composed).collect()
}

/// The number of `9663. N-Queen`, with any kind of space.
pub fn titled_number(name: &str) -> Option<&str> {
    let (number, title) = name.split_once('.')?;
    let is_number = !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit());
    (is_number && title.starts_with(char::is_whitespace)).then_some(number)
}
