//! Accepts any N columns at which no two queens attack each other, in linear time.
//! Called as `checker INPUT OUTPUT ANSWER`, with testlib's exit codes.

use std::ffi::OsStr;
use std::io::Write;

enum Verdict {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    JudgeError = 3,
}

type Rejection = (Verdict, String);

/// A message in English, and on a `ko: ` line in Korean.
macro_rules! both {
    ($en:literal, $ko:literal) => {
        format!("{}\nko: {}", format_args!($en), format_args!($ko))
    };
}

fn parse_columns(n: usize, output: &str) -> Result<Vec<usize>, String> {
    let mut cols = Vec::new();
    for (row, token) in (1..).zip(output.split_ascii_whitespace()) {
        if row > n {
            return Err(both!(
                "extra output after the column of row {n}",
                "{n}행의 열 번호 뒤에 출력이 더 있습니다"
            ));
        }
        let Some(col) = token.parse().ok().filter(|col| (1..=n).contains(col)) else {
            let head: String = token.chars().take(20).collect();
            return Err(both!(
                "expected a column in 1..{n} for row {row}, found {head:?}",
                "{row}행의 열 번호는 1..{n} 범위여야 하는데 출력은 {head:?}"
            ));
        };
        cols.push(col);
    }
    let count = cols.len();
    if count < n {
        return Err(both!(
            "the output ends after {count} of {n} columns",
            "열 번호 {n}개 중 {count}개만 출력했습니다"
        ));
    }
    Ok(cols)
}

fn check_attacks(cols: &[usize]) -> Result<(), String> {
    let n = cols.len();
    let mut holders = vec![[None; 3]; 2 * n + 1];
    for (row, &col) in (1..).zip(cols) {
        for (direction, line) in [col, row + col, row + n - col].into_iter().enumerate() {
            if let Some(other) = holders[line][direction].replace((row, col)) {
                let [a, b] = [other, (row, col)].map(|(row, col)| format!("({row},{col})"));
                let (en, ko) =
                    if direction == 0 { ("column", "열") } else { ("diagonal", "대각선") };
                return Err(both!(
                    "the queens at {a} and {b} share a {en}",
                    "{a}, {b}의 두 퀸이 같은 {ko}에 있습니다"
                ));
            }
        }
    }
    Ok(())
}

fn check_layout(tokens_per_line: usize, output: &str) -> Result<(), Rejection> {
    for (index, line) in output.trim_end().lines().enumerate() {
        let found = line.split_ascii_whitespace().count();
        if found != tokens_per_line {
            let number = index + 1;
            let message = both!(
                "line {number} has length {found}, not {tokens_per_line}",
                "{number}번째 줄의 값은 {tokens_per_line}개여야 하는데 {found}개입니다"
            );
            return Err((Verdict::PresentationError, message));
        }
    }
    Ok(())
}

fn read(path: &OsStr) -> Result<String, Rejection> {
    match std::fs::read(path) {
        // No check accepts the stand-in, and it reads well in their messages.
        Ok(bytes) => Ok(String::from_utf8(bytes).unwrap_or_else(|_| "<not-UTF-8>".into())),
        Err(error) => Err((Verdict::JudgeError, format!("cannot read {path:?}: {error}"))),
    }
}

fn check() -> Result<(), Rejection> {
    let judge_error = |message: &str| Err((Verdict::JudgeError, message.into()));
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    let [input, output, _answer] = paths.as_slice() else {
        return judge_error("usage: checker INPUT OUTPUT ANSWER");
    };
    let (input, output) = (read(input)?, read(output)?);
    let Ok(n @ 1..) = input.trim_start_matches('\u{feff}').trim().parse::<usize>() else {
        return judge_error("the input is not a board size");
    };
    parse_columns(n, &output)
        .and_then(|cols| check_attacks(&cols))
        .map_err(|message| (Verdict::WrongAnswer, message))?;
    check_layout(1, &output)
}

pub fn main() {
    let (verdict, message) = check().err().unwrap_or((Verdict::Accepted, "ok".into()));
    // The exit code carries the verdict even if nobody reads the message.
    let _ = writeln!(std::io::stderr(), "{message}");
    std::process::exit(verdict as i32);
}
