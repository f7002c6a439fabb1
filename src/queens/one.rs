//! Finding any one placement, by backtracking that stops at the first answer.
//!
//! Filling the row with the fewest free squares first exposes dead ends early.
//! A bad early choice can still take ages to refute, so an attempt that drags
//! on is dropped for a new one that tries the squares in another order.

use std::process::ExitCode;

use super::{NO_PLACEMENT, Solver};

/// Prints a placement as N lines of N spaced `0` or `1`.
pub fn run_one() -> ExitCode {
    Solver { name: "nqueens-one", largest_size: 500 }.run(answer)
}

fn answer(size: usize) -> String {
    let Some(columns) = find_placement(size) else {
        return NO_PLACEMENT.into();
    };
    let line = |&column: &usize| {
        let mut cells = vec!["0"; size];
        cells[column] = "1";
        cells.join(" ")
    };
    columns.iter().map(line).collect::<Vec<_>>().join("\n")
}

/// Each row's column. The step limit keeps growing, so some attempt finishes.
fn find_placement(size: usize) -> Option<Vec<usize>> {
    let mut random = Random::SEEDED;
    let mut step_limit = 2 * size;
    loop {
        let mut attempt = Attempt { board: Board::empty(size), steps_left: step_limit };
        match attempt.fill(&mut random) {
            Outcome::Solved => return attempt.board.queens.into_iter().collect(),
            Outcome::DeadEnd => return None,
            Outcome::OutOfSteps => step_limit += size.div_ceil(4),
        }
    }
}

enum Outcome {
    Solved,
    DeadEnd,
    OutOfSteps,
}

struct Attempt {
    board: Board,
    steps_left: usize,
}

impl Attempt {
    fn fill(&mut self, random: &mut Random) -> Outcome {
        let Some(row) = self.board.tightest_empty_row() else {
            return Outcome::Solved;
        };
        let mut untried = self.board.free_columns(row);
        while !untried.is_empty() {
            if self.steps_left == 0 {
                return Outcome::OutOfSteps;
            }
            self.steps_left -= 1;
            let column = untried.swap_remove(random.below(untried.len()));
            self.board.place(row, column);
            match self.fill(random) {
                Outcome::DeadEnd => self.board.lift(row, column),
                outcome => return outcome,
            }
        }
        Outcome::DeadEnd
    }
}

struct Board {
    size: usize,
    /// The column of each row's queen.
    queens: Vec<Option<usize>>,
    /// How many squares each empty row has free.
    free_counts: Vec<usize>,
    taken_columns: Vec<bool>,
    taken_diagonals: Vec<bool>,
    taken_antidiagonals: Vec<bool>,
}

impl Board {
    fn empty(size: usize) -> Self {
        Self {
            size,
            queens: vec![None; size],
            free_counts: vec![size; size],
            taken_columns: vec![false; size],
            taken_diagonals: vec![false; 2 * size],
            taken_antidiagonals: vec![false; 2 * size],
        }
    }

    fn tightest_empty_row(&self) -> Option<usize> {
        let empty_rows = (0..self.size).filter(|&row| self.queens[row].is_none());
        empty_rows.min_by_key(|&row| self.free_counts[row])
    }

    fn free_columns(&self, row: usize) -> Vec<usize> {
        (0..self.size).filter(|&column| self.is_free(row, column)).collect()
    }

    fn is_free(&self, row: usize, column: usize) -> bool {
        !(self.taken_columns[column]
            | self.taken_diagonals[self.size + row - column]
            | self.taken_antidiagonals[row + column])
    }

    fn place(&mut self, row: usize, column: usize) {
        self.queens[row] = Some(column);
        self.recount_attacked(row, column, |count, attacked| count - attacked);
        self.mark_lines(row, column, true);
    }

    fn lift(&mut self, row: usize, column: usize) {
        self.mark_lines(row, column, false);
        self.recount_attacked(row, column, |count, attacked| count + attacked);
        self.queens[row] = None;
    }

    fn mark_lines(&mut self, row: usize, column: usize, taken: bool) {
        self.taken_columns[column] = taken;
        self.taken_diagonals[self.size + row - column] = taken;
        self.taken_antidiagonals[row + column] = taken;
    }

    /// Adjusts each empty row's count by its free squares in line with the given one.
    fn recount_attacked(&mut self, row: usize, column: usize, adjust: fn(usize, usize) -> usize) {
        for other_row in (0..self.size).filter(|&row| self.queens[row].is_none()) {
            let reach = row.abs_diff(other_row);
            let attacked = [column.wrapping_sub(reach), column, column + reach]
                .into_iter()
                .filter(|&column| column < self.size && self.is_free(other_row, column))
                .count();
            self.free_counts[other_row] = adjust(self.free_counts[other_row], attacked);
        }
    }
}

/// A xorshift generator with a fixed seed, so the same N always prints the same board.
struct Random(u64);

impl Random {
    const SEEDED: Self = Self(0x9e37_79b9_7f4a_7c15);

    fn below(&mut self, bound: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 % bound as u64) as usize
    }
}
