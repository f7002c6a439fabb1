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

/// A message in English, and on a `ko: ` line in Korean.
macro_rules! both {
    ($en:literal, $ko:literal) => {
        format!("{}\nko: {}", format_args!($en), format_args!($ko))
    };
}

fn attack((row_a, col_a): (usize, usize), (row_b, col_b): (usize, usize)) -> bool {
    row_a == row_b || col_a == col_b
}

fn check_board(n: usize, output: &str) -> Result<(), String> {
    let mut rooks = Vec::new();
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
            "1" => rooks.push(square),
            _ => {
                let head: String = token.chars().take(20).collect();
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
    let count = rooks.len();
    if count != n {
        return Err(both!(
            "the number of rooks is {count}, not {n}",
            "룩은 {n}개여야 하는데 {count}개입니다"
        ));
    }
    for (index, &b) in rooks.iter().enumerate() {
        if let Some(a) = rooks[..index].iter().find(|&&a| attack(a, b)) {
            let [a, b] = [*a, b].map(|(row, col)| format!("({row},{col})"));
            return Err(both!(
                "the rooks at {a} and {b} attack each other",
                "{a}, {b}의 두 룩이 서로 공격합니다"
            ));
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
            return Err((
                Verdict::WrongAnswer,
                both!("found -1, but a placement exists", "놓는 방법이 있는데 -1을 출력했습니다"),
            ));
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
