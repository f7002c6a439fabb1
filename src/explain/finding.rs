//! A cause that was observed or proved.

use crate::base::text::Text;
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

impl Kind {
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
            Self::OutOfBounds => text!("out of bounds", "배열 범위 벗어남"),
            Self::Overflow => text!("overflow", "오버플로"),
            Self::DivisionByZero => text!("division by zero", "0으로 나눔"),
            Self::EmptyContainer => text!("empty container", "빈 컨테이너 접근"),
            Self::MissingReturn => text!("missing return", "return 누락"),
            Self::Uninitialized => text!("uninitialised variable", "초기화하지 않은 변수"),
            Self::Exception => text!("runtime error", "런타임 에러"),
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
