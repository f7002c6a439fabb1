//! Accepts any board of N rooks in which no two attack each other.
//! Called as `checker INPUT OUTPUT ANSWER`, with testlib's exit codes.

#[path = "../common/reader.rs"]
mod reader;

use reader::{both, check_layout, judge_error, read, wrong_answer};

fn attack((row_a, col_a): (usize, usize), (row_b, col_b): (usize, usize)) -> bool {
    row_a == row_b || col_a == col_b
}

fn check_board(n: usize, output: &str) -> Result<(), String> {
    let rooks = reader::parse_board(n, output)?;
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

fn check() -> Result<(), reader::Rejection> {
    let [input, output, answer] = reader::paths()?;
    let (input, output, answer) = (read(&input)?, read(&output)?, read(&answer)?);
    let n = reader::board_size(&input)?;
    let placement_exists = answer.trim() != "-1";
    if output.trim_ascii() == "-1" {
        if placement_exists {
            return Err(wrong_answer(both!(
                "found -1, but a placement exists",
                "놓는 방법이 있는데 -1을 출력했습니다"
            )));
        }
        return check_layout(1, &output);
    }
    check_board(n, &output).map_err(wrong_answer)?;
    if !placement_exists {
        return Err(judge_error("the board is valid, but the answer file says -1"));
    }
    check_layout(n, &output)
}

pub fn main() {
    reader::exit_with(check());
}
