//! Accepts any full sudoku grid that keeps the given digits.
//! Called as `checker INPUT OUTPUT ANSWER`, with testlib's exit codes.

#[path = "../common/reader.rs"]
mod reader;

use reader::{both, check_layout, judge_error, read, wrong_answer};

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
            let head = reader::head(digit);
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

fn check() -> Result<(), reader::Rejection> {
    let [input, output, _answer] = reader::paths()?;
    let (input, output) = (read(&input)?, read(&output)?);
    let puzzle = reader::input_words(&input);
    if puzzle.len() != 81 {
        return Err(judge_error("the input is not a 9x9 grid"));
    }
    check_grid(&puzzle, &output).map_err(wrong_answer)?;
    check_layout(9, &output)
}

pub fn main() {
    reader::exit_with(check());
}
