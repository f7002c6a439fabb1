//! Accepts any placement of N queens that keeps the given ones where they are.
//! Called as `checker INPUT OUTPUT ANSWER`, with testlib's exit codes.

#[path = "../common/queens.rs"]
mod queens;
#[path = "../common/reader.rs"]
mod reader;

use reader::{both, check_layout, judge_error, read, wrong_answer};

fn check_completion(given: &[usize], output: &str) -> Result<(), String> {
    let cols = queens::parse_columns(given.len(), output)?;
    for (row, (&given, &col)) in (1..).zip(given.iter().zip(&cols)) {
        if given != 0 && given != col {
            return Err(both!(
                "the queen given at ({row},{given}) has moved to column {col}",
                "({row},{given})에 주어진 퀸이 {col}열로 옮겨졌습니다"
            ));
        }
    }
    queens::check_attacks(&cols)
}

fn check() -> Result<(), reader::Rejection> {
    let [input, output, answer] = reader::paths()?;
    let (input, output, answer) = (read(&input)?, read(&output)?, read(&answer)?);
    let words = reader::input_words(&input).into_iter();
    let numbers: Result<Vec<usize>, _> = words.map(str::parse).collect();
    let given = match numbers.as_deref() {
        Ok([n, given @ ..]) if given.len() == *n => given,
        _ => return Err(judge_error("the input is not N and N columns")),
    };
    let completion_exists = answer.trim() != "-1";
    if output.trim_ascii() == "-1" {
        if completion_exists {
            return Err(wrong_answer(both!(
                "found -1, but a completion exists",
                "완성할 수 있는데 -1을 출력했습니다"
            )));
        }
        return check_layout(1, &output);
    }
    check_completion(given, &output).map_err(|flaw| {
        let none = both!(
            "no completion exists, so the answer is -1",
            "완성할 수 없으므로 정답은 -1입니다"
        );
        wrong_answer(if completion_exists { flaw } else { none })
    })?;
    if !completion_exists {
        return Err(judge_error("the completion is valid, but the answer file says -1"));
    }
    check_layout(given.len(), &output)
}

pub fn main() {
    reader::exit_with(check());
}
