//! Names what would have made a wrong output pass.
//!
//! Each near miss proposes another [`Reading`] of the case. The comparison is run again on it, and
//! the near miss is named only if the case then passes. The verdict does not change.

mod characters;
mod numbers;
mod prompts;

use super::case_file::CaseFile;
use super::code::Code;
use crate::base::text::Text;
use crate::base::verdict::Verdict;
use crate::check::Comparison;

/// A case that failed a built-in comparison.
pub struct Mismatch<'a> {
    pub comparison: Comparison,
    pub input: &'a CaseFile,
    pub expected: &'a CaseFile,
    pub output: &'a CaseFile,
    pub code: &'a Code,
}

/// One change to the case, and what to say if it then passes.
struct Reading {
    change: Change,
    hint: Text,
}

enum Change {
    Expected(String),
    Output(String),
    Comparison(Comparison),
}

/// Where two would pass, the earlier one says more.
const NEAR_MISSES: [fn(&Mismatch) -> Vec<Reading>; 11] = [
    characters::encoding_of_expected,
    characters::encoding_of_output,
    characters::invisible_in_expected,
    characters::invisible_in_output,
    characters::line_ends,
    characters::letter_case,
    numbers::negative_zero,
    numbers::wrapped,
    numbers::close,
    numbers::not_rounded,
    prompts::printed,
];

pub fn hint(mismatch: &Mismatch) -> Option<Text> {
    if !(mismatch.expected.is_whole && mismatch.output.is_whole) {
        return None;
    }
    let mut readings = NEAR_MISSES.iter().flat_map(|propose| propose(mismatch));
    Some(readings.find(|reading| mismatch.passes_after(&reading.change))?.hint)
}

impl Mismatch<'_> {
    fn passes_after(&self, change: &Change) -> bool {
        let mut comparison = self.comparison;
        let (mut expected, mut output) = (&self.expected.bytes[..], &self.output.bytes[..]);
        match change {
            Change::Expected(text) => expected = text.as_bytes(),
            Change::Output(text) => output = text.as_bytes(),
            Change::Comparison(other) => comparison = *other,
        }
        comparison
            .check(&mut expected, &mut output)
            .is_ok_and(|finding| finding.verdict == Verdict::Ac)
    }
}

#[cfg(test)]
mod tests;
