//! Text that is spelt otherwise than the expected output spells it.

use super::Rank::{Likely, Possible, Usual};
use super::{Collection, Slip};
use crate::syntax::Construct;
use indexmap::IndexSet;
use similar::{DiffTag, TextDiff};

const MOST_WORDS: usize = 8;
/// A longer line is no label, and slow to compare.
const LONGEST_LINE: usize = 200;

pub fn propose(all: &mut Collection) {
    let (expected, output) = (&all.clues.expected, &all.clues.output);
    let corrections = corrections(expected, output);
    let is_wanted = |word: &&str| {
        word.len() <= LONGEST_LINE && !word.trim().is_empty() && word.parse::<u64>().is_err()
    };
    let words = expected.lines().take(MOST_WORDS / 2).chain(expected.split_whitespace());
    let words: IndexSet<_> = words.filter(is_wanted).map(escaped).collect();
    for literal in all.all(Construct::StringLiteral) {
        let (whole, start) = (all.text(literal), literal.start_byte());
        let inside = all.syntax.inside_quotes(literal);
        // A quoted letter, or an empty string, has no parts.
        let inside = if inside.is_empty() {
            1..whole.len() - 1
        } else {
            inside.start - start..inside.end - start
        };
        let Some(contents) = whole.get(inside.clone()) else { continue };
        let is_letter = all.syntax.has_types() && whole.starts_with('\'');
        let mut propose = |new: String, rank| {
            if !is_letter || new.len() == 1 || new == "\\n" {
                all.replace(
                    literal,
                    [&whole[..inside.start], &new, &whole[inside.end..]].concat(),
                    rank,
                    Slip::Spelling,
                );
            }
        };
        for (wrong, right) in &corrections {
            for (at, _) in contents.match_indices(wrong.as_str()).take(3) {
                propose([&contents[..at], right, &contents[at + wrong.len()..]].concat(), Usual);
            }
        }
        let bare = contents.trim_end_matches("\\n");
        for word in words.iter().take(MOST_WORDS) {
            let is_alike = strsim::jaro(&word.to_lowercase(), &bare.to_lowercase()) > 0.7;
            propose(
                format!("{word}{}", &contents[bare.len()..]),
                if is_alike { Usual } else { Possible },
            );
        }
        for spaced in
            [bare.trim_end().into(), format!("{bare}\\n"), format!("{bare} "), String::new()]
        {
            propose(spaced, Likely);
        }
    }
}

/// For the first line that differs: each wrong part with a little around it, and what it should be.
fn corrections(expected: &str, output: &str) -> Vec<(String, String)> {
    let mut lines = expected.lines().map(str::trim_end).zip(output.lines().map(str::trim_end));
    let differing = lines.find(|(right, wrong)| right != wrong);
    let Some((right, wrong)) = differing.filter(|(a, b)| a.len().max(b.len()) <= LONGEST_LINE)
    else {
        return Vec::new();
    };
    let diff = TextDiff::from_chars(wrong, right);
    let (wrong, right): (Vec<_>, Vec<_>) = (wrong.chars().collect(), right.chars().collect());
    let mut found = vec![(String::from_iter(&wrong), String::from_iter(&right))];
    for change in diff.ops().iter().filter(|change| change.tag() != DiffTag::Equal).take(3) {
        let (old, new) = (change.old_range(), String::from_iter(&right[change.new_range()]));
        for (before, after) in [(0, 0), (1, 0), (0, 1)] {
            let (from, to) = (old.start.saturating_sub(before), (old.end + after).min(wrong.len()));
            let [before, after] =
                [from..old.start, old.end..to].map(|part| String::from_iter(&wrong[part]));
            found.push((String::from_iter(&wrong[from..to]), format!("{before}{new}{after}")));
        }
    }
    found.retain(|(wrong, _)| !wrong.is_empty());
    let written = found.iter().map(|(wrong, right)| (escaped(wrong), escaped(right)));
    // Not every string needs its quotes and backslashes escaped.
    IndexSet::<_>::from_iter(written.chain(found.clone())).into_iter().collect()
}

pub(super) fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace('"', "\\\"")
}
