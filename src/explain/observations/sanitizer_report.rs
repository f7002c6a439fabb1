//! Reads what AddressSanitizer, UndefinedBehaviorSanitizer or a container's assertion printed.

use crate::base::escape;
use crate::base::text::Text;
use crate::explain::{Finding, Kind};

/// `file_name` is the source's, as the compiler knew it. A report that names none of its lines is no finding.
pub fn read(stderr: &[u8], file_name: &str) -> Option<Finding> {
    let stderr = String::from_utf8_lossy(stderr);
    let is_first_line = |line: &&str| {
        [": runtime error: ", "ERROR: AddressSanitizer: "].iter().any(|sign| line.contains(sign))
            || (line.contains("Assertion '") && line.contains("/c++/"))
    };
    let first = stderr.lines().find(is_first_line)?;
    let report = &stderr[stderr.find(first)?..];
    let (kind, evidence) = match first.split_once(": runtime error: ") {
        Some((_, what)) => undefined_behaviour(what),
        None if first.contains("Assertion '") => assertion(first),
        None => bad_address(report)?,
    };
    let line = Some(own_line(report, file_name)?);
    Some(Finding { kind, line, message: advice(kind), evidence, patch: None })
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

fn undefined_behaviour(what: &str) -> (Kind, Text) {
    if let (Some(index), Some(size)) =
        (between(what, "index ", " out of bounds"), between(what, "[", "]"))
        && let Ok(size) = size.parse::<u64>()
    {
        let last = size.saturating_sub(1);
        let evidence = text!(
            "The index was {index}, in an array of {size}, whose indexes are 0 to {last}.",
            "크기가 {size}인 배열(인덱스 0~{last})에 인덱스 {index}(으)로 접근했습니다."
        );
        return (Kind::OutOfBounds, evidence);
    }
    if let (Some(sum), Some(name)) =
        (between(what, "integer overflow: ", " cannot be"), between(what, "type '", "'"))
    {
        return (
            Kind::Overflow,
            text!("{sum} does not fit in {name}.", "{sum}의 결과가 {name}의 범위를 벗어납니다."),
        );
    }
    let has = |signs: &[&str]| signs.iter().any(|sign| what.contains(sign));
    let kind = if has(&["out of bounds", "insufficient space"]) {
        Kind::OutOfBounds
    } else if has(&["division by zero"]) {
        Kind::DivisionByZero
    } else if has(&["cannot be represented", "shift exponent", "outside the range"]) {
        Kind::Overflow
    } else if has(&["value-returning function"]) {
        Kind::MissingReturn
    } else {
        Kind::Exception
    };
    (kind, quoted(what))
}

fn assertion(line: &str) -> (Kind, Text) {
    let condition = between(line, "Assertion '", "' failed").unwrap_or_default();
    if condition.contains("empty()") {
        let evidence =
            text!("The container had nothing in it.", "그때 컨테이너는 비어 있었습니다.");
        (Kind::EmptyContainer, evidence)
    } else if condition.contains("size()") {
        let evidence = text!(
            "The index was negative, or not below the container's size(). A vector that was never given a size has none.",
            "인덱스가 음수이거나 컨테이너의 size() 이상이었습니다. 크기를 정하지 않은 vector의 크기는 0입니다."
        );
        (Kind::OutOfBounds, evidence)
    } else {
        (Kind::Exception, quoted(condition))
    }
}

fn bad_address(report: &str) -> Option<(Kind, Text)> {
    let what = report.split_once("AddressSanitizer: ")?.1.split_whitespace().next()?;
    Some(match what {
        // The checks make frames larger, so this says nothing of the ordinary build.
        "stack-overflow" => return None,
        _ if what.ends_with("-overflow") || what.ends_with("-underflow") => {
            let array = between(report, "global variable '", "'")
                .map(|name| format!(" ({name})"))
                .unwrap_or_default();
            let evidence = if report.contains("\nWRITE of size") {
                text!("It wrote outside an array{array}.", "배열{array}의 바깥에 값을 썼습니다.")
            } else {
                text!("It read outside an array{array}.", "배열{array}의 바깥에서 값을 읽었습니다.")
            };
            (Kind::OutOfBounds, evidence)
        }
        "FPE" => (Kind::DivisionByZero, quoted(what)),
        "ABRT" => (
            Kind::Exception,
            text!("The program aborted here.", "프로그램이 여기서 강제 종료되었습니다."),
        ),
        "SEGV" => (
            Kind::Exception,
            text!(
                "It used an address that is not its own.",
                "자기 것이 아닌 메모리 주소에 접근했습니다."
            ),
        ),
        _ => (Kind::Exception, quoted(what)),
    })
}

pub fn advice(kind: Kind) -> Text {
    match kind {
        Kind::OutOfBounds => text!(
            "This line goes outside an array. Make the array large enough for the largest index, or check the index.",
            "이 줄에서 배열의 범위를 벗어납니다. 가장 큰 인덱스까지 들어가도록 배열을 키우거나 인덱스를 확인하세요."
        ),
        Kind::Overflow => text!(
            "A value on this line does not fit in its type. Use a 64-bit type, or take the remainder sooner.",
            "이 줄의 값이 자료형의 범위를 벗어납니다. 64비트 자료형을 쓰거나 나머지 연산을 더 일찍 하세요."
        ),
        Kind::DivisionByZero => text!(
            "This line divides by zero. Check the divisor first.",
            "이 줄에서 0으로 나눕니다. 나누는 수를 먼저 확인하세요."
        ),
        Kind::EmptyContainer => text!(
            "This line takes from an empty container. Check empty() first.",
            "이 줄에서 빈 컨테이너의 원소를 꺼냅니다. 먼저 empty()를 확인하세요."
        ),
        Kind::MissingReturn => text!(
            "This function reached its end without returning a value. Return one, or make the function void.",
            "이 함수가 값을 반환하지 않고 끝났습니다. return을 넣거나 void로 바꾸세요."
        ),
        _ => text!(
            "The program goes wrong on this line. Check the values that the line uses on this input.",
            "프로그램이 이 줄에서 잘못됩니다. 이 입력에서 그 줄이 쓰는 값들을 확인하세요."
        ),
    }
}
