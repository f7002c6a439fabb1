//! Prints a random full grid with some cells blanked. Called as `generator SEED [BLANKS]`.

#[path = "../common/random.rs"]
mod random;
#[path = "../common/sudoku_grid.rs"]
mod sudoku_grid;

pub fn main() {
    sudoku_grid::print_puzzle("");
}
