//! Runs a Python solution under PyPy.

use super::{Change, Proposal, Subject};
use crate::base::verdict::Verdict;
use crate::explain::Kind;

pub fn proposals(subject: &Subject) -> Vec<Proposal> {
    let is_cpython = subject.program.language().is_some_and(|language| language.id == "python");
    match subject.languages.named("pypy") {
        Ok(pypy) if is_cpython && subject.verdict() == Verdict::Tle => vec![Proposal {
            kind: Kind::NeedsPypy,
            line: None,
            message: text!(
                "CPython is too slow for this, and PyPy is faster. Choose PyPy3 when you submit, and judge it here with --lang pypy.",
                "CPython으로는 너무 느리고 PyPy로는 더 빠릅니다. PyPy3로 제출하세요. 여기서는 --lang pypy로 채점합니다."
            ),
            change: Change::Language(pypy.clone()),
        }],
        _ => Vec::new(),
    }
}
