//! Accepts any board of N rooks in which no two attack each other.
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

fn attack((row_a, col_a): (usize, usize), (row_b, col_b): (usize, usize)) -> bool {
    row_a == row_b || col_a == col_b
}

fn check_board(n: usize, output: &str) -> Result<(), String> {
    let mut rooks = Vec::new();
    let mut squares = 0;
    for token in output.split_ascii_whitespace() {
        let square @ (row, col) = (squares / n + 1, squares % n + 1);
        if row > n {
            return Err(format!("extra output after the {n}x{n} board"));
        }
        match token {
            "0" => {}
            "1" => rooks.push(square),
            _ => {
                let head: String = token.chars().take(20).collect();
                return Err(format!("expected 0 or 1 at ({row},{col}), found {head:?}"));
            }
        }
        squares += 1;
    }
    if squares / n < n {
        return Err(format!("the {n}x{n} board ends after {squares} squares"));
    }
    if rooks.len() != n {
        return Err(format!("the number of rooks is {}, not {n}", rooks.len()));
    }
    for (index, &b) in rooks.iter().enumerate() {
        if let Some(a) = rooks[..index].iter().find(|&&a| attack(a, b)) {
            let pair = format!("({},{}) and ({},{})", a.0, a.1, b.0, b.1);
            return Err(format!("the rooks at {pair} attack each other"));
        }
    }
    Ok(())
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
    let Ok(n @ 1..) = input.trim_start_matches('\u{feff}').trim().parse::<usize>() else {
        return judge_error("the input is not a board size");
    };
    let placement_exists = answer.trim() != "-1";
    if output.trim_ascii() == "-1" {
        if placement_exists {
            return Err((Verdict::WrongAnswer, "found -1, but a placement exists".into()));
        }
        return check_layout(1, &output);
    }
    check_board(n, &output).map_err(|message| (Verdict::WrongAnswer, message))?;
    if !placement_exists {
        return judge_error("the board is valid, but the answer file says -1");
    }
    check_layout(n, &output)
}

pub fn main() {
    let (verdict, message) = check().err().unwrap_or((Verdict::Accepted, "ok".into()));
    // The exit code carries the verdict even if nobody reads the message.
    let _ = writeln!(std::io::stderr(), "{message}");
    std::process::exit(verdict as i32);
}
