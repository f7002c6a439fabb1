//! Which Baekjoon number a path stands for. A collection knows nearly every number, so being known
//! proves nothing: years, dates, student numbers and other judges' problems must be told apart by their form.

use super::path_words::{
    LEAST_DIGITS, is_usual_beside_a_number, names_another_judge, names_baekjoon, names_upward,
    numbers, titled_number,
};
use super::{Catalogue, Naming};
use std::ops::RangeInclusive;
use std::path::Path;

const NUMBERS: RangeInclusive<u32> = 1000..=99_999;
const YEARS: RangeInclusive<u32> = 1990..=2039;

/// The number of the problem that `file`, an absolute path, seems to solve.
pub fn number_in_path(file: &Path, catalogue: &Catalogue) -> Option<String> {
    let names = names_upward(&file.with_extension(""));
    let mut words = names.iter().flat_map(|name| words_in(name));
    // The nearest one counts: a repository called Baekjoon may have a folder for SWEA.
    let judge = words.find(|word| names_baekjoon(word) || names_another_judge(word));
    if judge.is_some_and(names_another_judge) {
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
        let (long, short): (Vec<_>, Vec<_>) =
            numbers(name).partition(|digits| digits.len() >= LEAST_DIGITS);
        let [digits] = long[..] else { return None };
        let number =
            digits.parse().ok().filter(|n| NUMBERS.contains(n) && !digits.starts_with('0'))?;
        let words: Vec<_> = words_in(name).collect();
        if words.iter().any(|word| names_baekjoon(word)) || self.has_word_of_title(&words, digits) {
            return Some(number);
        }
        let has_plain_words = words.iter().all(|word| is_usual_beside_a_number(word));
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

    /// Reads the title from the disk only if some word is long enough to count.
    fn has_word_of_title(&self, words: &[&str], number: &str) -> bool {
        let long: Vec<_> = words.iter().filter(|word| word.len() > 2).collect();
        if long.is_empty() {
            return false;
        }
        let title = self.catalogue.collected_title(number).unwrap_or_default();
        let title = title.to_lowercase().replace(' ', "");
        long.iter().any(|word| title.contains(&word.to_lowercase()))
    }
}

fn words_in(name: &str) -> impl Iterator<Item = &str> {
    name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty())
}
