//! Reads what AddressSanitizer, UndefinedBehaviorSanitizer or a container's assertion printed.

use super::CrashMessage;
use crate::base::escape;
use crate::base::text::Text;
use crate::toolchain::{Checks, Program};

/// The second is that of a build without the sanitizers' library.
const SIGNAL_MARKS: [&str; 2] = ["ERROR: AddressSanitizer: ", "ERROR: CheckedBuild: "];
const CANNOT_START: [&str; 5] = [
    "Shadow memory range interleaves",
    "ReserveShadowMemoryRange failed",
    "ASan runtime does not come first",
    "Sanitizer CHECK failed",
    "error while loading shared libraries",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaultKind {
    OutOfBounds,
    Overflow,
    DivisionByZero,
    EmptyContainer,
    MissingReturn,
    Other,
}

/// What stopped a C or C++ build with checks.
pub struct CaughtFault {
    pub kind: FaultKind,
    /// The user's line nearest the fault.
    pub line: Option<usize>,
    /// The index or the values, where the report has them.
    pub evidence: Text,
}

impl CaughtFault {
    /// `stderr` is as the program wrote it.
    pub fn find(stderr: &[u8], program: &Program) -> Option<Self> {
        if !has_reports(program) {
            return None;
        }
        let stderr = String::from_utf8_lossy(stderr);
        let first = stderr.lines().find(|line| starts_a_report(line))?;
        let (before, report) = stderr.split_at(stderr.find(first)?);
        let (kind, evidence) = match first.split_once(": runtime error: ") {
            Some((_, what)) => undefined_behaviour(what),
            None if first.contains("Assertion '") => assertion(first),
            None => bad_address(report, before)?,
        };
        Some(Self { kind, line: own_line(report, program.compiled_name()), evidence })
    }

    /// The evidence for an exception, a panic or a failed assertion.
    pub fn ended_with(what: &str) -> Text {
        text!("It ended with: {what}", "다음 오류로 끝났습니다: {what}")
    }

    pub(super) fn message(&self, program: &Program) -> Text {
        let file = program.restore_name(program.compiled_name().to_owned());
        let place = self.line.map(|line| format!(" ({file}:{line})")).unwrap_or_default();
        let title = Text::join([self.kind.title(), Text::verbatim(place)], "");
        // A verdict's message has no full stop.
        let [en, ko] =
            [&self.evidence.en, &self.evidence.ko].map(|said| said.trim_end_matches('.'));
        Text::join([title, text!("{en}", "{ko}")], ": ")
    }
}

impl FaultKind {
    pub fn title(self) -> Text {
        match self {
            Self::OutOfBounds => text!("out of bounds", "배열 범위 벗어남"),
            Self::Overflow => text!("overflow", "오버플로"),
            Self::DivisionByZero => text!("division by zero", "0으로 나눔"),
            Self::EmptyContainer => text!("empty container", "빈 컨테이너 접근"),
            Self::MissingReturn => text!("missing return", "return 누락"),
            Self::Other => text!("runtime error", "런타임 에러"),
        }
    }

    pub fn advice(self) -> Text {
        match self {
            Self::OutOfBounds => text!(
                "This line goes outside an array. Make the array large enough for the largest index, or check the index.",
                "이 줄에서 배열의 범위를 벗어납니다. 가장 큰 인덱스까지 들어가도록 배열을 키우거나 인덱스를 확인하세요."
            ),
            Self::Overflow => text!(
                "A value on this line does not fit in its type. Use a 64-bit type, or take the remainder sooner.",
                "이 줄의 값이 자료형의 범위를 벗어납니다. 64비트 자료형을 쓰거나 나머지 연산을 더 일찍 하세요."
            ),
            Self::DivisionByZero => text!(
                "This line divides by zero. Check the divisor first.",
                "이 줄에서 0으로 나눕니다. 나누는 수를 먼저 확인하세요."
            ),
            Self::EmptyContainer => text!(
                "This line takes from an empty container. Check empty() first.",
                "이 줄에서 빈 컨테이너의 원소를 꺼냅니다. 먼저 empty()를 확인하세요."
            ),
            Self::MissingReturn => text!(
                "This function reached its end without returning a value. Return one, or make the function void.",
                "이 함수가 값을 반환하지 않고 끝났습니다. return을 넣거나 void로 바꾸세요."
            ),
            Self::Other => text!(
                "The program goes wrong on this line. Check the values that the line uses on this input.",
                "프로그램이 이 줄에서 잘못됩니다. 이 입력에서 그 줄이 쓰는 값들을 확인하세요."
            ),
        }
    }
}

pub(super) fn has_reports(program: &Program) -> bool {
    matches!(program.checks(), Checks::Sanitizers | Checks::WithoutLibrary)
}

fn starts_a_report(line: &str) -> bool {
    line.contains(": runtime error: ")
        || SIGNAL_MARKS.iter().any(|mark| line.contains(mark))
        || (line.contains("Assertion '") && line.contains("/c++/"))
}

/// What the program itself wrote, before the report's addresses and frames.
pub(super) fn without_report(stderr: &str) -> String {
    let is_own = |line: &&str| {
        !starts_a_report(line) && !line.contains(":DEADLYSIGNAL") && !line.starts_with("==========")
    };
    stderr.lines().take_while(is_own).collect::<Vec<_>>().join("\n").trim_end().to_owned()
}

/// The line in which a sanitizer says that it does not work on this machine.
pub(super) fn own_trouble(stderr: &str) -> Option<&str> {
    stderr.lines().find(|line| CANNOT_START.iter().any(|sign| line.contains(sign)))
}

pub(super) fn is_out_of_memory(stderr: &str) -> bool {
    ["allocator is out of memory", "requested allocation size", "out of memory"]
        .iter()
        .any(|what| stderr.contains(&format!("AddressSanitizer: {what}")))
}

pub(super) fn is_stack_overflow(stderr: &str) -> bool {
    stderr.contains("AddressSanitizer: stack-overflow")
}

/// The innermost frame in the user's file.
fn own_line(report: &str, file_name: &str) -> Option<usize> {
    let mark = format!("{file_name}:");
    report.match_indices(&mark).find_map(|(at, _)| {
        let is_whole_name = at == 0 || report[..at].ends_with(['/', '\\', ' ', '\n']);
        let digits = report[at + mark.len()..].split(|c: char| !c.is_ascii_digit()).next()?;
        if is_whole_name { digits.parse().ok() } else { None }
    })
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(text.split_once(start)?.1.split_once(end)?.0)
}

fn quoted(what: &str) -> Text {
    let what = escape::clip(what.trim(), 200);
    text!("The sanitizer saw: {what}.", "검사 도구가 알린 내용: {what}.")
}

fn undefined_behaviour(what: &str) -> (FaultKind, Text) {
    if let (Some(index), Some(size)) =
        (between(what, "index ", " out of bounds"), between(what, "[", "]"))
        && let Ok(size) = size.parse::<u64>()
    {
        let last = size.saturating_sub(1);
        let evidence = text!(
            "The index was {index}, in an array of {size}, whose indexes are 0 to {last}.",
            "크기가 {size}인 배열(인덱스 0~{last})에 인덱스 {index}(으)로 접근했습니다."
        );
        return (FaultKind::OutOfBounds, evidence);
    }
    if let (Some(sum), Some(name)) =
        (between(what, "integer overflow: ", " cannot be"), between(what, "type '", "'"))
    {
        return (
            FaultKind::Overflow,
            text!("{sum} does not fit in {name}.", "{sum}의 결과가 {name}의 범위를 벗어납니다."),
        );
    }
    let has = |signs: &[&str]| signs.iter().any(|sign| what.contains(sign));
    if has(&["division by zero"]) {
        return divided_by_zero();
    }
    if has(&["value-returning function"]) {
        let evidence = text!(
            "A call to it ran past its last line.",
            "이 함수를 호출했을 때 마지막 줄까지 return을 만나지 못했습니다."
        );
        return (FaultKind::MissingReturn, evidence);
    }
    let kind = if has(&["out of bounds", "insufficient space"]) {
        FaultKind::OutOfBounds
    } else if has(&["cannot be represented", "shift exponent", "outside the range"]) {
        FaultKind::Overflow
    } else {
        FaultKind::Other
    };
    (kind, quoted(what))
}

fn divided_by_zero() -> (FaultKind, Text) {
    (FaultKind::DivisionByZero, text!("The divisor was 0.", "나누는 수가 0이었습니다."))
}

fn assertion(line: &str) -> (FaultKind, Text) {
    let condition = between(line, "Assertion '", "' failed").unwrap_or_default();
    if condition.contains("empty()") {
        let evidence =
            text!("The container had nothing in it.", "그때 컨테이너는 비어 있었습니다.");
        (FaultKind::EmptyContainer, evidence)
    } else if condition.contains("size()") {
        let evidence = text!(
            "The index was negative, or not below the container's size(). A vector that was never given a size has none.",
            "인덱스가 음수이거나 컨테이너의 size() 이상이었습니다. 크기를 정하지 않은 vector의 크기는 0입니다."
        );
        (FaultKind::OutOfBounds, evidence)
    } else {
        (FaultKind::Other, quoted(condition))
    }
}

fn bad_address(report: &str, stderr: &str) -> Option<(FaultKind, Text)> {
    let what = SIGNAL_MARKS
        .iter()
        .find_map(|mark| report.split_once(mark))?
        .1
        .split_whitespace()
        .next()?;
    Some(match what {
        // The checks make frames larger, so this says nothing of the ordinary build.
        "stack-overflow" => return None,
        _ if is_out_of_memory(report) => return None,
        _ if what.ends_with("-overflow") || what.ends_with("-underflow") => {
            let array = between(report, "global variable '", "'")
                .map(|name| format!(" ({name})"))
                .unwrap_or_default();
            let evidence = if report.contains("\nWRITE of size") {
                text!("It wrote outside an array{array}.", "배열{array}의 바깥에 값을 썼습니다.")
            } else {
                text!("It read outside an array{array}.", "배열{array}의 바깥에서 값을 읽었습니다.")
            };
            (FaultKind::OutOfBounds, evidence)
        }
        "FPE" => divided_by_zero(),
        "ABRT" => aborted(stderr),
        "SEGV" => (
            FaultKind::Other,
            text!(
                "It used an address that is not its own.",
                "자기 것이 아닌 메모리 주소에 접근했습니다."
            ),
        ),
        _ => (FaultKind::Other, quoted(what)),
    })
}

/// `stderr` is what came before the report: an uncaught exception, or the user's own `assert`.
fn aborted(stderr: &str) -> (FaultKind, Text) {
    let own_words = without_report(stderr);
    let Some(crash) = CrashMessage::find(&own_words) else {
        let evidence = text!("The program aborted here.", "프로그램이 여기서 강제 종료되었습니다.");
        return (FaultKind::Other, evidence);
    };
    let detail = between(stderr, "what():  ", "\n").map(|detail| format!(": {detail}"));
    let what = escape::clip(&format!("{}{}", crash.what, detail.unwrap_or_default()), 200);
    // `stoi` throws the same type, for a number that is too large.
    let is_an_index = what.starts_with("std::out_of_range") && what.contains("which is");
    let kind = if is_an_index { FaultKind::OutOfBounds } else { FaultKind::Other };
    (kind, CaughtFault::ended_with(&what))
}
