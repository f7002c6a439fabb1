//! Accepts any placement of N queens that keeps the given ones where they are.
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

fn parse_columns(n: usize, output: &str) -> Result<Vec<usize>, String> {
    let mut cols = Vec::new();
    for (row, token) in (1..).zip(output.split_ascii_whitespace()) {
        if row > n {
            return Err(format!("extra output after the column of row {n}"));
        }
        let Some(col) = token.parse().ok().filter(|col| (1..=n).contains(col)) else {
            let head: String = token.chars().take(20).collect();
            return Err(format!("expected a column in 1..{n} for row {row}, found {head:?}"));
        };
        cols.push(col);
    }
    if cols.len() < n {
        return Err(format!("the output ends after {} of {n} columns", cols.len()));
    }
    Ok(cols)
}

fn check_attacks(cols: &[usize]) -> Result<(), String> {
    let n = cols.len();
    let mut holders = vec![[None; 3]; 2 * n + 1];
    for (row, &col) in (1..).zip(cols) {
        let lines = [(col, "column"), (row + col, "diagonal"), (row + n - col, "diagonal")];
        for (direction, (line, kind)) in lines.into_iter().enumerate() {
            if let Some((other_row, other_col)) = holders[line][direction].replace((row, col)) {
                let pair = format!("({other_row},{other_col}) and ({row},{col})");
                return Err(format!("the queens at {pair} share a {kind}"));
            }
        }
    }
    Ok(())
}

fn check_completion(given: &[usize], output: &str) -> Result<(), String> {
    let cols = parse_columns(given.len(), output)?;
    for (row, (&given, &col)) in (1..).zip(given.iter().zip(&cols)) {
        if given != 0 && given != col {
            return Err(format!("the queen given at ({row},{given}) has moved to column {col}"));
        }
    }
    check_attacks(&cols)
}

fn check_layout(tokens_per_line: usize, output: &str) -> Result<(), Rejection> {
    for (index, line) in output.trim_end().lines().enumerate() {
        let found = line.split_ascii_whitespace().count();
        if found != tokens_per_line {
            let number = index + 1;
            let message = format!("line {number} has length {found}, not {tokens_per_line}");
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
    let [input, output, answer] = paths.as_slice() else {
        return judge_error("usage: checker INPUT OUTPUT ANSWER");
    };
    let (input, output, answer) = (read(input)?, read(output)?, read(answer)?);
    let words = input.trim_start_matches('\u{feff}').split_ascii_whitespace();
    let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
    let given = match numbers.as_deref() {
        Ok([n, given @ ..]) if given.len() == *n => given,
        _ => return judge_error("the input is not N and N columns"),
    };
    let completion_exists = answer.trim() != "-1";
    if output.trim_ascii() == "-1" {
        if completion_exists {
            return Err((Verdict::WrongAnswer, "found -1, but a completion exists".into()));
        }
        return check_layout(1, &output);
    }
    check_completion(given, &output).map_err(|message| (Verdict::WrongAnswer, message))?;
    if !completion_exists {
        return judge_error("the completion is valid, but the answer file says -1");
    }
    check_layout(given.len(), &output)
}

pub fn main() {
    let (verdict, message) = check().err().unwrap_or((Verdict::Accepted, "ok".into()));
    // The exit code carries the verdict even if nobody reads the message.
    let _ = writeln!(std::io::stderr(), "{message}");
    std::process::exit(verdict as i32);
}
