//! Finding any one placement, by backtracking that stops at the first answer.

use super::{NO_PLACEMENT, Solver};

/// Prints a placement as N lines of N spaced `0` or `1`.
pub const ONE: Solver = Solver { name: "nqueens-one", largest_size: 33, answer };

#[derive(Clone, Copy)]
struct Square {
    row: usize,
    column: usize,
}

impl Square {
    fn attacks(self, other: Self) -> bool {
        self.row == other.row
            || self.column == other.column
            || self.row.abs_diff(other.row) == self.column.abs_diff(other.column)
    }
}

fn answer(size: usize) -> String {
    let squares: Vec<_> =
        (0..size).flat_map(|row| (0..size).map(move |column| Square { row, column })).collect();
    let Some(queens) = place(size, &squares) else {
        return NO_PLACEMENT.into();
    };
    let mut board = vec![vec!["0"; size]; size];
    for queen in queens {
        board[queen.row][queen.column] = "1";
    }
    let lines: Vec<_> = board.iter().map(|row| row.join(" ")).collect();
    lines.join("\n")
}

/// Fills the empty rows, given their safe squares in row order.
///
/// Taking the row with the fewest choices first exposes dead ends early, where
/// going from top to bottom meets them only after millions of steps.
fn place(empty_rows: usize, safe: &[Square]) -> Option<Vec<Square>> {
    if empty_rows == 0 {
        return Some(Vec::new());
    }
    let rows = safe.chunk_by(|a, b| a.row == b.row);
    let some_row_is_blocked = rows.clone().count() < empty_rows;
    if some_row_is_blocked {
        return None;
    }
    let tightest_row = rows.min_by_key(|row| row.len())?;
    tightest_row.iter().find_map(|&queen| {
        let mut still_safe = safe.to_vec();
        still_safe.retain(|&square| !queen.attacks(square));
        let mut queens = place(empty_rows - 1, &still_safe)?;
        queens.push(queen);
        Some(queens)
    })
}
