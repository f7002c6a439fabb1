//! A cause that was observed or proved.

use crate::base::text::Text;
use crate::judge::{CaughtFault, FaultKind};
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    MissingUndo,
    AliasedAnswer,
    NoEarlyReturn,
    SlowOutput,
    SlowInput,
    RecursionLimit,
    NeedsPypy,
    OutOfBounds,
    Overflow,
    DivisionByZero,
    EmptyContainer,
    MissingReturn,
    Uninitialized,
    Exception,
    EndlessRecursion,
    RepeatedCalls,
    Growth,
}

#[derive(Clone)]
pub struct Finding {
    pub kind: Kind,
    pub line: Option<usize>,
    /// The cause, and what to do.
    pub message: Text,
    /// Exactly what was seen.
    pub evidence: Text,
    /// A unified diff. Two findings whose edits work only together have the same one.
    pub patch: Option<String>,
}

impl Finding {
    /// A fault at none of the user's lines is no finding.
    pub(super) fn of_fault(fault: CaughtFault) -> Option<Self> {
        let kind = match fault.kind {
            FaultKind::OutOfBounds => Kind::OutOfBounds,
            FaultKind::Overflow => Kind::Overflow,
            FaultKind::DivisionByZero => Kind::DivisionByZero,
            FaultKind::EmptyContainer => Kind::EmptyContainer,
            FaultKind::MissingReturn => Kind::MissingReturn,
            FaultKind::Other => Kind::Exception,
        };
        let (line, message) = (Some(fault.line?), fault.kind.advice());
        Some(Self { kind, line, message, evidence: fault.evidence, patch: None })
    }
}

impl Kind {
    pub(super) fn is_slow_input_or_output(self) -> bool {
        matches!(self, Self::SlowInput | Self::SlowOutput)
    }

    pub fn title(self) -> Text {
        match self {
            Self::MissingUndo => text!("missing undo", "되돌리기 누락"),
            Self::AliasedAnswer => text!("the answer is not a copy", "답을 복사하지 않음"),
            Self::NoEarlyReturn => text!("no early return", "답을 찾고도 계속 탐색"),
            Self::SlowOutput => text!("slow output", "느린 출력"),
            Self::SlowInput => text!("slow input", "느린 입력"),
            Self::RepeatedCalls => text!("the same calls again and again", "같은 호출의 반복"),
            Self::Growth => text!("the work grows too fast", "너무 빨리 늘어나는 계산량"),
            Self::RecursionLimit => text!("Python's recursion limit", "파이썬의 재귀 깊이 제한"),
            Self::NeedsPypy => text!("needs PyPy", "PyPy가 필요함"),
            Self::OutOfBounds => FaultKind::OutOfBounds.title(),
            Self::Overflow => FaultKind::Overflow.title(),
            Self::DivisionByZero => FaultKind::DivisionByZero.title(),
            Self::EmptyContainer => FaultKind::EmptyContainer.title(),
            Self::MissingReturn => FaultKind::MissingReturn.title(),
            Self::Uninitialized => text!("uninitialised variable", "초기화하지 않은 변수"),
            Self::Exception => FaultKind::Other.title(),
            Self::EndlessRecursion => text!("endless recursion", "끝나지 않는 재귀"),
        }
    }
}

/// `label` names the file in both headings, so that `patch -p0` applies it.
pub fn patch(label: &str, before: &str, after: &str) -> String {
    // Without a tab to end it, `patch` reads a name only up to its first space.
    let name = if label.contains(' ') { format!("{label}\t") } else { label.to_owned() };
    similar::TextDiff::from_lines(before, after)
        .unified_diff()
        .context_radius(1)
        .header(&name, &name)
        .to_string()
}
