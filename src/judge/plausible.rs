//! Notices an answer that the reference was never meant to give.
//!
//! A statement may promise that an answer exists, and a validator seldom checks that. On an input
//! that breaks the promise, a reference prints nothing, or the value that its search began with.

use crate::cases::Case;
use std::collections::HashSet;
use std::fs;
use std::path::Path;

/// What programmers write for infinity.
const INFINITIES: [&str; 14] = [
    "2147483647",
    "2147483648",
    "9223372036854775807",
    "9223372036854775808",
    "1061109567",
    "2122219134",
    "2139062143",
    "4557430888798830399",
    "987654321",
    "1000000000",
    "2000000000",
    "1000000000000000000",
    "inf",
    "nan",
];

#[derive(PartialEq, Eq, Hash)]
enum Oddity {
    Empty,
    Infinity,
    NotText,
}

/// The oddities that the problem's own answers have too.
pub struct UsualAnswers(HashSet<Oddity>);

impl UsualAnswers {
    pub fn of(cases: &[Case]) -> Self {
        let answers = cases.iter().flat_map(|case| &case.expected).flat_map(fs::read);
        Self(answers.flat_map(|answer| oddities(&answer, |_| false)).collect())
    }

    /// A value that the input has is no infinity: the answer may only repeat it.
    pub fn could_include(&self, answer: &[u8], input: &Path) -> bool {
        let is_given = |value: &str| {
            fs::read_to_string(input)
                .is_ok_and(|input| input.split_ascii_whitespace().any(|it| it == value))
        };
        oddities(answer, is_given).iter().all(|oddity| self.0.contains(oddity))
    }
}

fn oddities(answer: &[u8], is_given: impl Fn(&str) -> bool) -> Vec<Oddity> {
    let Some(text) = str::from_utf8(answer).ok().filter(|text| !text.contains('\0')) else {
        return vec![Oddity::NotText];
    };
    let is_infinity = |word: &&str| INFINITIES.contains(&word.trim_start_matches('-'));
    let infinities: HashSet<_> = text.split_ascii_whitespace().filter(is_infinity).collect();
    let found = [
        text.trim().is_empty().then_some(Oddity::Empty),
        infinities.into_iter().any(|it| !is_given(it)).then_some(Oddity::Infinity),
    ];
    found.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_infinity_is_odd_unless_the_input_has_that_value() {
        let input = tempfile::NamedTempFile::new().unwrap();
        fs::write(&input, "2\n-1000000000 5\n").unwrap();
        let is_usual =
            |answer: &str| UsualAnswers::of(&[]).could_include(answer.as_bytes(), input.path());
        assert_eq!(["5 -1000000000", "1000000000", " \n"].map(is_usual), [true, false, false]);
    }
}
