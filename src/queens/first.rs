//! Finding the lexicographically first placement.

use std::process::ExitCode;

use super::attacks::Attacks;
use super::{NO_PLACEMENT, Solver};

/// Prints the first placement as `(row,column)` pairs on one line.
pub fn run_first() -> ExitCode {
    Solver { name: "nqueens-first", largest_size: 33 }.run(answer)
}

fn answer(size: usize) -> String {
    let mut columns = vec![0; size];
    if !fill(&mut columns, Attacks::none(size)) {
        return NO_PLACEMENT.into();
    }
    columns
        .iter()
        .enumerate()
        .map(|(row, column)| format!("({},{})", row + 1, column + 1))
        .collect()
}

/// Squares are tried from the left, so the first full board is the smallest.
fn fill(columns: &mut [u32], row: Attacks) -> bool {
    let Some((column, columns_below)) = columns.split_first_mut() else {
        return true;
    };
    for square in row.safe_squares() {
        if fill(columns_below, row.below(square)) {
            *column = square.trailing_zeros();
            return true;
        }
    }
    false
}
