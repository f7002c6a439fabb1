//! What every checker does: read its files, and give a verdict with testlib's exit codes.

#![allow(dead_code, reason = "each program uses only a part")]

use std::ffi::{OsStr, OsString};
use std::io::Write;

pub enum Verdict {
    Accepted = 0,
    WrongAnswer = 1,
    PresentationError = 2,
    JudgeError = 3,
}

pub type Rejection = (Verdict, String);

/// A message in English, and on a `ko: ` line in Korean.
macro_rules! both {
    ($en:literal, $ko:literal) => {
        format!("{}\nko: {}", format_args!($en), format_args!($ko))
    };
}
pub(crate) use both;

pub fn wrong_answer(message: String) -> Rejection {
    (Verdict::WrongAnswer, message)
}

pub fn judge_error(message: &str) -> Rejection {
    (Verdict::JudgeError, message.into())
}

/// The paths of the input, the output and the answer.
pub fn paths() -> Result<[OsString; 3], Rejection> {
    let paths: Vec<_> = std::env::args_os().skip(1).collect();
    paths.try_into().map_err(|_| judge_error("usage: checker INPUT OUTPUT ANSWER"))
}

pub fn read(path: &OsStr) -> Result<String, Rejection> {
    match std::fs::read(path) {
        // No check accepts the stand-in, and it reads well in their messages.
        Ok(bytes) => Ok(String::from_utf8(bytes).unwrap_or_else(|_| "<not-UTF-8>".into())),
        Err(error) => Err((Verdict::JudgeError, format!("cannot read {path:?}: {error}"))),
    }
}

pub fn input_words(input: &str) -> Vec<&str> {
    input.trim_start_matches('\u{feff}').split_ascii_whitespace().collect()
}

pub fn board_size(input: &str) -> Result<usize, Rejection> {
    match input.trim_start_matches('\u{feff}').trim().parse() {
        Ok(n @ 1..) => Ok(n),
        _ => Err(judge_error("the input is not a board size")),
    }
}

/// As much of a token as a message shows.
pub fn head(token: &str) -> String {
    token.chars().take(20).collect()
}

/// The squares that hold a 1 on a board of 0s and 1s, as row and column from 1.
pub fn parse_board(n: usize, output: &str) -> Result<Vec<(usize, usize)>, String> {
    let mut pieces = Vec::new();
    let mut squares = 0;
    for token in output.split_ascii_whitespace() {
        let square @ (row, col) = (squares / n + 1, squares % n + 1);
        if row > n {
            return Err(both!(
                "extra output after the {n}x{n} board",
                "{n}x{n} 보드 뒤에 출력이 더 있습니다"
            ));
        }
        match token {
            "0" => {}
            "1" => pieces.push(square),
            _ => {
                let head = head(token);
                return Err(both!(
                    "expected 0 or 1 at ({row},{col}), found {head:?}",
                    "({row},{col})에는 0이나 1이 와야 하는데 출력은 {head:?}"
                ));
            }
        }
        squares += 1;
    }
    if squares / n < n {
        return Err(both!(
            "the {n}x{n} board ends after {squares} squares",
            "{n}x{n} 보드가 {squares}칸 만에 끝났습니다"
        ));
    }
    Ok(pieces)
}

pub fn check_layout(tokens_per_line: usize, output: &str) -> Result<(), Rejection> {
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

pub fn exit_with(outcome: Result<(), Rejection>) -> ! {
    let (verdict, message) = outcome.err().unwrap_or((Verdict::Accepted, "ok".into()));
    // The exit code carries the verdict even if nobody reads the message.
    let _ = writeln!(std::io::stderr(), "{message}");
    std::process::exit(verdict as i32);
}
