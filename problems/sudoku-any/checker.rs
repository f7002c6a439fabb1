//! Accepts any full sudoku grid that keeps the given digits.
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

fn name(cell: usize) -> String {
    format!("({},{})", cell / 9 + 1, cell % 9 + 1)
}

fn shared_unit(a: usize, b: usize) -> Option<(&'static str, &'static str)> {
    if a / 9 == b / 9 {
        Some(("row", "행"))
    } else if a % 9 == b % 9 {
        Some(("column", "열"))
    } else {
        (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3).then_some(("box", "3x3 상자"))
    }
}

fn check_grid(puzzle: &[&str], output: &str) -> Result<(), String> {
    let grid: Vec<_> = output.split_ascii_whitespace().take(82).collect();
    for (cell, (&given, &digit)) in puzzle.iter().zip(&grid).enumerate() {
        let here = name(cell);
        if !matches!(digit.as_bytes(), [b'1'..=b'9']) {
            let head: String = digit.chars().take(20).collect();
            return Err(both!(
                "expected a digit from 1 to 9 at {here}, found {head:?}",
                "{here}에는 1부터 9까지의 숫자가 와야 하는데 출력은 {head:?}"
            ));
        }
        if given != "0" && given != digit {
            return Err(both!(
                "the {given} given at {here} has become {digit}",
                "{here}에 주어진 숫자가 바뀌었습니다: {given} → {digit}"
            ));
        }
    }
    match grid.len() {
        81 => {}
        82 => {
            return Err(both!("extra output after the 9x9 grid", "9x9 판 뒤에 출력이 더 있습니다"))
        }
        cells => {
            return Err(both!(
                "the 9x9 grid ends after {cells} cells",
                "9x9 판이 {cells}칸 만에 끝났습니다"
            ))
        }
    }
    for (cell, digit) in grid.iter().enumerate() {
        for earlier in (0..cell).filter(|&earlier| grid[earlier] == *digit) {
            if let Some((en, ko)) = shared_unit(earlier, cell) {
                let [a, b] = [earlier, cell].map(name);
                return Err(both!(
                    "{digit} is twice in one {en}, at {a} and {b}",
                    "같은 {ko}의 두 칸 {a}, {b}에 모두 {digit}을(를) 썼습니다"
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
    let puzzle: Vec<_> = input.trim_start_matches('\u{feff}').split_ascii_whitespace().collect();
    if puzzle.len() != 81 {
        return judge_error("the input is not a 9x9 grid");
    }
    check_grid(&puzzle, &output).map_err(|message| (Verdict::WrongAnswer, message))?;
    check_layout(9, &output)
}

pub fn main() {
    let (verdict, message) = check().err().unwrap_or((Verdict::Accepted, "ok".into()));
    // The exit code carries the verdict even if nobody reads the message.
    let _ = writeln!(std::io::stderr(), "{message}");
    std::process::exit(verdict as i32);
}
