//! Makes sudoku puzzles.

use super::random::{self, Random};

fn are_peers(a: usize, b: usize) -> bool {
    a / 9 == b / 9 || a % 9 == b % 9 || (a / 27 == b / 27 && a % 9 / 3 == b % 9 / 3)
}

fn fill(grid: &mut Vec<usize>, random: &mut Random) -> bool {
    let cell = grid.len();
    if cell == 81 {
        return true;
    }
    for digit in random.shuffled(1..10) {
        if (0..cell).all(|earlier| grid[earlier] != digit || !are_peers(earlier, cell)) {
            grid.push(digit);
            if fill(grid, random) {
                return true;
            }
            grid.pop();
        }
    }
    false
}

/// Prints a random full grid with some cells blanked, and `separator` between digits.
pub fn print_puzzle(separator: &str) {
    let (mut random, options) = random::from_arguments("generator SEED [BLANKS]");
    let blanks = match options.as_slice() {
        [blanks, ..] => *blanks as usize,
        // The larger of two draws, since few blanks test little. More than 46 can be slow.
        [] => random.between(0, 46).max(random.between(0, 46)),
    };
    let mut grid = Vec::new();
    fill(&mut grid, &mut random);
    for cell in random.shuffled(0..81).into_iter().take(blanks) {
        grid[cell] = 0;
    }
    for row in grid.chunks(9) {
        let digits: Vec<_> = row.iter().map(usize::to_string).collect();
        println!("{}", digits.join(separator));
    }
}
