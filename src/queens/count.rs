//! Counting every placement.

use super::Solver;
use super::attacks::Attacks;

/// Prints the number of placements.
pub const COUNT: Solver = Solver {
    name: "nqueens-count",
    largest_size: 20,
    answer: |size| count_placements(size).to_string(),
};

/// A mirror pairs the placements that start on the left with those that start
/// on the right, so only the left half and an odd board's middle are searched.
fn count_placements(size: usize) -> u64 {
    let starting_at = |column: usize| count_completions(Attacks::none(size).below(1 << column));
    let middle = size / 2;
    let from_left: u64 = (0..middle).map(starting_at).sum();
    let from_middle = if size % 2 == 1 { starting_at(middle) } else { 0 };
    2 * from_left + from_middle
}

fn count_completions(row: Attacks) -> u64 {
    if row.board_is_full() {
        return 1;
    }
    row.safe_squares().map(|square| count_completions(row.below(square))).sum()
}
