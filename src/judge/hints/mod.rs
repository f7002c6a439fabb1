//! What to try next after a failure. The most particular hint that applies is the one given.

mod case_file;
mod code;
mod data_files;
mod input_slips;
mod near_miss;
mod no_output;
mod usual_traps;

pub use case_file::CaseFile;

use super::Judgement;
use super::diagnosis::Symptoms;
use crate::base::text::Text;
use crate::base::units;
use crate::base::verdict::Verdict;
use crate::check::Comparison;
use crate::process::NamedFiles;
use code::Code;
use near_miss::Mismatch;

/// What a failed run was given, and what it printed.
pub struct FailedCase {
    pub input: CaseFile,
    pub ignored_stdin: bool,
    pub files: Option<NamedFiles>,
    /// Where the output failed a built-in comparison.
    pub compared: Option<Compared>,
}

pub struct Compared {
    pub comparison: Comparison,
    pub expected: CaseFile,
    pub output: CaseFile,
}

pub fn after(verdict: Verdict, symptoms: &Symptoms, case: &FailedCase) -> Option<Text> {
    if verdict == Verdict::Je {
        return None;
    }
    if let Some(fault) = symptoms.caught_fault() {
        return fault.line.map(|_| fault.kind.advice());
    }
    let FailedCase { input, compared, .. } = case;
    let code = &Code::new(&symptoms.program.source_text(), symptoms.family());
    if let Some(Compared { comparison, expected, output }) = compared
        && let Some(hint) =
            near_miss::hint(&Mismatch { comparison: *comparison, input, expected, output, code })
    {
        return Some(hint);
    }
    let remark = (input.utf16_remark())
        .or_else(|| compared.as_ref()?.expected.utf16_remark())
        .or_else(|| input.invisible_character_remark());
    let advice = data_files::hint(symptoms, code, case)
        .or_else(|| no_output::hint(symptoms, code))
        // An odd input file can crash a program that reads it correctly.
        .or_else(|| if remark.is_some() { None } else { input_slips::hint(symptoms, input, code) })
        .or_else(|| usual_traps::hint(verdict, symptoms, code));
    match (remark, advice) {
        (Some(remark), Some(advice)) => Some(Text::join([remark, advice], " ")),
        (remark, advice) => remark.or(advice),
    }
}

/// For an accepted solution that took over half of its time limit, unless its verdict is declared.
pub fn near_the_limit(judgement: &Judgement) -> Option<Text> {
    if judgement.verdict != Verdict::Ac || judgement.expected.is_some() || judgement.is_debug_build
    {
        return None;
    }
    let (slowest, allowance) = (judgement.worst_usage()?.cpu, judgement.allowance?);
    allowance.is_near_the_limit(slowest).then(|| {
        let (slowest, limit) = (units::measured(slowest), units::seconds(allowance.time));
        text!(
            "near the limit: the slowest case took {slowest} of {limit}, so a slower judge may give TLE",
            "시간 제한에 가깝습니다: 가장 느린 케이스가 {limit} 중 {slowest}를 써서, 더 느린 채점 서버에서는 시간 초과일 수 있습니다"
        )
    })
}
