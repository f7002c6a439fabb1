//! Checks that plain backtracking solves the puzzle without undue effort.

#[path = "../common/sudoku_puzzle.rs"]
mod sudoku_puzzle;
#[path = "../common/validation.rs"]
mod validation;

pub fn main() {
    validation::run(sudoku_puzzle::validate);
}
