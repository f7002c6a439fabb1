//! Which Baekjoon number a path stands for. A collection knows nearly every number, so being known
//! proves nothing: years, dates, student numbers and other judges' problems must be told apart by their form.

use super::naming::{
    BAEKJOON_WORDS, PROBLEM_WORDS, is_one_of, names_upward, numbers, titled_number,
};
use super::{Catalogue, Naming};
use std::ops::RangeInclusive;
use std::path::Path;

const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 1990..=2039;
const BAEKJOON: [&str; 6] = ["boj", "bj", "baekjoon", "baekjoonhub", "acmicpc", "백준"];
const OTHER_JUDGES: [&str; 24] = [
    "프로그래머스",
    "programmers",
    "pgs",
    "swea",
    "goormlevel",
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

/// The number of the problem that `file`, an absolute path, seems to solve.
pub fn number_in_path(file: &Path, catalogue: &Catalogue) -> Option<String> {
    let names = names_upward(&file.with_extension(""));
    let mut words = names.iter().flat_map(|name| words_in(name));
    // The nearest one counts: a repository called Baekjoon may have a folder for SWEA.
    let judge = words.find(|word| is_one_of(word, &BAEKJOON) || is_one_of(word, &OTHER_JUDGES));
    if judge.is_some_and(|judge| !is_one_of(judge, &BAEKJOON)) {
        return None;
    }
    let reader = NameReader { catalogue, says_baekjoon: judge.is_some() };
    let folder = names.iter().skip(1).find(|name| *name != "src");
    // As BaekjoonHub names its folders: `1753. 최단경로`.
    let titled = folder.and_then(|folder| titled_number(folder)?.parse().ok());
    let titled = titled.filter(|number| NUMBERS.contains(number) && reader.says_baekjoon);
    let number = titled
        .or_else(|| reader.number(names.first()?, false))
        .or_else(|| reader.number(folder?, true));
    number.map(|number| number.to_string())
}

impl Naming {
    /// Lets a collection's problem in where nothing surer has been named.
    pub fn or_collected(self, file: &Path, catalogue: &Catalogue) -> Self {
        if !catalogue.has_collection()
            || !matches!(self, Self::Nothing | Self::Unknown(_) | Self::Likely(_))
        {
            return self;
        }
        let Some(number) = number_in_path(file, catalogue) else { return self };
        match &self {
            _ if catalogue.with_alias(&number).is_some() => self,
            Self::Unknown(other) if *other != number => self,
            _ if catalogue.collected(&number).is_some() => Self::Likely(number),
            _ => self,
        }
    }
}

struct NameReader<'a> {
    catalogue: &'a Catalogue,
    says_baekjoon: bool,
}

impl NameReader<'_> {
    fn number(&self, name: &str, is_folder: bool) -> Option<u32> {
        let (long, short): (Vec<_>, Vec<_>) = numbers(name).partition(|digits| digits.len() >= 4);
        let [digits] = long[..] else { return None };
        let number =
            digits.parse().ok().filter(|n| NUMBERS.contains(n) && !digits.starts_with('0'))?;
        let words: Vec<_> = words_in(name).collect();
        let title = self
            .catalogue
            .collected_title(digits)
            .unwrap_or_default()
            .to_lowercase()
            .replace(' ', "");
        let is_in_title = |word: &&str| word.len() > 2 && title.contains(&word.to_lowercase());
        if words.iter().any(|word| is_one_of(word, &BAEKJOON) || is_in_title(word)) {
            return Some(number);
        }
        let has_plain_words = words
            .iter()
            .all(|word| is_one_of(word, &PROBLEM_WORDS) || is_one_of(word, &BAEKJOON_WORDS));
        // `1753_2.py` is a second try, and `2024-03-15.py` a date.
        let is_alone = has_plain_words && short.concat().len() <= 1;
        let is_month_and_day =
            (10..=12).contains(&(number / 100)) && (1..=31).contains(&(number % 100));
        let is_number = match (YEARS.contains(&number), self.says_baekjoon) {
            (true, _) if is_folder => has_plain_words && short.is_empty() && !words.is_empty(),
            (true, _) => has_plain_words && short.is_empty(),
            (false, true) => true,
            (false, false) => is_alone && !(is_folder && is_month_and_day),
        };
        is_number.then_some(number)
    }
}

fn words_in(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
